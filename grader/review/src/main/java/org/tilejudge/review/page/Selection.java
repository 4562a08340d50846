package org.tilejudge.review.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.exercise.Part;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * Which students and which part a marker is going through. It travels in the query of every address.
 *
 * @param part {@code null} for all
 */
public record Selection(Filter filter, @Nullable Part part, Names names) {
    /** Which students are listed. */
    public enum Filter {
        ALL,
        UNMARKED,
        ATTENTION,
        GRADED,
        PENDING,
        MISSING,
        UNREADABLE;

        Message label() {
            return Message.of("review.filter." + Texts.word(this));
        }
    }

    /** Whether the marker is told who a student is. */
    public enum Names {
        SHOWN,
        HIDDEN
    }

    /** Reads the parameters of a query, which are empty where they are missing. */
    public static Selection of(UnaryOperator<String> query, Assignment assignment) {
        String show = query.apply("show");
        String part = query.apply("part");
        return new Selection(
                show.isEmpty() ? Filter.ALL : Texts.choice(show, Filter.values()),
                part.isEmpty() ? null : assignment.part(part),
                query.apply("names").isEmpty() ? Names.SHOWN : Names.HIDDEN);
    }

    Selection with(Filter other) {
        return new Selection(other, part, names);
    }

    Selection forPart(@Nullable Part other) {
        return new Selection(filter, other, names);
    }

    Selection withOtherNames() {
        return new Selection(filter, part, names == Names.SHOWN ? Names.HIDDEN : Names.SHOWN);
    }

    boolean includes(Part other) {
        return part == null || part.id().equals(other.id());
    }

    /** Returns the query with its question mark, or nothing. */
    String query() {
        List<String> parameters = new ArrayList<>();
        if (filter != Filter.ALL) {
            parameters.add("show=" + Texts.word(filter));
        }
        if (part != null) {
            parameters.add("part=" + URLEncoder.encode(part.id(), UTF_8));
        }
        if (names == Names.HIDDEN) {
            parameters.add("names=hidden");
        }
        return parameters.isEmpty() ? "" : "?" + String.join("&", parameters);
    }
}
