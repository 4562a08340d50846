package org.tilejudge.course.student;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.Texts;

/** The class that a part asks for, as yet unwritten, and a JUnit test of it. */
record Stub(Part part, String packageName, String name, Kind kind) {
    private static final String TEXTS = "org/tilejudge/course/student/texts/";
    private static final String ROOT_PACKAGE = "solver";
    private static final int MOST_BOARDS = 20;

    enum Kind {
        SOLVER("MySolver"),
        HEURISTIC("MyHeuristic"),
        PROGRAM("Main");

        private final String usualName;

        Kind(String usualName) {
            this.usualName = usualName;
        }
    }

    static Optional<Stub> of(Part part) {
        return part.judged()
                .filter(judged -> !judged.hasOwnApi())
                .map(judged -> of(
                        part,
                        judged.className(),
                        judged.scored().run() == null ? kind(judged.scored().question()) : Kind.PROGRAM));
    }

    private static Kind kind(Question question) {
        if (question instanceof Question.Estimates) {
            return Kind.HEURISTIC;
        }
        return question.boardFormat().isPresent() ? Kind.SOLVER : Kind.PROGRAM;
    }

    private static Stub of(Part part, @Nullable String asked, Kind kind) {
        String name = requireNonNullElse(asked, kind.usualName);
        int dot = name.lastIndexOf('.');
        return new Stub(part, dot < 0 ? ROOT_PACKAGE : name.substring(0, dot), name.substring(dot + 1), kind);
    }

    /** Tells whether a class of its name is among these sources, as a provided driver is. */
    boolean isAmong(Map<String, String> sources) {
        return sources.values().stream()
                .flatMap(text -> new JavaSource(text).types().stream())
                .anyMatch(type -> ("." + type).endsWith("." + name));
    }

    String className() {
        return packageName + "." + name;
    }

    String path() {
        return "src/main/java/" + className().replace('.', '/') + ".java";
    }

    String source(ProjectComments comments) {
        return filled(Texts.word(kind), comments);
    }

    String testPath() {
        return "src/test/java/" + className().replace('.', '/') + "Test.java";
    }

    /** Returns a test of the public boards. A program has none, since it is judged by what it prints. */
    Optional<String> test(Part open, ProjectComments comments) {
        return testMethods(open)
                .map(methods -> filled(Texts.word(kind) + "-test", comments)
                        .replace(
                                "@TESTS@", methods.distinct().limit(MOST_BOARDS).collect(joining("\n"))));
    }

    private Optional<Stream<String>> testMethods(Part open) {
        if (open.exercise() instanceof Exercise.Judged judged
                && judged.scored().question() instanceof Question.Estimates asked) {
            Board goal = asked.goal();
            Heuristic wanted = LoadedReferences.heuristic(asked.reference());
            boolean same = asked.aim() == Question.Estimates.Aim.SAME_VALUES;
            return Optional.of(IntStream.rangeClosed(1, 4).mapToObj(quarter -> {
                int distance = quarter * ShortestPaths.farthest(goal) / 4;
                Board board = ShortestPaths.sample(goal, distance, 1, 1).get(0);
                int most = same ? wanted.estimate(board, goal) : distance;
                return method(new Puzzle(board, goal), (same ? most : 0) + ", " + most);
            }));
        }
        if (!(kind == Kind.SOLVER
                && open.exercise() instanceof Exercise.Judged exercise
                && exercise.scored().question() instanceof Question.Puzzles asked)) {
            return Optional.empty();
        }
        return Optional.of(exercise.scored().tests().stream()
                .flatMap(test -> asked.format().readInput(test.input()).stream())
                .map(puzzle -> method(puzzle, allowed(exercise, puzzle))));
    }

    /** Maven shows the cases of a parameterized test only by their numbers, so each board has a method. */
    private static String method(Puzzle puzzle, String figures) {
        return """
                    @Test
                    void from%sTo%s() {
                        check("%s", "%s", %s);
                    }
                """.formatted(inAName(puzzle.start()), inAName(puzzle.goal()), puzzle.start(), puzzle.goal(), figures);
    }

    private static String inAName(Board board) {
        return Layout.compact(board).replaceAll("\\D", "_");
    }

    /** Returns the most moves that earn full marks, -1 if there is no path, or {@code null} if any number does. */
    private static String allowed(Exercise.Judged exercise, Puzzle puzzle) {
        OptionalInt fewest = ShortestPaths.distance(puzzle);
        if (fewest.isPresent() && exercise.scoring() instanceof Scoring.Match match) {
            return Integer.toString(LoadedReferences.moves(match.reference(), List.of(puzzle)));
        }
        return fewest.isPresent() && exercise.scored().puzzles().wants() == Problem.Wants.ANY
                ? "null"
                : Integer.toString(fewest.orElse(-1));
    }

    private String filled(String text, ProjectComments comments) {
        return comments.translate(new String(BundledFiles.read(TEXTS + text + ".java.txt"), UTF_8))
                .replace("@PACKAGE@", packageName)
                .replace("@NAME@", name)
                .replace("@PART@", part.id())
                .replace("@STUB@", Reasons.STUB);
    }
}
