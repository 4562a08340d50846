package org.tilejudge.hints;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * A likely cause of a submission's failures.
 *
 * @param evidence what was seen that points to the cause; its arguments may hold a submission's own text
 * @param place where to look, or {@code null} if the answers alone show the cause
 */
public record Hint(Cause cause, Message evidence, @Nullable Place place) {

    /**
     * A line of a submission.
     *
     * @param code the line's text
     */
    public record Place(String file, int line, String code) {

        private static final int MOST_QUOTED_CHARS = 120;

        /** Returns the text behind its file and line. */
        public String located() {
            return file + ":" + line + ": " + code;
        }

        static Place of(String file, int line, List<String> lines) {
            String code = line > 0 && line <= lines.size() ? lines.get(line - 1).strip() : "";
            return new Place(file, line, Texts.clip(code, MOST_QUOTED_CHARS));
        }
    }

    static Hint of(Cause cause, Message evidence) {
        return new Hint(cause, evidence, null);
    }

    Hint at(@Nullable Place other) {
        return new Hint(cause, evidence, other);
    }
}
