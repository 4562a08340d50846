package org.tilejudge.cli;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.course.Person;
import org.tilejudge.course.run.GradingRequest;
import org.tilejudge.course.run.GradingRun;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;

/** The options that are about one student or group. */
final class AppealFlags {

    static final Option STUDENT = Flags.valued("student", "ID", Message.of("cli.appeal.option.student"));
    private static final Option REJUDGE = Flags.flag("rejudge", Message.of("cli.appeal.option.rejudge"));
    private static final Option REVEAL = Flags.flag("reveal", Message.of("cli.appeal.option.reveal"));
    private static final Option OVERRIDE =
            Flags.valued("override", "POINTS|none", Message.of("cli.appeal.option.override"));
    private static final Option PART = Flags.valued("part", "ID", Message.of("cli.appeal.option.part"));
    private static final Option REASON = Flags.valued("reason", "TEXT", Message.of("cli.appeal.option.reason"));

    static final List<Option> ALL = List.of(STUDENT, REJUDGE, REVEAL, OVERRIDE, PART, REASON);

    private static final String NONE = "none";

    private AppealFlags() {}

    /** Refuses options that would be passed over. */
    static void check(Call call) {
        needs(call, REVEAL, STUDENT);
        needs(call, OVERRIDE, STUDENT);
        needs(call, PART, OVERRIDE);
        needs(call, REASON, OVERRIDE);
        if (call.value(OVERRIDE, points -> !points.equals(NONE)).orElse(false)
                && call.value(REASON, String::isBlank).orElse(true)) {
            throw Flags.needs(OVERRIDE, REASON);
        }
    }

    static GradingRequest request(Call call, GradingRun run) {
        Set<GradingRequest.Extra> extras = EnumSet.noneOf(GradingRequest.Extra.class);
        if (call.has(REJUDGE)) {
            extras.add(GradingRequest.Extra.REJUDGE);
        }
        if (call.has(REVEAL)) {
            extras.add(GradingRequest.Extra.REVEAL);
        }
        return new GradingRequest(call.value(STUDENT, run::named).orElse(List.of()), extras);
    }

    /** Passes on the override that is asked for, if any. */
    static void override(Call call, GradingRun run, List<Person> students) {
        Part part = call.value(PART, run.assignment()::part).orElse(null);
        if (call.value(OVERRIDE, NONE::equals).orElse(false)) {
            run.withdrawOverride(students, part);
        } else {
            call.value(OVERRIDE, Points::parse)
                    .ifPresent(points -> run.override(
                            students,
                            part,
                            points,
                            call.value(REASON, Function.identity()).orElseThrow()));
        }
    }

    private static void needs(Call call, Option given, Option needed) {
        if (call.has(given) && !call.has(needed)) {
            throw Flags.needs(given, needed);
        }
    }
}
