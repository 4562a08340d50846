package org.tilejudge.exercise;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;

/** What a part asks for. */
public sealed interface Exercise {

    /** Whether students may see tests. */
    enum Secrecy {
        PUBLIC,
        HIDDEN
    }

    /**
     * Something that the judge runs: a {@code Solver}, a program or a {@code Heuristic}.
     *
     * @param className the class to run, or {@code null} to have it found
     * @param scored the tests that count
     * @param examples public tests that count for nothing and are shown in full, if there are any
     */
    record Judged(
            @Nullable String className,
            Problem scored,
            Secrecy secrecy,
            @Nullable Problem examples,
            Scoring scoring) implements Exercise {

        /** Returns a problem as it stands, scored as the judge scores it. */
        public static Judged of(Problem problem, Secrecy secrecy) {
            return new Judged(null, problem, secrecy, null, new Scoring.Optimality());
        }

        /** Returns the job that judges a submission on the scored tests. Every part's job is made here. */
        public Job job(Submission submission, SubmissionRules rules) {
            return new Job(
                    submission,
                    scored,
                    rules.structure().fails(submission) ? Job.Structure.REQUIRED : Job.Structure.ADVISORY,
                    rules.tables(),
                    className != null ? className : submission.entry(),
                    scoring instanceof Scoring.Efficiency efficiency ? efficiency.reference() : null,
                    rules.starter());
        }

        /** Returns what one of the scored tests earns, from 0 to 1, or nothing if that could not be found out. */
        public OptionalDouble share(TestResult test) {
            return test.verdict().passed() ? scoring.share(scored, test) : OptionalDouble.of(0);
        }

        /** Returns what all the scored tests earn, from 0 to 1, or nothing if any of them has no {@link #share}. */
        public OptionalDouble score(List<TestResult> tests) {
            return tests.stream().allMatch(test -> share(test).isPresent())
                    ? OptionalDouble.of(
                            TestResult.weightedMean(tests, test -> share(test).orElseThrow()))
                    : OptionalDouble.empty();
        }

        /** Returns this exercise with other tests, or other limits, as those that count. */
        public Judged on(Problem other) {
            return new Judged(className, other, secrecy, examples, scoring);
        }

        /** Returns this exercise with another scoring. */
        public Judged with(Scoring other) {
            return new Judged(className, scored, secrecy, examples, other);
        }

        /** Returns this exercise as it is asked of one class. */
        public Judged forClass(String otherClass) {
            return new Judged(otherClass, scored, secrecy, examples, scoring);
        }

        @Override
        public Exercise publicView() {
            if (secrecy == Secrecy.PUBLIC) {
                return this;
            }
            return examples == null ? new Manual() : new Judged(className, examples, Secrecy.PUBLIC, null, scoring);
        }
    }

    /** Something that a person marks. */
    record Manual() implements Exercise {

        @Override
        public Exercise publicView() {
            return this;
        }
    }

    /** Returns what a student may have: the public tests in place of hidden ones, or else nothing to run. */
    Exercise publicView();
}
