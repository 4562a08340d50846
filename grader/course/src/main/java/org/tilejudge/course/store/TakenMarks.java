package org.tilejudge.course.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;

/** The manual marks that were given one at a time and not in a sheet, as {@code manual-marks.json} keeps them. */
public record TakenMarks(int schema, List<Entry> marks) {

    private static final String FILE = "manual-marks.json";

    /** One mark, and whom it is for. */
    public record Entry(String id, String name, List<String> aliases, String part, Points points, String comment)
            implements StoredDecision {

        /** Refuses a file in which something has been made {@code null}. */
        public Entry {
            Stream.of(id, name, aliases, part, points, comment).forEach(Objects::requireNonNull);
        }
    }

    /** Reads the folder's, which may be none. */
    public static TakenMarks read(ReportFolder folder) {
        return StoredJson.read(folder.file(FILE), TakenMarks.class).orElse(new TakenMarks(1, List.of()));
    }

    /** Replaces the folder's with these. */
    public void write(ReportFolder folder) {
        StoredJson.write(folder, folder.file(FILE), this);
    }

    /** Returns these with a mark in place of any that the student had for that part. */
    public TakenMarks with(Person student, Part part, ManualMark mark, List<Person> students) {
        PersonIndex<Person> index = new PersonIndex<>(students, Function.identity());
        Stream<Entry> others = marks.stream()
                .filter(entry ->
                        !entry.part.equals(part.id()) || !entry.owner(index).equals(Optional.of(student)));
        Entry entry = new Entry(
                student.id(),
                student.name(),
                student.aliases().stream().sorted().toList(),
                part.id(),
                requireNonNull(mark.points()),
                mark.comment());
        return new TakenMarks(schema, Stream.concat(others, Stream.of(entry)).toList());
    }

    /** Returns a sheet's marks with these in their place. One that disagrees, or fits no more, gets a notice. */
    public ByStudent<Map<Part, ManualMark>> over(
            ByStudent<Map<Part, ManualMark>> sheet, List<Person> students, Assignment assignment) {
        PersonIndex<Person> index = new PersonIndex<>(students, Function.identity());
        Map<Person, Map<Part, ManualMark>> all =
                new HashMap<>(sheet.<Map<Part, ManualMark>>map(HashMap::new).byStudent());
        List<Notice> notices = new ArrayList<>(sheet.notices());
        for (Entry entry : marks) {
            Optional<Person> owner = entry.owner(index);
            Optional<Part> part = assignment.parts().stream()
                    .filter(each -> each.id().equals(entry.part)
                            && each.isManual()
                            && entry.points.compareTo(each.points()) <= 0)
                    .findFirst();
            if (owner.isEmpty() || part.isEmpty()) {
                notices.add(new Notice(
                        Notice.Kind.UNMATCHED,
                        owner.orElse(null),
                        Message.of("course.taken.unused", entry.student(), entry.part, FILE)));
                continue;
            }
            Map<Part, ManualMark> own = all.computeIfAbsent(owner.get(), first -> new HashMap<>());
            ManualMark inSheet = own.getOrDefault(part.get(), new ManualMark(null, ""));
            own.put(
                    part.get(),
                    new ManualMark(entry.points, entry.comment.isEmpty() ? inSheet.comment() : entry.comment));
            if (inSheet.points() != null && !inSheet.points().equals(entry.points)) {
                notices.add(new Notice(
                        Notice.Kind.OVERRIDE,
                        owner.get(),
                        Message.of("course.taken.disagrees", entry.part, inSheet.points(), entry.points, FILE)));
            }
        }
        return new ByStudent<>(all, notices);
    }
}
