package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.assignment.ShippedAssignments;
import org.tilejudge.course.run.GradingOptions;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** The options that say what a class is graded by. */
final class CourseFlags {
    private static final int MOST_SUBMISSIONS = GradingOptions.Reading.USUAL.mostSubmissions();

    static final Option ASSIGNMENT = AssignmentFlags.option(Message.of("cli.course.option.assignment"));
    private static final Option ROSTER = Flags.valued("roster", "SHEET", Message.of("cli.course.option.roster"));
    private static final Option MARKS = Flags.repeatable("marks", "SHEET", Message.of("cli.course.option.marks"));
    private static final Option LATE = Flags.valued("late", "SHEET", Message.of("cli.course.option.late"));
    private static final Option CANVAS = Flags.valued("canvas", "SHEET", Message.of("cli.course.option.canvas"));
    private static final Option MOODLE = Flags.valued("moodle", "SHEET", Message.of("cli.course.option.moodle"));
    private static final Option COLUMN =
            Flags.valued("grade-column", "NAME", Message.of("cli.course.option.grade-column"));
    private static final Option NAMES =
            Flags.valued("name-encoding", "NAME", Message.of("cli.course.option.name-encoding"));
    private static final Option SHEETS =
            Flags.valued("sheet-encoding", "NAME", Message.of("cli.course.option.sheet-encoding"));
    static final Option ENCODING_OF =
            Flags.repeatable("encoding-of", "ID=NAME", Message.of("cli.course.option.encoding-of"));
    private static final Option MOST =
            Flags.valued("max-submissions", "N", Message.of("cli.course.option.max-submissions", MOST_SUBMISSIONS));

    static final Option START_OVER = Flags.flag("start-over", Message.of("cli.course.option.start-over"));

    private static final List<Option> FILES =
            List.of(ASSIGNMENT, ROSTER, MARKS, LATE, CANVAS, MOODLE, ProblemFlags.TESTS, SubmissionFlags.LIBRARY);
    private static final List<Option> IN_PLACE_OF_AN_ASSIGNMENT = Flags.all(
            List.of(ProblemFlags.PROBLEM, ProblemFlags.TESTS, SubmissionFlags.SOLVER), SubmissionFlags.LIMITS);
    static final List<Option> ALL = Flags.all(
            List.of(
                    ASSIGNMENT,
                    SubmissionFlags.LIBRARY,
                    RunFlag.RUN,
                    ROSTER,
                    MARKS,
                    LATE,
                    CANVAS,
                    MOODLE,
                    COLUMN,
                    NAMES,
                    SHEETS,
                    ENCODING_OF,
                    MOST),
            IN_PLACE_OF_AN_ASSIGNMENT,
            SubmissionFlags.READING);

    private CourseFlags() {}

    static GradingOptions options(Call call, List<Path> downloads, Path out) {
        Optional<Option> chosen =
                IN_PLACE_OF_AN_ASSIGNMENT.stream().filter(call::has).findFirst();
        GradingOptions options = new GradingOptions(
                downloads,
                out,
                call.has(START_OVER) ? GradingOptions.EarlierDownloads.FORGET : GradingOptions.EarlierDownloads.KEEP,
                path(call, ASSIGNMENT),
                chosen.isPresent() ? ProblemFlags.choice(call) : ExerciseChoice.USUAL,
                call.values(SubmissionFlags.LIBRARY, UserFiles::of),
                call.value(RunFlag.RUN, Function.identity()).orElse(null),
                new GradingOptions.Sheets(
                        path(call, ROSTER),
                        call.values(MARKS, UserFiles::of),
                        path(call, LATE),
                        path(call, CANVAS),
                        path(call, MOODLE),
                        call.value(COLUMN, Function.identity()).orElse(null),
                        charset(call, SHEETS)),
                new GradingOptions.Reading(
                        SubmissionFlags.encoding(call),
                        encodings(call),
                        charset(call, NAMES),
                        SubmissionFlags.inputLimits(call),
                        call.value(MOST, Texts::integer).orElse(MOST_SUBMISSIONS)),
                judging(call),
                call.terminal().language(),
                LastingOptions.of(call));
        if (chosen.isPresent() && options.assignmentFile(downloads).isPresent()) {
            throw new InputException(Message.of(
                    "cli.grade.flag-and-assignment",
                    Flags.spelling(chosen.get()),
                    options.assignmentFile(downloads).get()));
        }
        return options;
    }

    /** Returns an option as a later run in another folder would have to spell it. */
    static String lasting(Option given) {
        String value = given.getValue();
        return Flags.spelling(given) + "="
                + (isPath(given, value) ? UserFiles.of(value).toAbsolutePath().normalize() : value);
    }

    /** Tells whether an option's value names a file or a folder. */
    static boolean isPath(Option option, String value) {
        if (option.equals(ASSIGNMENT)) {
            return !ShippedAssignments.isName(UserFiles.of(value));
        }
        return FILES.contains(option)
                || (option.equals(RunFlag.RUN) && !RunKeys.isAuto(value))
                || (option.equals(ProblemFlags.PROBLEM) && !Problems.ids().contains(value));
    }

    private static GradingOptions.Judging judging(Call call) {
        Sandbox sandbox = SubmissionFlags.sandbox(call);
        int jobs = QueueFlags.jobs(call);
        return call.has(QueueFlags.QUEUE)
                ? new GradingOptions.Judging(() -> QueueFlags.workers(call).orElseThrow(), sandbox, jobs)
                : GradingOptions.Judging.here(sandbox, jobs);
    }

    private static @Nullable Path path(Call call, Option option) {
        return call.value(option, UserFiles::of).orElse(null);
    }

    private static Charset charset(Call call, Option option) {
        return call.value(option, SubmissionFlags::charset).orElse(UTF_8);
    }

    private static Map<String, Charset> encodings(Call call) {
        Map<String, Charset> encodings = new LinkedHashMap<>();
        for (String pair : call.values(ENCODING_OF, Function.identity())) {
            int sign = pair.lastIndexOf('=');
            if (sign < 1) {
                throw new InputException(Message.of("cli.grade.encoding-of", pair));
            }
            Charset encoding = SubmissionFlags.charset(pair.substring(sign + 1));
            Charset earlier = encodings.put(pair.substring(0, sign), encoding);
            if (earlier != null && !earlier.equals(encoding)) {
                throw Flags.givenTwice(ENCODING_OF, pair.substring(0, sign + 1) + earlier, pair);
            }
        }
        return encodings;
    }
}
