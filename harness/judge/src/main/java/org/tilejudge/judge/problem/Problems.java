package org.tilejudge.judge.problem;

import static org.tilejudge.judge.internal.StableCalls.asPromised;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/** Reads problems. Whatever is wrong with one is a {@link BadInputException} that names the file and line. */
public final class Problems {

    private static final String SHIPPED = "org/tilejudge/problems";

    private Problems() {}

    /** Returns the ids of the problems that ship. */
    public static List<String> ids() {
        return BundledFiles.names(SHIPPED).stream()
                .filter(path -> path.endsWith("/" + ProblemFile.NAME))
                .map(path -> path.substring(0, path.indexOf('/')))
                .toList();
    }

    /** Returns a problem that ships. */
    public static Problem named(String id) {
        return ProblemFile.read(id, new ProblemFolder.Shipped(shipped(id)));
    }

    /** Returns all files of a problem that ships, by their paths in its folder. */
    public static SortedMap<String, byte[]> files(String id) {
        return BundledFiles.files(shipped(id));
    }

    /** Reads a folder of ours, a Kattis problem package, or a flat folder of {@code .in} and {@code .out} files. */
    public static Problem read(Path path) {
        return asPromised(() -> readFolder(path));
    }

    private static Problem readFolder(Path path) {
        if (Files.isRegularFile(path)) {
            throw BadInputException.of(Message.of("problem.not-a-folder", path));
        }
        String id = UserFiles.name(path);
        ProblemFolder.OnDisk folder = new ProblemFolder.OnDisk(UserFiles.existing(path));
        if (!folder.names().contains(ProblemFile.NAME)) {
            if (folder.names().stream()
                    .noneMatch(name -> name.toLowerCase(Locale.ROOT).endsWith(".in"))) {
                throw BadInputException.of(Message.of("problem.empty-folder", folder.place(ProblemFile.NAME)));
            }
            Question question = new Question.Tokens(List.of());
            return Problem.of(id, id, question, Limits.DEFAULT, TestFiles.read(folder, question));
        }
        boolean foreign = folder.folders().contains("data") && !folder.folders().contains("tests");
        return foreign ? KattisPackage.read(id, folder) : ProblemFile.read(id, folder);
    }

    /** Returns a shipped problem's statement in Markdown, in this language if it has that. */
    public static String statement(String id, Locale language) {
        return statement(new ProblemFolder.Shipped(shipped(id)), language).orElseThrow();
    }

    /** Returns a shipped problem's title in this language if it has that, which is the heading of its statement. */
    public static String title(String id, Locale language) {
        return statement(id, language).lines().findFirst().orElseThrow().replaceFirst("^# ", "");
    }

    /** Returns the statement in a problem's folder, if it has one in Markdown. */
    public static Optional<String> statement(Path folder, Locale language) {
        return asPromised(() -> statement(new ProblemFolder.OnDisk(folder), language));
    }

    /** Returns the folder that a typed problem names, or nothing if it is an id. */
    public static Optional<Path> folder(String typed, Path base) {
        Path path = asPromised(() -> UserFiles.of(typed));
        boolean isPath = path.getParent() != null || (Files.exists(base.resolve(path)) && !ids().contains(typed));
        return isPath ? Optional.of(base.resolve(path)) : Optional.empty();
    }

    /** Returns the problem with a folder's {@code *.in} files as its tests, all of one weight. */
    public static Problem withTests(Problem problem, Path folder) {
        return asPromised(() -> problem.withTests(
                TestFiles.read(new ProblemFolder.OnDisk(UserFiles.existing(folder)), problem.question())));
    }

    private static Optional<String> statement(ProblemFolder folder, Locale language) {
        return Stream.of("statement." + language.toLanguageTag() + ".md", "statement.md")
                .filter(folder.names()::contains)
                .findFirst()
                .map(folder::text);
    }

    private static String shipped(String id) {
        List<String> ids = ids();
        if (!ids.contains(id)) {
            throw BadInputException.of(InputErrors.unknown(Message.of("problem.kind"), id, ids));
        }
        return SHIPPED + "/" + id;
    }
}
