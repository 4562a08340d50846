package org.tilejudge.exercise;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.run.DescribedProblem;

/** What a part asks for. */
public sealed interface Exercise {

    /** Whether students may see tests. */
    enum Secrecy {
        PUBLIC,
        HIDDEN
    }

    /** What a student is told of each hidden unit test, beside its verdict. */
    enum Disclosure {
        VERDICTS,
        NAMES,
        /** Its name, and why it failed. */
        MESSAGES
    }

    /**
     * Something that the judge runs: a {@code Solver}, a program, a {@code Heuristic}, unit tests or a check of an API.
     *
     * @param className the class to run, or {@code null} to have it found
     * @param scored the tests that count
     * @param examples public tests that are shown in full, if there are any; see {@link ExampleRule}
     * @param goals whether a goal that all the tests share binds a program that has one of its own
     */
    record Judged(
            @Nullable String className,
            Problem scored,
            Secrecy secrecy,
            @Nullable Problem examples,
            Scoring scoring,
            Disclosure disclosure,
            TestMaker.Goals goals)
            implements Exercise {
        /** Tells only the verdicts of hidden tests, and holds programs to their goal. */
        public Judged(
                @Nullable String className,
                Problem scored,
                Secrecy secrecy,
                @Nullable Problem examples,
                Scoring scoring) {
            this(className, scored, secrecy, examples, scoring, Disclosure.VERDICTS, TestMaker.Goals.FIXED);
        }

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
                    rules.starter(),
                    Job.Purpose.VERDICT);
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
            return new Judged(className, other, secrecy, examples, scoring, disclosure, goals);
        }

        /** Returns this exercise with another scoring. */
        public Judged with(Scoring other) {
            return new Judged(className, scored, secrecy, examples, other, disclosure, goals);
        }

        /** Returns this exercise as it is asked of one class. */
        public Judged forClass(String otherClass) {
            return new Judged(otherClass, scored, secrecy, examples, scoring, disclosure, goals)
                    .withEach(problem -> problem.run() instanceof RunDescription run
                            ? problem.withRun(run.withClass(otherClass))
                            : problem);
        }

        /** Returns this exercise with further libraries or sources. */
        public Judged providing(ProvidedCode more) {
            return withEach(problem -> problem.providing(more));
        }

        /** Returns this exercise for programs that are called in this way, and refuses a way that doesn't fit it. */
        public Judged running(RunMode mode) {
            Board binding = goals == TestMaker.Goals.ANY
                    ? null
                    : DescribedProblem.sharedGoal(scored).orElse(null);
            RunMode fitting = DescribedProblem.fitting(mode, scored, binding);
            return withEach(problem -> problem.withRun(fitting));
        }

        Judged withEach(UnaryOperator<Problem> change) {
            return new Judged(
                    className,
                    change.apply(scored),
                    secrecy,
                    examples == null ? null : change.apply(examples),
                    scoring,
                    disclosure,
                    goals);
        }

        /** Returns this exercise for somebody who may see the tests that count. */
        public Judged revealed() {
            return new Judged(className, scored, Secrecy.PUBLIC, null, scoring, Disclosure.VERDICTS, goals);
        }

        /** Tells whether it asks for classes of the instructor's design, and not for ours or for a program. */
        public boolean hasOwnApi() {
            return scored.question() instanceof Question.UnitTests || scored.question() instanceof Question.Api;
        }

        @Override
        public Exercise publicView() {
            if (secrecy == Secrecy.PUBLIC) {
                return this;
            }
            return examples == null ? new Hidden() : on(examples).revealed();
        }
    }

    /** Something that a person marks. */
    record Manual(Rubric rubric) implements Exercise {

        /** A rubric may give the answers away. */
        @Override
        public Exercise publicView() {
            return new Manual(Rubric.NONE);
        }
    }

    /** What a student has of something that is judged on hidden tests alone. */
    record Hidden() implements Exercise {

        @Override
        public Exercise publicView() {
            return this;
        }
    }

    /** Returns what a student may have: the public tests in place of hidden ones, or else nothing to run. */
    Exercise publicView();
}
