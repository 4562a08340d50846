package org.tilejudge.course.intake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.message.Message;

/** {@code lastfirst_LATE_123_4567_file}, with the user's number and the file's. */
final class CanvasNaming implements Naming {
    private static final Pattern NAME = Pattern.compile("([^_]*)(_LATE|_late)?_(\\d{1,18})_(\\d{1,18})_(.+)");
    /** Canvas numbers a file whose name the student has used before. */
    private static final Pattern COPY = Pattern.compile("-\\d+(?=\\.\\w+$)");

    /** Students' own names, such as {@code lab_2027_01_li.zip}, can look the same, but no file's number comes twice. */
    @Override
    public List<Item> claim(List<Item> items) {
        List<NamedItem> all = NamedItem.all(items, NAME);
        long numbers = all.stream()
                .map(file -> file.part(3) + "_" + file.part(4))
                .distinct()
                .count();
        boolean oneEach = NamedItem.grouped(all, file -> file.part(3)).stream()
                .allMatch(
                        own -> own.stream().map(file -> file.part(1)).distinct().count() == 1);
        return oneEach && 2 * numbers > all.size()
                ? all.stream().map(NamedItem::item).toList()
                : List.of();
    }

    @Override
    public List<NamedAttempt> sort(List<Item> claimed, Consumer<Notice> notices) {
        List<NamedAttempt> attempts = new ArrayList<>();
        for (List<NamedItem> own : NamedItem.grouped(NamedItem.all(claimed, NAME), file -> file.part(3))) {
            NamedItem first = own.get(0);
            Person sender = new Person(first.part(3), first.part(1), Set.of("canvas:" + first.part(3)));
            List<Item> files = new ArrayList<>();
            for (List<NamedItem> copies : NamedItem.grouped(own, file -> firstName(file, own))) {
                NamedItem last =
                        Collections.max(copies, Comparator.comparingLong(file -> Long.parseLong(file.part(4))));
                files.add(last.item().renamed(firstName(last, own)));
                copies.stream()
                        .filter(file -> !file.equals(last))
                        .forEach(file -> notices.accept(new Notice(
                                Notice.Kind.STRAY,
                                null,
                                Message.of(
                                        "course.intake.older-copy",
                                        file.item().name(),
                                        last.item().name()))));
            }
            boolean late = own.stream().anyMatch(file -> !file.part(2).isEmpty());
            attempts.add(new NamedAttempt(sender, new Attempt(first.item().name(), files, null, late)));
        }
        return attempts;
    }

    /** No Java file has a hyphen of its own, but {@code part-1.zip} and {@code part-2.zip} may be two files. */
    private static String firstName(NamedItem file, List<NamedItem> own) {
        String plain = COPY.matcher(file.part(5)).replaceFirst("");
        return plain.endsWith(".java")
                        || own.stream().anyMatch(other -> other.part(5).equals(plain))
                ? plain
                : file.part(5);
    }
}
