package org.tilejudge.course.intake;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.judge.submission.Item;

/**
 * What was handed in at one time.
 *
 * @param label what it is called in the download
 * @param files none if it is only a link, or text that was typed into the course system
 * @param documents what came beside the files and is not judged, such as a report
 * @param download the place of its download among all, from 0
 * @param senders the ids of those whom its names stand for, once they are known; their groups share it
 */
public record Attempt(
        String label, List<Item> files, List<Item> documents, Arrival arrival, int download, Set<String> senders) {

    Attempt(String label, List<Item> files, Arrival arrival) {
        this(label, files, List.of(), arrival, 0, Set.of());
    }

    /** Returns its files and its documents. */
    public List<Item> items() {
        return Stream.concat(files.stream(), documents.stream()).toList();
    }

    /** Tells whether two students of a group have handed in at once, so that neither attempt is the later. */
    public boolean competesWith(Attempt other) {
        boolean timed = arrival instanceof Arrival.At && other.arrival instanceof Arrival.At;
        return download == other.download && !senders.equals(other.senders) && !timed;
    }

    /** Tells whether it has anything but documents. */
    public boolean mayHoldCode() {
        return files.stream().anyMatch(PlainNaming::isWork);
    }

    /**
     * Sorts one student's attempts by time or by Canvas's numbers if all have those, and else by download. Then they go
     * by name, so that {@code a (2).zip} and {@code a-v2.zip} follow {@code a.zip}.
     */
    static List<Attempt> inOrder(List<Attempt> attempts) {
        Comparator<Attempt> order = Comparator.comparing(Attempt::download);
        if (attempts.stream().allMatch(attempt -> attempt.arrival instanceof Arrival.At)) {
            order = Comparator.comparing((Attempt attempt) -> ((Arrival.At) attempt.arrival).time())
                    .thenComparing(order);
        } else if (attempts.stream()
                .allMatch(attempt -> attempt.arrival instanceof Arrival.InCanvas canvas && canvas.fileNumber() > 0)) {
            order = Comparator.comparing((Attempt attempt) -> ((Arrival.InCanvas) attempt.arrival).fileNumber())
                    .thenComparing(order);
        }
        return attempts.stream()
                .sorted(order.thenComparing(attempt -> attempt.label.length()).thenComparing(Attempt::label))
                .toList();
    }

    Attempt in(int otherDownload) {
        return new Attempt(label, files, documents, arrival, otherDownload, senders);
    }

    Attempt with(List<Item> otherDocuments) {
        return new Attempt(label, files, otherDocuments, arrival, download, senders);
    }

    Attempt from(Collection<Person> people) {
        return new Attempt(
                label,
                files,
                documents,
                arrival,
                download,
                people.stream().map(Person::id).collect(toSet()));
    }
}
