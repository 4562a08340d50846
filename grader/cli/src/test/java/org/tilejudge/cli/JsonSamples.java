package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.tilejudge.support.UserFiles;

/** Holds an answer to its released sample. With {@code -Dtilejudge.regenerate}, a sample that is missing is written. */
final class JsonSamples {
    private static final Path FOLDER = Path.of("../../testdata/released/json-1");

    private JsonSamples() {}

    /** Checks that no field is lost or of another kind. The work folder is left out of a new sample. */
    static void assertKept(String name, String answer, Path work) throws IOException {
        Path sample = FOLDER.resolve(name + ".json");
        if (System.getProperty("tilejudge.regenerate") != null && !Files.exists(sample)) {
            Files.writeString(
                    sample,
                    answer.replace(work.toString(), "work")
                            .replace(System.getProperty("java.home"), "jdk")
                            .replace(UserFiles.cache().toString(), "cache"));
        }
        ObjectMapper json = new ObjectMapper();
        Map<String, Set<JsonNodeType>> today = kinds(json.readTree(answer));
        kinds(json.readTree(sample.toFile())).forEach((path, released) -> {
            assertThat(today).as(name).containsKey(path);
            assertThat(released.isEmpty() || today.get(path).isEmpty() ? released : today.get(path))
                    .as(name + path)
                    .isEqualTo(released);
        });
    }

    private static Map<String, Set<JsonNodeType>> kinds(JsonNode root) {
        Map<String, Set<JsonNodeType>> kinds = new TreeMap<>();
        gather("", root, kinds);
        return kinds;
    }

    /** Whether a value is known, or a list of notes has any, may depend on the machine. */
    private static void gather(String path, JsonNode node, Map<String, Set<JsonNodeType>> kinds) {
        Set<JsonNodeType> own = kinds.computeIfAbsent(path, first -> new HashSet<>());
        if (!node.isNull()) {
            own.add(node.getNodeType());
        }
        node.propertyStream().forEach(field -> gather(path + "." + field.getKey(), field.getValue(), kinds));
        if (node.isArray()) {
            node.valueStream().filter(JsonNode::isObject).forEach(item -> gather(path + "[]", item, kinds));
        }
    }
}
