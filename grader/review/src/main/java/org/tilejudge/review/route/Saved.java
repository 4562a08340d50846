package org.tilejudge.review.route;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.message.Message;
import org.tilejudge.review.page.ClassScreen;
import org.tilejudge.review.page.DeskPage;
import org.tilejudge.review.page.StudentStatus;
import org.tilejudge.view.Json;

/**
 * What the script is told once a decision is on disk.
 *
 * @param number the decision's, which its form has then seen
 * @param note what the marker should hear
 * @param student whose screen is to be brought up to date without loading it again, or {@code null}
 * @param next the address to go on to, or empty
 */
record Saved(int number, Message note, @Nullable Person student, String next) {
    static Saved saying(Message note) {
        return new Saved(0, note, null, "");
    }

    void write(DeskPage page, Json json) throws IOException {
        json.put("seen", number)
                .put("note", note.in(page.language()))
                .put("next", next)
                .put("rubric", page.rubricVersion())
                .put(
                        "live",
                        student == null
                                ? ""
                                : page.render("live", new StudentStatus(page, new ClassScreen(page), student)));
    }
}
