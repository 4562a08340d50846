package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.run.DescribedProblem;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.AtomicFiles;
import org.tilejudge.support.Digests;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.YamlWriter;
import org.tilejudge.view.Screen;

/** The option that says how a program is called. */
final class RunFlag {
    static final Option RUN = Flags.valued("run", "auto|FILE", Message.of("cli.run.option"));

    private RunFlag() {}

    static Optional<RunMode> mode(Call call) {
        return call.value(RUN, typed -> RunKeys.named(typed, UserFiles::of));
    }

    static Assignment applyTo(Assignment assignment, Call call) {
        return mode(call).map(assignment::running).orElse(assignment);
    }

    /**
     * Prepares a solver for the lab. A reference is called as ever.
     *
     * @param goal binds the program if it was given, and otherwise has only the boards' shape
     */
    static BatchProgram solver(BatchJudge lab, Submission submission, Board goal, boolean isBinding, Call call) {
        return solver(lab, submission, SubmissionFlags.className(call), goal, isBinding, call);
    }

    /** Prepares the class that is named, or else the one that is found. */
    static BatchProgram solver(
            BatchJudge lab, Submission submission, @Nullable String named, Board goal, boolean isBinding, Call call) {
        String className = submission.entry() == null ? named : null;
        Optional<RunMode> mode = mode(call).filter(any -> submission.origin() != Submission.Origin.REFERENCE);
        if (mode.isEmpty()) {
            return lab.solver(submission, className);
        }
        RunMode fitting = DescribedProblem.fitting(mode.get(), goal, isBinding ? goal : null);
        BatchProgram program = lab.described(
                submission,
                className,
                fitting instanceof RunDescription run && className != null ? run.withClass(className) : fitting,
                goal);
        program.run().filter(any -> fitting instanceof RunMode.Auto).ifPresent(run -> show(run, submission, call));
        return program;
    }

    /** Returns the goal that programs have of their own, or else this one, and refuses goals that differ. */
    static Board goalOf(List<BatchProgram> programs, Board usual) {
        Map<Board, String> owners = new LinkedHashMap<>();
        programs.forEach(program -> program.run()
                .map(RunDescription::goal)
                .ifPresent(goal -> owners.putIfAbsent(goal, program.name() + " " + Layout.compact(goal))));
        if (owners.size() > 1) {
            throw new InputException(Message.of("cli.run.goals-differ", String.join(", ", owners.values())));
        }
        return owners.keySet().stream().findFirst().orElse(usual);
    }

    /** Shows what was found, and saves it under a name that follows from it, so that no edited file is replaced. */
    static void show(RunDescription run, Submission submission, Call call) {
        String text = YamlWriter.write(RunKeys.keys(run));
        String name = submission.name().replaceAll("[^\\w-]+", "-") + "-"
                + Digests.ofLines(text).substring(0, 8);
        Path file = UserFiles.cache().resolve("runs").resolve(name + ".yaml");
        Screen screen = call.has(Flags.JSON)
                ? call.terminal().errors()
                : call.terminal().screen();
        screen.line(Screen.Tone.STRONG, Message.of("cli.run.found", submission.name()))
                .block("  ", text);
        try {
            if (!Files.exists(file)) {
                AtomicFiles.replace(file, out -> out.write(text.getBytes(UTF_8)));
            }
            screen.line(Screen.Tone.FAINT, Message.of("cli.run.saved", file));
        } catch (IOException e) {
            screen.line(Screen.Tone.FAINT, InputErrors.unusable(file, e).reason());
        }
        screen.line("");
    }
}
