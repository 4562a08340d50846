package org.tilejudge.review.page;

import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.GradedWork;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.page.StudentPage;
import org.tilejudge.exercise.Part;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.YamlWriter;

/**
 * One student's files, results and marks.
 *
 * @param others the other markers who have this student open
 */
public record StudentScreen(StudentStatus status, GradedWork work, List<String> others) {
    private static final Pattern RUNNABLE =
            Pattern.compile("\\bvoid\\s+main\\s*\\(|\\bimplements\\b[^{]*\\b(Solver|Heuristic)\\b");

    Person student() {
        return status.student();
    }

    List<Person> team() {
        return status.page().grades().teamOf(student());
    }

    List<Attempt> attempts() {
        return course().classList().entryOf(student()).attempts();
    }

    FileList files() {
        return FileList.of(course().reader(), attempts(), work.attempt());
    }

    Optional<Attempt> chosenAttempt() {
        return course().chosenAttempt(course().classList().entryOf(student()));
    }

    List<Mark> judgedMarks() {
        return work.feedback().grade().marks().stream()
                .filter(mark ->
                        mark.part().isJudged() && status.page().selection().includes(mark.part()))
                .toList();
    }

    /** The first part that has lost points starts open, and so does any that waits for a decision. */
    boolean opensOn(Mark mark) {
        return (mark.points() == null && work.submission() != null)
                || judgedMarks().stream()
                        .filter(each ->
                                each.verdict() != null && !each.part().points().equals(each.points()))
                        .limit(1)
                        .anyMatch(mark::equals);
    }

    Content detail(Mark mark) {
        return StudentPage.part(
                course().assignment(), work.feedback(), mark, status.page().language());
    }

    /** Returns the classes that a part could run. One that is in several files is named by each of those. */
    List<String> runnable() {
        Map<String, List<String>> files = new TreeMap<>();
        work.sources().forEach((path, text) -> {
            JavaSource source = new JavaSource(text);
            if (RUNNABLE.matcher(source.code()).find()) {
                source.types()
                        .forEach(type -> files.computeIfAbsent(type, first -> new ArrayList<>())
                                .add(path));
            }
        });
        return files.entrySet().stream()
                .flatMap(type -> type.getValue().size() == 1 ? Stream.of(type.getKey()) : type.getValue().stream())
                .distinct()
                .toList();
    }

    String chosenClass(Part part) {
        return course().decisions()
                .of(student(), Decision.ClassChoice.class)
                .filter(choice -> choice.part().equals(part.id()))
                .map(Decision.ClassChoice::className)
                .findFirst()
                .orElse("");
    }

    /** Returns the description that the instructor has saved, if there is one. */
    Optional<String> ownRun(Part part) {
        return course().runs()
                .of(student())
                .map(runs -> runs.descriptions().get(part.id()))
                .map(file -> UserFiles.text(file, 1));
    }

    /** Returns the description to edit, if the part runs a program that could have one. */
    Optional<String> runText(Mark mark) {
        RunDescription run = mark.run();
        boolean waitsForOne = mark.points() == null
                && mark.part()
                        .judged()
                        .filter(judged -> judged.scored().question().hasListedTests())
                        .isPresent();
        return ownRun(mark.part())
                .or(() -> Optional.ofNullable(run).map(found -> YamlWriter.write(RunKeys.keys(found))))
                .or(() -> Optional.of(YamlWriter.write(Map.of("typed", List.of("<start>"))))
                        .filter(any -> waitsForOne));
    }

    private Course course() {
        return status.page().course();
    }
}
