package org.tilejudge.judge.local;

import java.util.ArrayList;
import java.util.List;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.io.Texts;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.Setting;

/** Sums a job's tests and findings up. */
record Scorecard(Job job, Setting setting) {

    Result of(Program program, List<TestResult> tests, List<Finding> findings) {
        Verdict verdict =
                Verdict.overall(tests.stream().map(TestResult::verdict).toList());
        double score = score(tests);
        String message = verdict.passed() ? "" : cause(verdict, tests);
        if (verdict != Verdict.JE && job.structure() == Job.Structure.REQUIRED && !findings.isEmpty()) {
            verdict = Verdict.TV;
            score = 0;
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
                notes(program.unitTests()));
    }

    /** Returns the result of a job whose tests could not be run. */
    Result without(Verdict verdict, String message) {
        return new Result(verdict, 0, setting.isolation(), message, null, List.of(), List.of(), notes(List.of()));
    }

    private double score(List<TestResult> tests) {
        double earned = 0;
        double possible = 0;
        for (int i = 0; i < tests.size(); i++) {
            double weight = job.problem().tests().get(i).weight();
            earned += weight * tests.get(i).score();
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
        if (!unitTests.isEmpty()) {
            notes.add("Left out as unit tests: " + Texts.clip(String.join(", ", unitTests), 200) + ".");
        }
        return notes;
    }
}
