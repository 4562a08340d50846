package org.tilejudge.course.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.marking.OwnRuns;
import org.tilejudge.course.marking.RunFileNames;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.exercise.Part;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.Message;
import org.tilejudge.support.AtomicFiles;
import org.tilejudge.support.Digests;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.YamlWriter;

/**
 * The run descriptions that were found, and drafts of adapters, for the instructor to edit. A file's first line has a
 * checksum of the rest. While that fits, the file is ours to replace. Once it doesn't, the file counts, and stays.
 */
public record RunFiles(ReportFolder folder) {
    private static final Pattern STAMPED = Pattern.compile("(?s)[^\n]*\\[(\\p{XDigit}{8})]\n(.*)");

    /** Returns what the instructor has written for each student or team. The assignment's adapters go first. */
    public ByStudent<OwnRuns> read(Assignment assignment, ClassList classList) {
        Map<Path, Optional<Person>> adapters = new LinkedHashMap<>();
        Stream.concat(assignment.materials().adapters().stream(), edited(RunFileNames.ADAPTERS, ".java").stream())
                .forEach(file -> adapters.put(file, named(FilenameUtils.getBaseName(UserFiles.name(file)), classList)));
        Set<Path> descriptions = new TreeSet<>(edited(RunFileNames.RUNS, ".yaml"));
        Set<Path> unused = new TreeSet<>(descriptions);
        adapters.forEach((file, student) -> student.ifPresentOrElse(any -> {}, () -> unused.add(file)));
        Map<Person, OwnRuns> runs = new HashMap<>();
        for (Person student : adapters.isEmpty() && descriptions.isEmpty() ? List.<Person>of() : classList.students()) {
            List<Person> team = Stream.concat(
                            Stream.of(student),
                            classList.withTeamMates(List.of(student)).stream().sorted(Comparator.comparing(Person::id)))
                    .toList();
            Map<String, Path> byPart = new HashMap<>();
            assignment
                    .parts()
                    .forEach(part -> team.stream()
                            .map(member -> folder.file(RunFileNames.description(member, part)))
                            .filter(descriptions::contains)
                            .findFirst()
                            .ifPresent(file -> byPart.put(part.id(), file)));
            unused.removeAll(byPart.values());
            runs.put(
                    student,
                    new OwnRuns(
                            byPart,
                            Map.of(),
                            team.stream()
                                    .flatMap(member -> adapters.keySet().stream()
                                            .filter(file -> Optional.of(member).equals(adapters.get(file))))
                                    .findFirst()
                                    .orElse(null)));
        }
        return new ByStudent<>(
                runs,
                unused.stream()
                        .map(file -> new Notice(Notice.Kind.SETUP, null, Message.of("course.adapter.nobodys", file)))
                        .toList());
    }

    /** Writes a student's descriptions, and a draft of an adapter if one is needed. It leaves what was edited. */
    public void write(Feedback feedback, Submission submission) {
        Person student = feedback.grade().student();
        for (Mark mark : feedback.grade().marks()) {
            RunDescription run = mark.run();
            replace(
                    RunFileNames.description(student, mark.part()),
                    "#",
                    run == null ? null : YamlWriter.write(RunKeys.keys(run)));
        }
        boolean needsAdapter = feedback.notices().stream().anyMatch(notice -> notice.kind() == Notice.Kind.NO_RUN);
        replace(RunFileNames.adapter(student), "//", needsAdapter ? AdapterDraft.of(submission) : null);
    }

    /** Keeps a description as the instructor's own for a team, or deletes theirs if the text is blank. */
    public void describe(List<Person> team, Part part, String text) {
        for (Person member : team) {
            Path file = folder.file(RunFileNames.description(member, part));
            try {
                if (text.isBlank()) {
                    Files.deleteIfExists(file);
                } else {
                    AtomicFiles.store(file, folder.state("unfinished"), text.getBytes(UTF_8));
                }
            } catch (IOException e) {
                throw InputErrors.unusable(file, e);
            }
        }
    }

    private void replace(String name, String comment, @Nullable String text) {
        Path file = folder.file(name);
        if (Files.exists(file) && isEdited(file)) {
            return;
        }
        if (text == null) {
            UserFiles.discard(file);
        } else {
            folder.publish(
                    name,
                    comment + " "
                            + Message.of("course.adapter.stamp", checksum(text)).english() + "\n" + text);
        }
    }

    private List<Path> edited(String name, String ending) {
        return Files.isDirectory(folder.file(name))
                ? UserFiles.list(folder.file(name), ending).stream()
                        .filter(RunFiles::isEdited)
                        .toList()
                : List.of();
    }

    private static Optional<Person> named(String name, ClassList classList) {
        return classList.students().stream()
                .filter(student -> Stream.concat(
                                Stream.of(student.id(), student.fileName()), student.aliases().stream())
                        .anyMatch(name::equalsIgnoreCase))
                .min(Comparator.comparing(student -> !student.id().equals(name)));
    }

    private static boolean isEdited(Path file) {
        Matcher stamped = STAMPED.matcher(UserFiles.text(file, 1).replace("\r\n", "\n"));
        return !stamped.matches() || !stamped.group(1).equals(checksum(stamped.group(2)));
    }

    private static String checksum(String text) {
        return Digests.ofLines(text.strip()).substring(0, 8);
    }
}
