package org.tilejudge.view.page;

import gg.jte.Content;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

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

    /** Returns a verdict as {@link #verdict} does, but spelled out. */
    public static Content verdictInWords(Language language, @Nullable Verdict verdict) {
        if (verdict == null) {
            return out -> {};
        }
        // A heuristic or a checker gives PC too, and has no paths that could be too long.
        String words = (verdict == Verdict.PC ? Message.of("view.partial-credit") : verdict.explanation()).in(language);
        String capitalised = words.substring(0, 1).toUpperCase(language.locale()) + words.substring(1);
        return TEMPLATES.piece("verdictInWords", Map.of("words", capitalised, "verdict", verdict));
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

    /** Returns a board as a drawing without an id, of which a page may have any number. */
    public static Content board(Board board) {
        return TEMPLATES.piece("board", Map.of("board", board));
    }

    /** Returns a puzzle's start and goal, with the board on which a replay stopped between them, and words beside. */
    public static Content puzzle(Language language, Puzzle puzzle, Mistake.@Nullable Stop stop, Content beside) {
        Map<String, Object> parameters = new HashMap<>(Map.of("lang", language, "puzzle", puzzle, "beside", beside));
        if (stop != null) {
            parameters.put("stop", stop);
        }
        return TEMPLATES.piece("puzzle", parameters);
    }

    /** Returns an answer behind a caption, or nothing where there is none. */
    public static Content answer(Language language, String caption, @Nullable ShownAnswer answer) {
        return answer == null
                ? out -> {}
                : TEMPLATES.piece("answer", Map.of("lang", language, "caption", caption, "answer", answer));
    }
}
