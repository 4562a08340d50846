package org.tilejudge.course.intake;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tilejudge.course.Notice;
import org.tilejudge.judge.submission.Item;

/** How a course system names what it gives an instructor. */
interface Naming {
    /** Returns them for a class with these ids. Each takes its own from what those before it have left. */
    static List<Naming> systems(Set<String> aliases) {
        return List.of(new MoodleNaming(), new BlackboardNaming(), new CanvasNaming(aliases), new NumberedNaming());
    }

    /** Returns those of a download's items that are named in this way. */
    List<Item> claim(List<Item> items);

    /** Sorts claimed items into attempts, and tells of any that it sets aside. */
    List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices);
}
