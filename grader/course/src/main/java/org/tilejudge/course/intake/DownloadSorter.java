package org.tilejudge.course.intake;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Looks through the folders and archives around one download, and sorts what it holds into attempts. */
final class DownloadSorter {
    private static final int MOST_WRAPPERS = 3;
    private static final Set<String> IN_A_PROJECT =
            Set.of("src", "pom.xml", "build.gradle", "tilejudge.yaml", "META-INF", "solver");
    /** A handout, a word to whoever opens the folder, or what Windows leaves in one. */
    private static final Pattern NOBODYS =
            Pattern.compile("(?i)readme.*|handout\\..*|thumbs\\.db|desktop\\.ini|~\\$.*");

    private static final Pattern OF_A_CLASS = Pattern.compile("(?i)(.*[-_ ])?submissions([-_ .].*)?");

    private final Download download;
    private final List<Naming> systems;
    private final PersonIndex<Person> roster;
    private final boolean hasRoster;
    private final List<Notice> notices = new ArrayList<>();
    private final List<Item> strays = new ArrayList<>();

    DownloadSorter(Download download, List<Person> roster) {
        this.download = download;
        this.hasRoster = !roster.isEmpty();
        this.systems = Naming.systems(
                roster.stream().flatMap(person -> person.aliases().stream()).collect(toSet()));
        this.roster = new PersonIndex<>(roster, Function.identity());
    }

    List<NamedAttempt> attempts() {
        List<Item> top = download.pile().items();
        if (top.stream().map(Item::name).toList().containsAll(List.of("src", "pom.xml"))) {
            throw new InputException(Message.of("course.intake.one-project"));
        }
        List<Item> left = new ArrayList<>(unwrapped(top, 0));
        List<NamedAttempt> attempts = new ArrayList<>();
        for (Naming naming :
                Stream.concat(systems.stream(), Stream.of(new PlainNaming())).toList()) {
            List<Item> claimed = naming.claim(left);
            attempts.addAll(naming.sort(claimed, notices::add));
            left.removeAll(Set.copyOf(claimed));
        }
        left.forEach(this::stray);
        return attempts;
    }

    /** Tells whether the download's own name, which this item bears, is a student's, and no name within it is. */
    boolean isWorkOfOne(Item whole) {
        List<Item> top = download.pile().items();
        return (hasRoster ? isStudent(whole) : isNumbered(whole))
                && !hasSystemsNames(top)
                && top.stream().filter(PlainNaming::isWork).noneMatch(item -> isStudent(item) || isNumbered(item));
    }

    List<Notice> notices() {
        return notices;
    }

    /** Returns the files that {@link #attempts} gave to nobody. */
    List<Item> strays() {
        return strays;
    }

    private List<Item> unwrapped(List<Item> all, int depth) {
        List<Item> items = all.stream()
                .filter(item -> !download.ours().contains(item.name()))
                .toList();
        List<Item> work = items.stream().filter(PlainNaming::isWork).toList();
        if (work.size() != 1
                || depth == MOST_WRAPPERS
                || isProject(items)
                || hasSystemsNames(items)
                || !(work.get(0).isFolder() || work.get(0).isArchive())) {
            return items;
        }
        Item only = work.get(0);
        int known = strays.size();
        List<Item> inside = unwrapped(contentOf(only), depth + 1);
        if (!isClass(inside, only)) {
            strays.subList(known, strays.size()).clear();
            return items;
        }
        items.stream().filter(item -> !item.equals(only)).forEach(this::stray);
        return inside;
    }

    /** Tells a wrapper from the only student of a class. */
    private boolean isClass(List<Item> inside, Item wrapper) {
        List<Item> work = inside.stream().filter(PlainNaming::isWork).toList();
        if (hasSystemsNames(inside) && !isStudent(wrapper)) {
            return true;
        }
        if (isStudent(wrapper) || isProject(inside) || work.isEmpty()) {
            return work.stream().filter(this::isStudent).count() > 1;
        }
        if (work.stream().anyMatch(this::isStudent)
                || OF_A_CLASS.matcher(wrapper.name()).matches()) {
            return true;
        }
        return looksLikeSeveral(work, wrapper);
    }

    /** Loose sources are a class only where zipping has put a folder around them. */
    private boolean looksLikeSeveral(List<Item> work, Item wrapper) {
        boolean looseSources = work.stream().noneMatch(item -> item.isFolder() || item.isArchive());
        return work.size() > 1
                && work.stream().noneMatch(item -> item.name().equals("Main.java"))
                && (!looseSources || (download.pile().isZip() && wrapper.isFolder()));
    }

    /** The only student's archive may be damaged, and is then their trouble and not the download's. */
    private List<Item> contentOf(Item wrapper) {
        try {
            return download.pile().unwrap(wrapper);
        } catch (InputException unreadable) {
            if (isStudent(wrapper)) {
                return List.of();
            }
            throw unreadable;
        }
    }

    private boolean isStudent(Item item) {
        return roster.find(Person.of(PlainNaming.id(item), "")) instanceof PersonIndex.Match.One;
    }

    private static boolean isNumbered(Item item) {
        return NamedAttempt.numbersIn(item.name()).anyMatch(item.name()::startsWith);
    }

    private static boolean isProject(List<Item> items) {
        return items.stream().anyMatch(item -> IN_A_PROJECT.contains(item.name()));
    }

    private boolean hasSystemsNames(List<Item> items) {
        return systems.stream().anyMatch(naming -> !naming.claim(items).isEmpty());
    }

    private void stray(Item item) {
        if (item.name().equals(AssignmentFile.USUAL_NAME)) {
            throw new InputException(Message.of("course.intake.buried-assignment", item.name()));
        }
        if (!NOBODYS.matcher(item.name()).matches()) {
            strays.add(item);
        }
    }
}
