package org.tilejudge.course.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** A class as a course system gives it: a folder or a zip, perhaps with another around it. */
public final class Download {
    private static final int MOST_WRAPPERS = 3;
    private static final Set<String> IN_A_PROJECT =
            Set.of("src", "pom.xml", "build.gradle", "tilejudge.yaml", "META-INF", "solver");

    private final Pile pile;
    private final Set<String> ours;
    private final List<Notice> notices = new ArrayList<>();

    private Download(Pile pile, Set<String> ours) {
        this.pile = pile;
        this.ours = ours;
    }

    /**
     * Finds the students.
     *
     * @param ours names that are the instructor's own, such as the assignment's
     * @param roster who should be there, or nobody
     * @param most the most submissions that a class may have
     */
    public static ClassList read(Pile pile, Set<String> ours, List<Person> roster, int most) {
        Download download = new Download(pile, ours);
        List<NamedAttempt> attempts = download.attempts();
        if (attempts.size() > most) {
            throw new InputException(Message.of("course.intake.too-many", attempts.size(), most));
        }
        if (attempts.isEmpty()) {
            throw new InputException(Message.of("course.intake.empty"));
        }
        return ClassList.of(attempts, roster, download.notices);
    }

    private List<NamedAttempt> attempts() {
        if (pile.items().stream().map(Item::name).toList().containsAll(List.of("src", "pom.xml"))) {
            throw new InputException(Message.of("course.intake.one-project"));
        }
        List<Item> left = new ArrayList<>(unwrapped(pile.items(), 0));
        List<NamedAttempt> attempts = new ArrayList<>();
        for (Naming naming : Stream.concat(Naming.SYSTEMS.stream(), Stream.of(new PlainNaming()))
                .toList()) {
            List<Item> claimed = naming.claim(left);
            attempts.addAll(naming.sort(claimed, notices::add));
            left.removeAll(Set.copyOf(claimed));
        }
        left.forEach(this::stray);
        return attempts;
    }

    private List<Item> unwrapped(List<Item> all, int depth) {
        List<Item> items =
                all.stream().filter(item -> !ours.contains(item.name())).toList();
        List<Item> work = items.stream().filter(PlainNaming::isWork).toList();
        if (work.size() != 1
                || depth == MOST_WRAPPERS
                || isProject(items)
                || hasSystemsNames(items)
                || !(work.get(0).isFolder() || work.get(0).isArchive())) {
            return items;
        }
        Item only = work.get(0);
        int noticed = notices.size();
        List<Item> inside = unwrapped(pile.unwrap(only), depth + 1);
        if (!isClass(inside, only)) {
            notices.subList(noticed, notices.size()).clear();
            return items;
        }
        items.stream().filter(item -> !item.equals(only)).forEach(this::stray);
        return inside;
    }

    /**
     * Tells a wrapper from a class of one. Loose sources are a class only where zipping has put a folder around them.
     */
    private boolean isClass(List<Item> inside, Item wrapper) {
        if (hasSystemsNames(inside)) {
            return true;
        }
        List<Item> work = inside.stream().filter(PlainNaming::isWork).toList();
        boolean looseSources = work.stream().noneMatch(item -> item.isFolder() || item.isArchive());
        return work.size() > 1 && !isProject(inside) && (!looseSources || (pile.isZip() && wrapper.isFolder()));
    }

    private static boolean isProject(List<Item> items) {
        return items.stream().anyMatch(item -> IN_A_PROJECT.contains(item.name()));
    }

    private static boolean hasSystemsNames(List<Item> items) {
        return Naming.SYSTEMS.stream().anyMatch(naming -> !naming.claim(items).isEmpty());
    }

    private void stray(Item item) {
        if (item.name().equals(AssignmentFile.USUAL_NAME)) {
            throw new InputException(Message.of("course.intake.buried-assignment", item.name()));
        }
        // A handout, or a word to whoever opens the folder.
        if (!item.name().endsWith(".md")) {
            notices.add(new Notice(Notice.Kind.STRAY, null, Message.of("course.intake.stray", item.name())));
        }
    }
}
