package org.tilejudge.view.page;

import gg.jte.Content;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;

/** The pieces that every module's templates may show. */
public final class PageParts {

    private static final Templates TEMPLATES = new Templates(PageParts.class);

    private PageParts() {}

    /** Returns a page that needs no other file, around its body. */
    public static Content frame(Language language, String title, Assets assets, Content body) {
        return TEMPLATES.piece("frame", Map.of("lang", language, "title", title, "assets", assets, "body", body));
    }

    /** Returns a verdict in its colour, or nothing where there is none. */
    public static Content verdict(Language language, @Nullable Verdict verdict) {
        return verdict == null ? out -> {} : TEMPLATES.piece("verdict", Map.of("lang", language, "verdict", verdict));
    }

    /** Returns some lines under a caption, or nothing if they are blank. */
    public static Content excerpt(String caption, String text) {
        return TEMPLATES.piece("excerpt", Map.of("caption", caption, "text", text));
    }

    /** Returns a table's cell with a number, and a bar that is full at {@code most}. */
    public static Content bar(long count, long most) {
        return TEMPLATES.piece("bar", Map.of("count", count, "most", most));
    }

    /** Returns a board as a drawing. */
    public static Content board(String id, Board board) {
        return TEMPLATES.piece("board", Map.of("id", id, "board", board));
    }
}
