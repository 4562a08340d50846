package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** The options that say how to read and run a submission. */
final class SubmissionFlags {

    static final Message DETAILS = Message.of("cli.submission.details");

    static final Option SOLVER = Flags.valued("solver", "CLASS", Message.of("cli.submission.option.solver"));
    static final Option ENCODING = Flags.valued("encoding", "NAME", Message.of("cli.submission.option.encoding"));
    private static final Option TIME =
            Flags.valued("time-limit", "SECONDS", Message.of("cli.submission.option.time-limit"));
    private static final Option MEMORY =
            Flags.valued("memory-limit", "MIB", Message.of("cli.submission.option.memory-limit"));
    private static final Option OUTPUT =
            Flags.valued("output-limit", "MIB", Message.of("cli.submission.option.output-limit"));
    private static final Option THREADS =
            Flags.valued("thread-limit", "N", Message.of("cli.submission.option.thread-limit"));
    static final Option ISOLATION =
            Flags.valued("isolation", "auto|os|jvm", Message.of("cli.submission.option.isolation"));
    private static final Option SIZE = Flags.valued("max-size", "MIB", Message.of("cli.submission.option.max-size"));
    private static final Option FILES = Flags.valued("max-files", "N", Message.of("cli.submission.option.max-files"));
    private static final Option NESTING =
            Flags.valued("max-nesting", "N", Message.of("cli.submission.option.max-nesting"));

    static final Option LIBRARY = Flags.repeatable("library", "JAR", Message.of("cli.submission.option.library"));

    static final List<Option> LIMITS = List.of(TIME, MEMORY, OUTPUT, THREADS);
    static final List<Option> READING = List.of(ENCODING, ISOLATION, SIZE, FILES, NESTING);
    static final List<Option> ALL = Flags.all(List.of(SOLVER, LIBRARY), LIMITS, READING);

    private SubmissionFlags() {}

    /** Reads a submission. A reference's bare name will do, unless a file or folder has that name. */
    static Submission read(String typed, Call call) {
        if (typed.startsWith(References.PREFIX)) {
            return References.named(typed.substring(References.PREFIX.length()));
        }
        Path path = UserFiles.of(typed);
        return References.names().contains(typed) && !Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                ? References.named(typed)
                : Submissions.read(path, encoding(call), inputLimits(call));
    }

    static Charset encoding(Call call) {
        return call.value(ENCODING, SubmissionFlags::charset).orElse(UTF_8);
    }

    static InputLimits inputLimits(Call call) {
        return new InputLimits(
                call.value(SIZE, SubmissionFlags::mib).orElse(InputLimits.DEFAULT.unpacked()),
                call.value(FILES, Texts::integer).orElse(InputLimits.DEFAULT.files()),
                call.value(NESTING, Texts::integer).orElse(InputLimits.DEFAULT.nesting()));
    }

    /** Reads a solver where a reference's bare name will do too. */
    static Submission readSolver(String typed, Call call) {
        return References.names().contains(typed) || isOnlyAName(typed) ? References.named(typed) : read(typed, call);
    }

    /** Reads a heuristic where a reference's bare name will do too, unless a file or folder has that name. */
    static Submission readHeuristic(String typed, Call call) {
        return typed.startsWith(References.PREFIX) || isOnlyAName(typed)
                ? References.heuristic(LoadedReferences.bareName(typed))
                : read(typed, call);
    }

    private static boolean isOnlyAName(String typed) {
        return typed.matches("[^./\\\\:]+") && !Files.exists(UserFiles.of(typed));
    }

    static @Nullable String className(Call call) {
        return call.value(SOLVER, Function.identity()).orElse(null);
    }

    static BatchJudge lab(Call call) {
        return lab(call, ProvidedCode.NONE);
    }

    static BatchJudge lab(Call call, ProvidedCode provided) {
        Limits limits = limits(call, Limits.DEFAULT);
        return new BatchJudge(sandbox(call), limits, libraries(call).and(provided));
    }

    static ProvidedCode libraries(Call call) {
        return ProvidedCode.of(call.values(LIBRARY, typed -> Libraries.read(UserFiles.of(typed))));
    }

    static Limits limits(Call call, Limits usual) {
        return new Limits(
                call.value(TIME, Texts::duration).orElse(usual.time()),
                call.value(MEMORY, SubmissionFlags::mib).orElse(usual.memory()),
                call.value(OUTPUT, SubmissionFlags::mib).orElse(usual.output()),
                call.value(THREADS, Texts::integer).orElse(usual.threads()),
                usual.steps());
    }

    static Sandbox sandbox(Call call) {
        return call.value(ISOLATION, word -> Texts.choice(word, Sandbox.values()))
                .orElse(Sandbox.AUTO);
    }

    private static Size mib(String text) {
        return Size.mib(Texts.integer(text));
    }

    static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw InputErrors.unknown(
                    Message.of("cli.kind.encoding"),
                    name,
                    Charset.availableCharsets().keySet());
        }
    }
}
