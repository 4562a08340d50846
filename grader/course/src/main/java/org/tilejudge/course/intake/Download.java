package org.tilejudge.course.intake;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tilejudge.course.Notice;
import org.tilejudge.course.sheet.Enrolment;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * A class as a course system gives it: a folder or an archive, perhaps with another around it.
 *
 * @param ours names in it that are the instructor's own, such as the assignment's
 */
public record Download(Pile pile, Set<String> ours) {
    /**
     * Opens a download, whose pile the caller closes. One that bears a student's id or name is that student's work.
     *
     * @param name what it was called when it was given
     */
    public static Download open(Path path, String name, Charset names, Set<String> ours, Enrolment enrolment) {
        Download whole = new Download(Pile.ofOne(path, name, names), ours);
        if (name.endsWith(".java") && !Files.isDirectory(path)) {
            return whole;
        }
        Download opened = new Download(new Pile(path, names), ours);
        if (new DownloadSorter(opened, enrolment.all())
                .isWorkOfOne(whole.pile.items().get(0))) {
            opened.pile.close();
            return whole;
        }
        return opened;
    }

    /**
     * Finds the students of several downloads, the earliest first.
     *
     * @param most the most submissions that a download may have
     */
    public static ClassList read(List<Download> downloads, Enrolment enrolment, FileOwners owners, int most) {
        List<NamedAttempt> all = new ArrayList<>();
        List<Notice> notices = new ArrayList<>();
        List<Attempt> strays = new ArrayList<>();
        for (int place = 0; place < downloads.size(); place++) {
            DownloadSorter sorter = new DownloadSorter(downloads.get(place), enrolment.all());
            List<NamedAttempt> attempts = sorter.attempts();
            if (attempts.size() > most) {
                throw new InputException(Message.of("course.intake.too-many", attempts.size(), most));
            }
            if (attempts.isEmpty()) {
                throw new InputException(Message.of("course.intake.empty"));
            }
            for (NamedAttempt named : attempts) {
                all.add(new NamedAttempt(named.sender(), named.attempt().in(place)));
            }
            notices.addAll(sorter.notices());
            for (Item stray : sorter.strays()) {
                strays.add(new Attempt(stray.name(), List.of(stray), new Arrival.Unknown()).in(place));
            }
        }
        return new ClassListBuilder(enrolment, all, owners, notices).build(strays);
    }
}
