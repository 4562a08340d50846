package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.UserFiles;

/**
 * What the instructor has written to run one student's code.
 *
 * @param descriptions files of run descriptions, by the ids of their parts
 * @param classes the classes that were chosen to run, by the ids of their parts
 * @param adapter the source of a {@code Solver} or a program that calls the student's code, or {@code null}
 */
public record OwnRuns(
        Map<String, Path> descriptions,
        Map<String, String> classes,
        @Nullable Path adapter) {
    /** Nothing. */
    public static final OwnRuns NONE = new OwnRuns(Map.of(), Map.of(), null);

    /** Returns these with other chosen classes. */
    public OwnRuns with(Map<String, String> chosen) {
        return new OwnRuns(descriptions, chosen, adapter);
    }

    /** Tells whether the instructor has had a hand in how a part is run. */
    boolean bearsOn(Part part) {
        return adapter != null || descriptions.containsKey(part.id()) || classes.containsKey(part.id());
    }

    /** Returns a part's exercise as it is put to this student, and refuses a file that can't be used. */
    Exercise.Judged applyTo(Part part, Exercise.Judged exercise) {
        Exercise.Judged adapted = adapterClass(part, exercise)
                .map(name -> exercise.providing(
                                new ProvidedCode(List.of(), Map.of(UserFiles.name(requireNonNull(adapter)), source())))
                        .running(new RunMode.Auto(null))
                        .forClass(name))
                .orElse(exercise);
        Path file = descriptions.get(part.id());
        Exercise.Judged described = file == null ? adapted : adapted.running(RunKeys.read(file));
        String chosen = classes.get(part.id());
        return chosen == null ? described : described.forClass(chosen);
    }

    /**
     * Returns the adapter's class that has the name of the part or of the part's class, or else its first. A part
     * that asks for a class by name, and has no {@code run}, takes no other.
     */
    Optional<String> adapterClass(Part part, Exercise.Judged exercise) {
        if (adapter == null || !(exercise.scored().question() instanceof Question.Puzzles)) {
            return Optional.empty();
        }
        List<String> types = new JavaSource(source()).types();
        if (types.isEmpty()) {
            throw new InputException(Message.of("course.adapter.empty", adapter));
        }
        return types.stream()
                .filter(type -> Stream.of(part.id(), exercise.className())
                        .anyMatch(name ->
                                ("." + type).toLowerCase(Locale.ROOT).endsWith(("." + name).toLowerCase(Locale.ROOT))))
                .findFirst()
                .or(() -> Optional.of(types.get(0))
                        .filter(first -> exercise.className() == null
                                || exercise.scored().run() != null));
    }

    private String source() {
        return UserFiles.text(requireNonNull(adapter), 1);
    }
}
