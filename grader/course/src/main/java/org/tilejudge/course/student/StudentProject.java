package org.tilejudge.course.student;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilejudge.api.Solver;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Release;
import org.tilejudge.support.UserFiles;

/**
 * What {@code init} writes.
 *
 * @param toWrite the sources that are the student's to fill in
 * @param handouts the files that were copied from beside the assignment
 * @param warnings what the assignment's author should hear
 */
public record StudentProject(
        SortedMap<String, byte[]> files, List<String> toWrite, List<String> handouts, List<Message> warnings) {
    static final String TEMPLATE = "org/tilejudge/template/project";

    private static final String LAUNCHERS = "org/tilejudge/template/launchers";
    private static final String SOLVER = "src/main/java/solver/MySolver.java";
    private static final String SOLVERS = "src/main/resources/META-INF/services/" + Solver.class.getName();

    /** Returns the plain template. */
    public static StudentProject plain(Language language) {
        return new StudentProject(
                template(new ProjectComments(language), language), List.of(SOLVER), List.of(), List.of());
    }

    /** Returns the sources that the plain template gives a student to work on. */
    public static Map<String, String> plainSources() {
        Map<String, String> sources = new TreeMap<>();
        BundledFiles.files(TEMPLATE + "/src/main/java/solver")
                .forEach((path, bytes) -> sources.put(path, new String(bytes, UTF_8)));
        return sources;
    }

    /** Returns the template with an assignment's classes, public tests, given code and handout. */
    public static StudentProject of(Assignment whole, Language language) {
        Assignment open = whole.publicView();
        ProjectComments comments = new ProjectComments(language);
        SortedMap<String, byte[]> files = template(comments, language);
        files.keySet().removeIf(name -> name.contains("/MySolver"));
        files.putAll(PublicAssignment.files(open, comments));
        Map<String, String> texts = new TreeMap<>();
        Stream.of(whole.materials().stubs(), whole.starter(), whole.provided().sources())
                .forEach(given -> given.forEach(
                        (path, text) -> texts.put(ProjectWiring.placeOf("src/main/java/", path, text), text)));
        List<Stub> stubs = whole.parts().stream()
                .flatMap(part -> Stub.of(part).stream())
                .filter(stub -> !stub.isAmong(whole.provided().sources()))
                .toList();
        for (Stub stub : stubs) {
            texts.putIfAbsent(stub.path(), stub.source(comments));
            stub.test(open.part(stub.part().id()), comments)
                    .ifPresent(test -> texts.putIfAbsent(stub.testPath(), test));
        }
        texts.put(
                SOLVERS,
                comments.translate("# Every Solver of yours, one full class name a line.\n")
                        + stubs.stream()
                                .filter(stub -> stub.kind() == Stub.Kind.SOLVER)
                                .map(stub -> stub.className() + "\n")
                                .distinct()
                                .collect(joining()));
        texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        ProjectWiring.complete(files, whole, !stubs.isEmpty(), language);
        Map<String, byte[]> handouts = handouts(whole.files().get(0));
        files.putAll(handouts);
        Stream<String> ofApis = whole.materials().stubs().entrySet().stream()
                .map(stub -> ProjectWiring.placeOf("src/main/java/", stub.getKey(), stub.getValue()));
        return new StudentProject(
                files,
                Stream.concat(ofApis, stubs.stream().map(Stub::path)).distinct().toList(),
                List.copyOf(handouts.keySet()),
                whole.warnings());
    }

    /** Returns this project with our jar and its launchers, which git, {@code pack} and the judge pass over. */
    public StudentProject carrying(Path jar, Language language) {
        SortedMap<String, byte[]> all = new TreeMap<>(files);
        try {
            all.put(Release.JAR, Files.readAllBytes(jar));
        } catch (IOException e) {
            throw InputErrors.unusable(jar, e);
        }
        all.putAll(BundledFiles.files(LAUNCHERS));
        all.computeIfPresent(ProjectReadme.NAME, (name, readme) -> ProjectReadme.withLaunchers(readme, language));
        return new StudentProject(all, toWrite, handouts, warnings);
    }

    private static SortedMap<String, byte[]> template(ProjectComments comments, Language language) {
        SortedMap<String, byte[]> files = BundledFiles.files(TEMPLATE);
        files.replaceAll((name, content) -> comments.translate(content));
        files.put(ProjectReadme.NAME, ProjectReadme.ofTemplate(language));
        return files;
    }

    private static Map<String, byte[]> handouts(Path assignmentFile) {
        Path folder = requireNonNull(assignmentFile.toAbsolutePath().getParent());
        Map<String, byte[]> found = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[hH]andout.*")) {
            for (Path file : files) {
                if (Files.isRegularFile(file)) {
                    found.put(UserFiles.name(file), Files.readAllBytes(file));
                }
            }
        } catch (IOException e) {
            throw InputErrors.unusable(folder, e);
        }
        return found;
    }
}
