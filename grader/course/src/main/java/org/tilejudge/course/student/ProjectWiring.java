package org.tilejudge.course.student;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.JavaPartReader;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.message.Language;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.JavaSource;

/** Makes {@code mvn test} run an assignment's public unit tests, with its libraries and the kit. */
final class ProjectWiring {
    private static final String KIT_SOURCES = "org/tilejudge/template/kit";

    private static final String TESTS = "src/test/java/";
    private static final String END_OF_DEPENDENCIES = "  </dependencies>";
    private static final String SUREFIRE_SETTING = "<trimStackTrace>true</trimStackTrace>";

    /** The kit measures objects through their fields. */
    private static final String FOR_THE_KIT = "\n          <argLine>--add-opens=java.base/java.lang=ALL-UNNAMED"
            + " --add-opens=java.base/java.util=ALL-UNNAMED</argLine>";

    private ProjectWiring() {}

    /** Returns where Maven expects a source, below this root. */
    static String placeOf(String root, String path, String source) {
        return root + new JavaSource(source).packagePrefix().replace('.', '/') + FilenameUtils.getName(path);
    }

    static void complete(Map<String, byte[]> files, Assignment whole, boolean usesOurApi, Language language) {
        if (whole.parts().stream().flatMap(part -> part.judged().stream()).anyMatch(Exercise.Judged::hasOwnApi)) {
            files.keySet()
                    .removeIf(name -> name.contains("org/tilejudge/rules/")
                            || name.endsWith("/StructureTest.java")
                            || (!usesOurApi
                                    && (name.contains("org/tilejudge/api/") || name.contains("META-INF/services/"))));
            files.put(ProjectReadme.NAME, ProjectReadme.ofOwnApi(language));
        }
        List<Submission> tests = whole.publicView().parts().stream()
                .flatMap(part -> part.judged().stream())
                .flatMap(judged -> judged.scored().question() instanceof Question.UnitTests asked
                        ? Stream.of(asked.tests())
                        : Stream.empty())
                .toList();
        for (Submission each : tests) {
            each.sources().forEach((path, text) -> files.put(placeOf(TESTS, path, text), text.getBytes(UTF_8)));
            each.files().forEach((path, bytes) -> files.put("src/test/resources/" + path, Bytes.of(bytes)));
        }
        String pom = new String(requireNonNull(files.get("pom.xml")), UTF_8);
        if (tests.stream()
                .flatMap(each -> each.sources().values().stream())
                .anyMatch(text -> text.contains(JavaPartReader.KIT))) {
            BundledFiles.files(KIT_SOURCES).forEach((path, bytes) -> files.put(TESTS + path, bytes));
            pom = pom.replace(SUREFIRE_SETTING, SUREFIRE_SETTING + FOR_THE_KIT);
        }
        String jars = Libraries.inFolder(whole.provided().libraries()).keySet().stream()
                .map(ProjectWiring::dependency)
                .collect(joining());
        files.put(
                "pom.xml",
                pom.replace(END_OF_DEPENDENCIES, jars + END_OF_DEPENDENCIES).getBytes(UTF_8));
    }

    /** The path has only letters, digits, dots, hyphens and underscores, so it needs no escaping. */
    private static String dependency(String path) {
        return new String(BundledFiles.read("org/tilejudge/course/student/texts/library.xml"), UTF_8)
                .replace("@NAME@", FilenameUtils.getBaseName(path))
                .replace("@PATH@", path);
    }
}
