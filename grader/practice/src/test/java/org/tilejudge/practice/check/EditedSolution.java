package org.tilejudge.practice.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.tilejudge.judge.Submission;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;

/** Reads the entries of the YAML files that make wrong solutions from right ones. */
final class EditedSolution {

    static final Path FOLDER = Path.of("src/test/resources");

    private EditedSolution() {}

    static Map<String, Yaml> entries(String file) {
        return Yaml.foreign(file, UserFiles.text(FOLDER.resolve(file), 1)).entries();
    }

    /** Makes an entry's edits, each of which must find its text. */
    static Submission of(String right, Yaml entry) {
        String source = right;
        for (Map.Entry<String, Yaml> edit :
                entry.find("edits").map(Yaml::entries).orElse(Map.of()).entrySet()) {
            assertThat(source).contains(edit.getKey());
            source = source.replace(edit.getKey(), edit.getValue().as(Function.identity()));
        }
        return Submission.ofSource("Solution.java", source);
    }
}
