package org.tilejudge.contest.judging;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Challenge;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Report;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Texts;

/** A judge's result as a contest keeps it. */
record Assessment(Judgement judgement, Report report) {
    private static final int MOST_INPUT_CHARS = 2000;
    private static final int MOST_FINDINGS = 50;

    /** The result's own message and hotspots are dropped where tests ran, since they come from hidden ones too. */
    static Assessment of(Challenge challenge, Job job, Result result) {
        List<TestResult> tests = result.tests();
        boolean fault = result.verdict() == Verdict.JE;
        return new Assessment(
                new Judgement(
                        result.verdict(), score(challenge, job, result), steps(challenge, tests), challenge.basis()),
                new Report(
                        tests.isEmpty() && !fault ? result.message() : "",
                        fault ? result.message() : "",
                        result.entry(),
                        result.structure().stream()
                                .limit(MOST_FINDINGS)
                                .map(Finding::toString)
                                .toList(),
                        IntStream.range(0, tests.size())
                                .mapToObj(index -> line(challenge, index, tests.get(index)))
                                .toList()));
    }

    /** For a submission that can't be run as it stands, such as one with several classes that could be. */
    static Assessment unfit(Challenge challenge, String message) {
        return new Assessment(
                new Judgement(Verdict.CE, 0, null, challenge.basis()),
                new Report(message, "", null, List.of(), List.of()));
    }

    static Assessment failed(Challenge challenge, String fault) {
        return new Assessment(
                new Judgement(Verdict.JE, 0, null, challenge.basis()),
                new Report("", fault, null, List.of(), List.of()));
    }

    static Report.Line line(Challenge challenge, int index, TestResult test) {
        return new Report.Line(
                index >= challenge.examples(),
                test.verdict(),
                new Report.Detail(
                        test.name(),
                        Texts.clip(challenge.problem().tests().get(index).input(), MOST_INPUT_CHARS),
                        test.message(),
                        test.stdout(),
                        test.stderr(),
                        test.trace(),
                        test.cpu().toMillis()));
    }

    private static long score(Challenge challenge, Job job, Result result) {
        if (result.tests().isEmpty() || result.verdict() == Verdict.TV || result.verdict() == Verdict.JE) {
            return 0;
        }
        double earned = 0;
        double possible = 0;
        for (int index = challenge.examples(); index < result.tests().size(); index++) {
            double weight = challenge.problem().tests().get(index).weight();
            earned += weight * result.tests().get(index).score();
            possible += weight;
        }
        boolean liable = !result.structure().isEmpty() && job.submission().origin() != Submission.Origin.REFERENCE;
        double cost = liable && challenge.structure() instanceof Policy.Structure.Costs costs
                ? costs.points().value() / 100
                : 0;
        return Math.max(0, Math.round((earned / possible - cost) * Judgement.FULL));
    }

    private static @Nullable Long steps(Challenge challenge, List<TestResult> tests) {
        List<Optional<Long>> counts = tests.stream()
                .skip(challenge.examples())
                .filter(test -> test.verdict().passed())
                .map(test -> Optional.ofNullable(test.effort().steps()))
                .toList();
        return counts.isEmpty() || counts.contains(Optional.<Long>empty())
                ? null
                : counts.stream().mapToLong(Optional::orElseThrow).sum();
    }
}
