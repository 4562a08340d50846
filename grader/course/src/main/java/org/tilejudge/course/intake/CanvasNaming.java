package org.tilejudge.course.intake;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilejudge.course.Notice;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.message.Message;

/**
 * Flat files, each a {@link CanvasFile}. A group has one member's, under the group's name.
 *
 * @param aliases all ids of the class
 */
record CanvasNaming(Set<String> aliases) implements Naming {
    /** Canvas numbers a file whose name the student has used before, and so may their browser have. */
    private static final Pattern COPY = Pattern.compile("(?:-\\d+| ?\\(\\d+\\))+(?=\\.\\w+$)");

    /** Students' own names, such as {@code lab_2027_01_li.zip}, can look the same, but no file's number comes twice. */
    @Override
    public List<Item> claim(List<Item> items) {
        Collection<List<CanvasFile>> senders = bySender(items);
        List<CanvasFile> all = senders.stream().flatMap(List::stream).toList();
        long numbers = all.stream()
                .map(file -> file.sender().id() + "_" + file.number())
                .distinct()
                .count();
        boolean oneEach = senders.stream()
                .allMatch(own -> own.stream().map(CanvasFile::sender).distinct().count() == 1);
        return oneEach && 2 * numbers > all.size()
                ? all.stream().map(CanvasFile::item).toList()
                : List.of();
    }

    @Override
    public List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices) {
        List<NamedAttempt> attempts = new ArrayList<>();
        for (List<CanvasFile> own : bySender(claimed)) {
            CanvasFile first = own.get(0);
            Arrival arrival = new Arrival.InCanvas(
                    own.stream().mapToLong(CanvasFile::number).max().orElseThrow(),
                    own.stream()
                            .filter(CanvasFile::isZip)
                            .mapToLong(CanvasFile::number)
                            .max()
                            .orElse(0),
                    own.stream().anyMatch(CanvasFile::late),
                    first.sender());
            attempts.add(
                    new NamedAttempt(first.sender(), new Attempt(first.item().name(), latest(own, notices), arrival)));
        }
        return attempts;
    }

    private Collection<List<CanvasFile>> bySender(List<Item> items) {
        return items.stream()
                .flatMap(item -> CanvasFile.of(item, aliases).stream())
                .collect(groupingBy(file -> file.sender().id(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static List<Item> latest(List<CanvasFile> own, Consumer<Notice> notices) {
        List<Item> files = new ArrayList<>();
        own.stream()
                .filter(file -> !file.original().isEmpty())
                .collect(groupingBy(file -> firstName(file, own), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, copies) -> {
                    CanvasFile last = Collections.max(copies, Comparator.comparingLong(CanvasFile::number));
                    files.add(last.item().renamed(name));
                    copies.stream()
                            .filter(file -> !file.equals(last))
                            .map(file -> Message.of(
                                    "course.intake.older-copy",
                                    file.item().name(),
                                    last.item().name()))
                            .forEach(message -> notices.accept(new Notice(Notice.Kind.STRAY, null, message)));
                });
        return files;
    }

    /** No Java file has a hyphen of its own, but {@code part-1.zip} and {@code part-2.zip} may be two files. */
    private static String firstName(CanvasFile file, List<CanvasFile> own) {
        String plain = COPY.matcher(file.original()).replaceFirst("");
        return plain.endsWith(".java")
                        || own.stream().anyMatch(other -> other.original().equals(plain))
                ? plain
                : file.original();
    }
}
