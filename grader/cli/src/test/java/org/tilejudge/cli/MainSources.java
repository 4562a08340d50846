package org.tilejudge.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.tilejudge.support.UserFiles;

/** The product's own sources, for tests that hold all of them to a rule. */
final class MainSources {

    private static final Path ROOT = Path.of("../..");

    private MainSources() {}

    /** Returns the text of each class and template. The benchmarks are no part of the product. */
    static Map<Path, String> texts() {
        Map<Path, String> texts = new TreeMap<>();
        files("(java|jte)/.*").forEach(file -> texts.put(file, UserFiles.text(file, 1)));
        return texts;
    }

    /** Returns the files whose path below a module's {@code src/main} fits a pattern. */
    static List<Path> files(String pattern) {
        return Stream.of("harness", "grader", "reference-solutions")
                .flatMap(folder -> FileUtils.listFiles(ROOT.resolve(folder).toFile(), null, true).stream())
                .map(File::toPath)
                .filter(file -> {
                    String path = file.toString().replace('\\', '/');
                    return path.matches(".*/src/main/" + pattern)
                            && !path.contains("/bench/")
                            && !path.contains("/target/");
                })
                .toList();
    }
}
