package org.tilejudge.course.run;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.ShippedAssignments;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/** Finds the assignment and the sheets: those that the options name, or else those with the usual names. */
final class InstructorFiles {
    private static final List<String> SHEET_ENDINGS = List.of(".csv", ".xlsx");

    private final GradingOptions options;
    private final Optional<Path> assignment;
    private final List<Path> passedOver = new ArrayList<>();
    private final Optional<Path> roster;
    private final List<Path> marks;
    private final Optional<Path> late;

    /** Takes the downloads in which they may lie, the likeliest first. */
    InstructorFiles(GradingOptions options, List<Path> homes, ReportFolder folder) {
        GradingOptions.Sheets named = options.sheets();
        this.options = options;
        Optional<Path> typed = options.assignmentFile(homes);
        boolean ships = typed.filter(ShippedAssignments::isName).isPresent();
        this.assignment = typed.map(file -> ships
                ? ShippedAssignments.keptIn(folder.state("assignments"), file.toString())
                : ShippedAssignments.existing(file));
        List<Path> besideAssignment = ships
                ? homes
                : assignment.map(file -> file.resolveSibling("")).stream().toList();
        this.roster = Optional.ofNullable(named.roster())
                .or(() -> usual("roster", assignment.isPresent() ? besideAssignment : homes));
        this.marks = named.marks().isEmpty()
                ? usual("marks", besideAssignment).stream().toList()
                : named.marks();
        for (Path file : present("marks", besideAssignment)) {
            if (!passedOver.contains(file)
                    && marks.stream().noneMatch(used -> UserFiles.name(used).equals(UserFiles.name(file)))) {
                passedOver.add(file);
            }
        }
        this.late = Optional.ofNullable(named.late()).or(() -> usual("late", besideAssignment));
    }

    Optional<Path> assignment() {
        return assignment;
    }

    Optional<Path> roster() {
        return roster;
    }

    List<Path> marks() {
        return marks;
    }

    Optional<Path> late() {
        return late;
    }

    List<Notice> notices() {
        return passedOver.stream()
                .map(file -> new Notice(Notice.Kind.SETUP, null, Message.of("course.sheet.passed-over", file)))
                .toList();
    }

    /** Returns all that grading reads, but the downloads. */
    Set<Path> all(Assignment read) {
        ExerciseChoice problem = options.problem();
        return Stream.of(
                        read.files().stream(),
                        options.libraries().stream(),
                        Stream.ofNullable(options.run())
                                .filter(typed -> !RunKeys.isAuto(typed))
                                .map(UserFiles::of),
                        marks.stream(),
                        passedOver.stream(),
                        Stream.of(problem.folder(), roster, late).flatMap(Optional::stream),
                        Stream.of(options.sheets().canvas(), options.sheets().moodle(), problem.tests())
                                .filter(Objects::nonNull))
                .flatMap(paths -> paths)
                .map(path -> path.toAbsolutePath().normalize())
                .collect(toSet());
    }

    /** Returns the names of what the instructor keeps in a download, which are no students'. */
    Set<String> namesIn(Path download, Assignment read) {
        Path home = download.toAbsolutePath().normalize();
        Set<String> names = Stream.concat(
                        all(read).stream(),
                        Stream.of(options.out().toAbsolutePath().normalize()))
                .filter(path -> path.startsWith(home))
                .map(UserFiles::name)
                .collect(Collectors.toCollection(HashSet::new));
        if (Files.isDirectory(home)) {
            try (Stream<Path> entries = Files.list(home)) {
                entries.filter(ReportFolder::isOne).map(UserFiles::name).forEach(names::add);
            } catch (IOException e) {
                throw InputErrors.unusable(download, e);
            }
        }
        // Where nothing says what to grade by, an assignment within the download must not be passed over.
        if (assignment.isPresent() || options.problem().namesTests()) {
            names.add(AssignmentFile.USUAL_NAME);
        }
        return names;
    }

    private Optional<Path> usual(String stem, List<Path> folders) {
        for (Path folder : folders) {
            List<Path> found = present(stem, List.of(folder));
            if (!found.isEmpty()) {
                passedOver.addAll(found.subList(1, found.size()));
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    private static List<Path> present(String stem, List<Path> folders) {
        return folders.stream()
                .flatMap(folder -> SHEET_ENDINGS.stream().map(ending -> folder.resolve(stem + ending)))
                .filter(Files::exists)
                .toList();
    }
}
