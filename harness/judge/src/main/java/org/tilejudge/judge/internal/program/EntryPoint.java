package org.tilejudge.judge.internal.program;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.OutputChecker;
import org.tilejudge.api.Solver;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.run.Placeholders;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * The class to run.
 *
 * @param name its binary name
 */
public record EntryPoint(Kind kind, String name) {

    /** How it is called. */
    public enum Kind {
        SOLVER,
        HEURISTIC,
        CHECKER,
        PROGRAM;

        private Message sign() {
            return this == PROGRAM
                    ? Message.of("program.sign.main")
                    : Message.of("program.sign.implements", service().getName());
        }

        List<String> candidates(CompiledClasses classes) {
            return this == PROGRAM ? classes.programs() : classes.implementing(service());
        }

        Class<?> service() {
            return switch (this) {
                case SOLVER -> Solver.class;
                case HEURISTIC -> Heuristic.class;
                default -> OutputChecker.class;
            };
        }
    }

    /**
     * What to look for.
     *
     * @param kinds the kinds that will do, the preferred one first
     * @param chosen the class's name or its source's path, or {@code null} to have it found
     * @param driver the problem's {@link SolutionDriver}, or empty
     */
    public record Wanted(List<Kind> kinds, @Nullable String chosen, String driver) {

        /** Looks for one kind. */
        public static Wanted of(Kind kind, @Nullable String chosen) {
            return new Wanted(List.of(kind), chosen, "");
        }

        /** A {@code Solver} goes before a {@code main}, which beside one is there to try it out. */
        public static Wanted by(Job job) {
            Question question = job.problem().question();
            if (question instanceof Question.Estimates) {
                return of(Kind.HEURISTIC, job.entry());
            }
            RunDescription run = job.problem().run() instanceof RunDescription given ? given : RunDescription.PLAIN;
            Wanted wanted = by(run, job.entry(), job.problem().driver());
            return question.boardFormat().isPresent()
                    ? wanted
                    : new Wanted(List.of(Kind.PROGRAM), wanted.chosen, wanted.driver);
        }

        /** A description's class counts unless a source is named. Arguments, lines and files need a {@code main}. */
        public static Wanted by(RunDescription run, @Nullable String className, String driver) {
            String chosen = run.className() == null || ChosenFile.isNamedBy(className) ? className : run.className();
            return Placeholders.isForAProgram(run)
                    ? of(Kind.PROGRAM, chosen)
                    : new Wanted(List.of(Kind.SOLVER, Kind.PROGRAM), chosen, driver);
        }

        private Message signs() {
            return kinds.stream()
                    .map(Kind::sign)
                    .reduce((one, other) -> Message.of("text.or", one, other))
                    .orElseThrow();
        }

        List<String> candidates(CompiledClasses classes) {
            return kinds.stream()
                    .flatMap(kind -> kind.candidates(classes).stream())
                    .distinct()
                    .toList();
        }
    }

    static CompileError nothingToRun(CompiledClasses classes, Wanted wanted) {
        return new CompileError(
                classes.files().isEmpty()
                        ? Message.of("program.no-code")
                        : Message.of(Reasons.NOTHING_TO_RUN, wanted.signs()).and(ClassNames.found(classes.topLevel())));
    }

    static EntryPoint named(String chosen, CompiledClasses classes, Wanted wanted) throws CompileError {
        List<String> candidates = wanted.candidates(classes);
        if (candidates.isEmpty()) {
            throw nothingToRun(classes, wanted);
        }
        if (ClassNames.fitting(chosen, candidates).isEmpty()
                && !ClassNames.fitting(chosen, classes.topLevel()).isEmpty()) {
            throw new InputException(Message.of(Reasons.MISSING_CLASS, chosen)
                    .and(Message.of("program.class.not-runnable", wanted.signs()))
                    .and(ClassNames.found(candidates)));
        }
        String name = ClassNames.choose(chosen, candidates);
        Kind kind = wanted.kinds().stream()
                .filter(each -> each.candidates(classes).contains(name))
                .findFirst()
                .orElseThrow();
        return new EntryPoint(kind, name);
    }
}
