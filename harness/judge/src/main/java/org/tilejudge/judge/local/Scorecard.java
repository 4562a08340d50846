package org.tilejudge.judge.local;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.Setting;
import org.tilejudge.support.Texts;

/** Sums a job's tests and findings up. */
record Scorecard(Job job, Setting setting) {

    private static final String JDK = Runtime.version().toString();

    Result of(Program program, List<TestResult> tests, List<Finding> findings, List<Hotspot> hotspots) {
        Verdict verdict =
                Verdict.overall(tests.stream().map(TestResult::verdict).toList());
        double score = mean(tests, TestResult::score);
        boolean allRated = tests.stream().allMatch(test -> test.effort().efficiency() != null);
        Double efficiency =
                allRated ? mean(tests, test -> requireNonNull(test.effort().efficiency())) : null;
        String message = verdict.passed() ? "" : cause(verdict, tests);
        if (verdict != Verdict.JE && job.structure() == Job.Structure.REQUIRED && !findings.isEmpty()) {
            verdict = Verdict.TV;
            score = 0;
            efficiency = allRated ? 0.0 : null;
            message = findings.get(0).message();
        }
        return new Result(
                verdict,
                score,
                setting.isolation(),
                message,
                program.entry().name(),
                findings,
                tests,
                notes(program.unitTests()),
                JDK,
                efficiency,
                hotspots);
    }

    /** Returns the result of a job whose tests could not be run. */
    Result without(Verdict verdict, String message) {
        return new Result(
                verdict,
                0,
                setting.isolation(),
                message,
                null,
                List.of(),
                List.of(),
                notes(List.of()),
                JDK,
                null,
                List.of());
    }

    private double mean(List<TestResult> tests, ToDoubleFunction<TestResult> figure) {
        double earned = 0;
        double possible = 0;
        for (int i = 0; i < tests.size(); i++) {
            double weight = job.problem().tests().get(i).weight();
            earned += weight * figure.applyAsDouble(tests.get(i));
            possible += weight;
        }
        return earned / possible;
    }

    private static String cause(Verdict verdict, List<TestResult> tests) {
        TestResult first = tests.stream()
                .filter(test -> test.verdict() == verdict)
                .findFirst()
                .orElseThrow();
        return "test " + first.name() + ": " + first.message();
    }

    private List<String> notes(List<String> unitTests) {
        List<String> notes = new ArrayList<>(setting.notes());
        notes.addAll(job.problem().notes());
        if (!unitTests.isEmpty()) {
            notes.add("Left out as unit tests: " + Texts.clip(String.join(", ", unitTests), 200) + ".");
        }
        return notes;
    }
}
