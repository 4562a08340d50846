package org.tilejudge.authoring;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.check.AnswerFiles;
import org.tilejudge.judge.check.Check;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Checks a problem's inputs, answers and records, its samples' verdicts, and the margins of its time limit. */
public final class Verifier {
    /** The package format's margins: right solutions need at most half the limit, and slow ones half as much again. */
    private static final double FAST = 0.5;

    private static final double SLOW = 1.5;

    private final Path folder;
    private final Problem problem;
    private final Judge judge;
    private final List<Message> checked = new ArrayList<>();
    private final List<Message> faults = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();

    private Verifier(Path folder, Problem problem, Judge judge) {
        this.folder = folder;
        this.problem = problem;
        this.judge = judge;
    }

    /** Verifies the problem in a folder. That it can't be read is one of its faults. */
    public static Verification verify(Path folder, Judge judge) {
        try {
            return new Verifier(folder, Problems.read(folder), judge).verification();
        } catch (InputException e) {
            return new Verification(UserFiles.name(folder), List.of(), List.of(e.reason()), List.of());
        }
    }

    private Verification verification() {
        notes.addAll(problem.remarks());
        if (problem.question() instanceof Question.Puzzles asked) {
            List<String> files = files();
            problem.tests().forEach(test -> answers(asked, test, files));
            problem.tests().forEach(this::records);
            if (faults.isEmpty()) {
                checked.add(Message.of(
                        "authoring.verify.tests",
                        Message.of("text.tests", problem.tests().size())));
            }
        }
        List<SampleSubmission> samples = SampleSubmission.in(folder, notes::add);
        if (samples.stream().noneMatch(sample -> sample.kind().verdict().passed())) {
            withoutASolution();
        }
        samples.forEach(sample -> run(
                sample.name(),
                Submissions.read(sample.path()),
                EnumSet.of(sample.kind().verdict())));
        return new Verification(problem.id(), checked, faults, notes);
    }

    private List<String> files() {
        try {
            return List.copyOf(
                    UserFiles.below(folder, FileVisitOption.FOLLOW_LINKS).keySet());
        } catch (IOException e) {
            throw InputErrors.unusable(folder, e);
        }
    }

    private void answers(Question.Puzzles asked, TestCase test, List<String> files) {
        Optional<String> name = Stream.of("tests/", "data/secret/")
                .flatMap(place -> AnswerFiles.among(files, place + test.name()).stream())
                .findFirst();
        TestCase unanswered = TestCase.of(test.name(), test.input());
        String answer = name.map(place -> UserFiles.text(
                        folder.resolve(place), (int) Limits.DEFAULT.output().inMib()))
                .orElseGet(() -> ProblemText.answer(problem, unanswered));
        // Without a table, judging takes the optimal lengths from the answer file.
        Problem.Wants wants = asked.wants() == Problem.Wants.ANY
                        && ShortestPaths.hasTable(asked.format().goal())
                ? asked.wants()
                : Problem.Wants.SHORTEST;
        if (new Checker(new Question.Puzzles(asked.format(), asked.boards(), wants, asked.mostMoves()), unanswered)
                        .check(answer)
                instanceof Check.Wrong wrong) {
            Mistake mistake = wrong.mistake();
            String file = name.orElse(test.name());
            faults.add(
                    mistake == null
                            ? wrong.message().at(file)
                            : Message.of("authoring.verify.answer", file, mistake.board(), wrong.message()));
        }
    }

    private void records(TestCase test) {
        test.referenceMoves().forEach((reference, recorded) -> {
            int moves = LoadedReferences.moves(reference, problem.format().readInput(test.input()));
            if (moves != recorded) {
                faults.add(Message.of(
                        "authoring.verify.record", test.name(), reference, Message.of("text.moves", moves), recorded));
            }
        });
    }

    private void withoutASolution() {
        if (problem.question().boardFormat().isEmpty()) {
            faults.add(Message.of("authoring.verify.no-solution"));
            return;
        }
        boolean anyLength = problem.question() instanceof Question.Puzzles asked
                && asked.wants() != Problem.Wants.SHORTEST
                && asked.mostMoves() == null;
        Submission reference = References.named(
                ShortestPaths.hasTable(problem.format().goal()) ? "astar" : anyLength ? "beam" : "idastar");
        run(reference.name(), reference, EnumSet.of(Verdict.AC, Verdict.PC));
    }

    private void run(String name, Submission submission, Set<Verdict> wanted) {
        Duration limit = problem.limits().time();
        Result result = wanted.contains(Verdict.TLE) ? untilItFails(submission) : judge(submission, problem);
        // The package format counts running out of memory as a runtime error, and too much output as a wrong answer.
        Verdict verdict = result.verdict() == Verdict.MLE
                ? Verdict.RE
                : result.verdict() == Verdict.OLE ? Verdict.WA : result.verdict();
        Duration slowest = result.tests().stream()
                .map(TestResult::cpu)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        if (wanted.contains(Verdict.TLE) && verdict.passed()) {
            faults.add(Message.of("authoring.verify.too-fast", name, Texts.seconds(times(limit, SLOW))));
        } else if (!wanted.contains(verdict)) {
            faults.add(Message.of(
                            "authoring.verify.other-verdict",
                            name,
                            wanted.iterator().next(),
                            result.verdict())
                    .and(result.explanation()));
        } else if (verdict.passed() && slowest.compareTo(times(limit, FAST)) > 0) {
            faults.add(Message.of("authoring.verify.too-slow", name, Texts.seconds(slowest), Texts.seconds(limit)));
        } else {
            checked.add(Message.of("authoring.verify.earns", name, result.verdict())
                    .and(
                            verdict.passed()
                                    ? Message.of("authoring.verify.slowest", Texts.seconds(slowest))
                                    : Message.NONE));
        }
    }

    /** From the last test, which is usually the hardest, since each that runs out of time costs that time. */
    private Result untilItFails(Submission submission) {
        Problem eased = problem.withLimits(problem.limits()
                .withTime(Collections.min(List.of(times(problem.limits().time(), SLOW), Limits.LONGEST))));
        for (int index = problem.tests().size() - 1; ; index--) {
            Result result =
                    judge(submission, eased.withTests(List.of(problem.tests().get(index))));
            if (index == 0 || !result.verdict().passed()) {
                return result;
            }
        }
    }

    private Result judge(Submission submission, Problem posed) {
        return judge.judge(Job.of(submission, posed).withStructure(Job.Structure.ADVISORY));
    }

    private static Duration times(Duration time, double factor) {
        return Duration.ofMillis(Math.round(time.toMillis() * factor));
    }
}
