package org.tilejudge.judge.internal.auto;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Entries;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.run.DescribedProblem;
import org.tilejudge.judge.run.Placeholders;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Texts;

/** Finds how to call a submission. It is given a goal and limits, and no test. */
public final class RunFinder {
    /** In runs on a near board that end at once. One that takes a second, or a new worker, counts as several. */
    private static final int BUDGET = 1500;
    /** For a program that sleeps, which costs no processor time. */
    private static final Duration LONGEST = Duration.ofMinutes(5);

    private static final int MOST_CLASSES = 12;
    private static final int MOST_LISTED = 6;

    private final Engine engine;
    private final Submission submission;
    private final ProvidedCode provided;
    private final Limits limits;

    /**
     * A description that replay has confirmed.
     *
     * @param remarks what its reader should know of how it was chosen
     */
    public record Found(RunDescription run, List<Message> remarks) {}

    /** Runs nothing yet. */
    public RunFinder(Engine engine, Submission submission, ProvidedCode provided, Limits limits) {
        this.engine = engine;
        this.submission = submission;
        this.provided = provided;
        this.limits = limits;
    }

    /**
     * Finds the description of one class, or of the first for which there is one.
     *
     * @param usualGoal has the boards' shape
     * @throws InputException saying what was tried, if there is none
     */
    public Found find(@Nullable String className, RunMode.Auto asked, Board usualGoal)
            throws CompileError, IOException {
        Clues clues = new Clues(submission, Shape.of(usualGoal));
        List<Board> goals = Stream.concat(Stream.ofNullable(asked.goal()), clues.goals().stream())
                .distinct()
                .toList();
        Entries entries = className == null
                ? engine.entries(submission, provided)
                : new Entries(List.of(build(className).entry()), Message.NONE, false);
        List<EntryPoint> classes =
                entries.runnable().stream().limit(MOST_CLASSES).toList();
        List<CallSearch.Attempt> attempts = new ArrayList<>();
        Instant end = Instant.now().plus(LONGEST);
        int left = BUDGET;
        int runs = 0;
        for (EntryPoint entry : classes) {
            try (Trials trials = new Trials(engine, build(requireNonNullElse(className, entry.name())), limits)) {
                if (entry.kind() == EntryPoint.Kind.SOLVER) {
                    // Building it without a name asks which is meant, if there are several.
                    return ofSolver(
                            className == null ? build(null).entry() : entry,
                            trials,
                            asked.goal() == null ? goals : List.of());
                }
                CallSearch search = new CallSearch(trials, clues, goals);
                int share = entry.equals(classes.get(classes.size() - 1)) ? left : left / 2;
                Optional<Guess> found = search.find(
                        entry.name(),
                        () -> trials.cost() < share && Instant.now().isBefore(end));
                if (found.isPresent()) {
                    return ofProgram(found.get(), trials, asked, entries);
                }
                attempts.addAll(search.attempts());
                left -= trials.cost();
                runs += trials.runs();
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        throw new InputException(Message.join(
                Message.Separator.LINES,
                List.of(
                        Message.of(Reasons.NO_RUN_FOUND, runs),
                        Message.of("run.auto.nearest"),
                        mostTelling(attempts),
                        entries.broken(),
                        Message.of("run.auto.advice"))));
    }

    private Program build(@Nullable String className) throws CompileError, IOException {
        return engine.build(
                submission,
                EntryPoint.Wanted.by(RunDescription.PLAIN, className, ""),
                provided,
                Job.Tables.ALLOWED,
                limits.memory());
    }

    /** A {@code Solver} is called as ever, but an adapter may be for code that has one goal. */
    private static Found ofSolver(EntryPoint entry, Trials trials, List<Board> goals) {
        RunDescription run = RunDescription.PLAIN.withClass(entry.name());
        boolean takesAny = goals.isEmpty()
                || TrialBoards.forOtherGoals(goals.get(0)).stream().allMatch(trials::solves);
        Optional<Board> own = goals.stream()
                .filter(goal -> !takesAny && trials.solves(TrialBoards.first(goal)))
                .findFirst();
        return new Found(
                run.withGoal(own.orElse(null)),
                noted(own.map(RunFinder::ownGoal).stream().toList()));
    }

    private static Found ofProgram(Guess found, Trials trials, RunMode.Auto asked, Entries entries) {
        List<EntryPoint> classes = entries.runnable();
        RunDescription run =
                asked.goal() == null ? found.run() : DescribedProblem.solvingFor(asked.goal(), found.run());
        List<Message> remarks = new ArrayList<>();
        if (asked.goal() == null && run.goal() != null) {
            remarks.add(ownGoal(run.goal()));
        }
        if (!found.choices().isEmpty()) {
            remarks.add(Message.of("run.auto.chose", found.choices().stream().collect(joining("\", \"", "\"", "\""))));
        }
        if (classes.size() > 1) {
            remarks.add(Message.of(
                    "run.auto.first-class",
                    String.valueOf(run.className()),
                    Texts.clip(classes.stream().map(EntryPoint::name).collect(joining(", ")), 200)));
        }
        if (entries.mayMeanBroken()) {
            remarks.add(Message.of("run.auto.other-is-broken", entries.broken().firstLine(200)));
        }
        if (run.output().form() == RunDescription.Form.COUNT) {
            remarks.add(Message.of("run.auto.only-a-count"));
        }
        Found worded = OwnWords.of(trials, run, found.goal());
        remarks.addAll(worded.remarks());
        return new Found(worded.run(), noted(remarks));
    }

    private static List<Message> noted(List<Message> clauses) {
        return clauses.isEmpty()
                ? List.of()
                : List.of(Message.of(Reasons.ON_THE_RUN, Message.join(Message.Separator.CLAUSES, clauses)));
    }

    private static Message ownGoal(Board goal) {
        return Message.of("run.auto.own-goal", Layout.compact(goal));
    }

    /** Takes one attempt for each outcome, first those that came nearest. */
    private static Message mostTelling(List<CallSearch.Attempt> attempts) {
        Set<Message> told = new HashSet<>();
        return Message.join(
                Message.Separator.LINES,
                attempts.stream()
                        .sorted(Comparator.comparing((CallSearch.Attempt attempt) -> !attempt.hadAnswer())
                                .thenComparing(attempt -> !attempt.guess().gives(Placeholders.Role.START)))
                        .filter(attempt -> told.add(attempt.outcome()
                                .at(String.valueOf(attempt.guess().run().className()))))
                        .limit(MOST_LISTED)
                        .map(attempt -> Message.of(
                                "run.auto.attempt",
                                RunKeys.oneLine(attempt.guess().run()),
                                attempt.outcome()))
                        .toList());
    }
}
