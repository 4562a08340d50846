package org.tilejudge.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.store.Overrides;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;

/** What is asked about one student. The rest of the class is graded as in the last run, from its cache. */
record Appeal(Call call, Person student) {
    static final Option STUDENT =
            Flags.valued("student", "ID", "attend to one student; the last run's options still hold");
    static final Option REJUDGE = Flags.flag("rejudge", "run again what is cached: the student's, or else everybody's");
    private static final Option REVEAL =
            Flags.flag("reveal", "also write the student's page with the hidden tests shown");
    private static final Option OVERRIDE =
            Flags.valued("override", "POINTS|none", "set the student's points, or take that back");
    private static final Option PART = Flags.valued("part", "ID", "override this part and not the total");
    private static final Option REASON = Flags.valued("reason", "TEXT", "why; the student sees it");

    static final List<Option> ALL = List.of(STUDENT, REJUDGE, REVEAL, OVERRIDE, PART, REASON);

    private static final String NONE = "none";

    /** Refuses options that would be passed over. */
    static void check(Call call) {
        needs(call, REVEAL, STUDENT);
        needs(call, OVERRIDE, STUDENT);
        needs(call, PART, OVERRIDE);
        needs(call, REASON, OVERRIDE);
        if (call.value(OVERRIDE, points -> !points.equals(NONE)).orElse(false)
                && call.value(REASON, String::isBlank).orElse(true)) {
            throw new InputException("--override needs --reason TEXT");
        }
    }

    boolean reveals() {
        return call.has(REVEAL);
    }

    /** Stores the override that is asked for, if any. */
    void rule(Course course, ReportFolder out) {
        if (!call.has(OVERRIDE)) {
            return;
        }
        Optional<Part> part = call.value(PART, course.assignment()::part);
        String partId = part.map(Part::id).orElse(null);
        Points most = part.map(Part::points).orElse(course.assignment().points());
        Overrides before = Overrides.read(out);
        Overrides others = before.without(student, partId, course.roll().students());
        if (call.value(OVERRIDE, NONE::equals).orElseThrow()) {
            if (others.equals(before)) {
                throw new InputException(student + " has no override of " + requireNonNullElse(partId, "the total"));
            }
            others.write(out);
        } else {
            Points points = call.value(OVERRIDE, text -> Points.parse(text).within(most))
                    .orElseThrow();
            others.with(
                            student,
                            new GradeOverride(
                                    partId,
                                    points,
                                    call.value(REASON, String::strip).orElseThrow(),
                                    course.digests(student)))
                    .write(out);
        }
    }

    private static void needs(Call call, Option given, Option needed) {
        if (call.has(given) && !call.has(needed)) {
            throw new InputException(
                    Flags.spelling(given) + " needs " + Flags.spelling(needed) + " " + needed.getArgName());
        }
    }
}
