package org.tilejudge.course.assignment;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/**
 * What is asked, and what it is worth.
 *
 * @param files the files and folders that it was read from, its own first
 * @param remarks what its author should hear of the file
 */
public record Assignment(
        String title, List<Part> parts, Policy policy, List<Path> files, List<Message> remarks, Materials materials) {

    /**
     * Returns the assignment of a class that has only a problem: one part of 100 points, scored as {@code judge} does.
     */
    public static Assignment of(Exercise.Judged exercise) {
        Problem problem = exercise.scored();
        return new Assignment(
                problem.title(),
                List.of(new Part(problem.id(), problem.title(), Points.HUNDRED, exercise)),
                Policy.of(SubmissionRules.USUAL),
                List.of(),
                List.of(),
                Materials.NONE);
    }

    /** Returns its title for a reader, which is translated if it is just a shipped problem's. */
    public String titleIn(Language language) {
        return parts.size() == 1 && parts.get(0).title().equals(title)
                ? parts.get(0).titleIn(language)
                : title;
    }

    /** Returns the most that can be earned. */
    public Points points() {
        return Points.sum(parts.stream().map(Part::points));
    }

    /** Returns the sources that every student was given, by path. */
    public Map<String, String> starter() {
        return policy.rules().starter();
    }

    /** Returns the part with this id. */
    public Part part(String id) {
        return parts.stream()
                .filter(part -> part.id().equals(id))
                .findFirst()
                .orElseThrow(() -> InputErrors.unknown(
                        Message.of("course.kind.part"),
                        id,
                        parts.stream().map(Part::id).toList()));
    }

    /** Returns the libraries and sources that any of its parts provides. */
    public ProvidedCode provided() {
        return parts.stream()
                .flatMap(part -> part.judged().stream())
                .map(judged -> judged.scored().provided())
                .reduce(ProvidedCode.NONE, ProvidedCode::and);
    }

    /** Returns all sources that students were given, the stubs and the provided ones too. */
    public Map<String, String> givenSources() {
        Map<String, String> given = new TreeMap<>(starter());
        materials.stubs().forEach((path, text) -> given.put("stubs/" + path, text));
        provided().sources().forEach((path, text) -> given.put("provided/" + path, text));
        return given;
    }

    /** Returns the package that submissions may import and no library has, if there is one. */
    public Optional<String> missingPackage() {
        return Optional.ofNullable(materials.libraryPackage());
    }

    /** Returns what its author should hear. */
    public List<Message> warnings() {
        return Stream.concat(remarks.stream(), missingPackage().map(name -> libraryAdvice()).stream())
                .toList();
    }

    /** Says what to do about the {@link #missingPackage}. */
    public Message libraryAdvice() {
        return Message.of("course.assignment.no-library", missingPackage().orElseThrow());
    }

    /** Returns this assignment with further libraries or sources for every part. */
    public Assignment providing(ProvidedCode more) {
        boolean isMissing = missingPackage()
                .filter(name -> Libraries.classes(more.libraries()).keySet().stream()
                        .noneMatch(type -> type.startsWith(name + ".")))
                .isPresent();
        return new Assignment(
                title,
                parts.stream()
                        .map(part -> part.with(judged -> judged.providing(more)))
                        .toList(),
                policy,
                files,
                remarks,
                isMissing
                        ? materials
                        : new Materials(materials.solution(), materials.stubs(), null, materials.adapters()));
    }

    /** Returns this assignment with a way to call programs, in each part that runs one on listed tests. */
    public Assignment running(RunMode mode) {
        Predicate<Exercise.Judged> runsAProgram =
                judged -> judged.scored().question().hasListedTests();
        if (parts.stream().flatMap(part -> part.judged().stream()).noneMatch(runsAProgram)) {
            throw new InputException(Message.of("course.assignment.runs-no-program"));
        }
        return with(parts.stream()
                .map(part -> part.with(judged -> runsAProgram.test(judged) ? judged.running(mode) : judged))
                .toList());
    }

    /** Returns this assignment without the parts that a person marks. */
    public Assignment automatic() {
        return with(parts.stream().filter(part -> part.isJudged()).toList());
    }

    /** Returns this assignment for somebody who may see all its tests. */
    public Assignment revealed() {
        return with(
                parts.stream().map(part -> part.with(Exercise.Judged::revealed)).toList());
    }

    /** Returns this assignment with other parts. */
    public Assignment with(List<Part> others) {
        return new Assignment(title, others, policy, files, remarks, materials);
    }

    /** Returns this assignment with hints turned off. */
    public Assignment withoutHints() {
        return new Assignment(
                title,
                parts,
                new Policy(policy.rules(), policy.deadline(), policy.attempts(), Policy.Hints.OFF),
                files,
                remarks,
                materials);
    }

    /**
     * Returns what a student may have: public tests in place of hidden ones, and parts that have none left to a person.
     */
    public Assignment publicView() {
        return new Assignment(
                title,
                parts.stream().map(Part::publicView).toList(),
                policy,
                files,
                List.of(),
                new Materials(null, materials.stubs(), materials.libraryPackage(), List.of()));
    }

    /** Returns the parts that a person marks. */
    public List<Part> manualParts() {
        return parts.stream().filter(part -> !part.isJudged()).toList();
    }
}
