package org.tilejudge.course.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.AtomicFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Our records as JSON, field by field. */
public final class StoredJson {
    /** For records whose shape is a versioned format. */
    public static final JsonMapper MAPPER = JudgeJson.MAPPER
            .rebuild()
            .addModule(JudgeJson.asText(Points.class, Points::parseSigned))
            .build();

    private static final int MOST_MIB = 64;

    private StoredJson() {}

    /**
     * Reads a file that has {@code "schema": 1}. Unlike a cached result, it can't be made again, so a fault is told.
     */
    static <T> Optional<T> read(Path file, Class<T> type) {
        return read(file, type, List.of());
    }

    /** Reads a file of any version so far. The first migration takes version 1 to 2, and so on. */
    static <T> Optional<T> read(Path file, Class<T> type, List<Consumer<JsonNode>> migrations) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            JsonNode tree = MAPPER.readTree(UserFiles.text(file, MOST_MIB));
            int version = tree.path("schema").asInt();
            if (version < 1 || version > migrations.size() + 1) {
                throw new InputException(Message.of("course.folder.newer", file, migrations.size() + 1));
            }
            migrations.stream().skip(version - 1L).forEach(migration -> migration.accept(tree));
            return Optional.of(MAPPER.reader()
                    .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                    .treeToValue(tree, type));
        } catch (JsonProcessingException e) {
            throw new InputException(
                    Message.of("course.folder.damaged", file, Texts.clip(e.getOriginalMessage(), 200)), e);
        }
    }

    /** Refuses to write what could not be read again. */
    static void write(ReportFolder out, Path file, Object value) {
        try {
            byte[] bytes = MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value);
            if (bytes.length > Size.mib(MOST_MIB).bytes()) {
                throw new InputException(Message.of("decision.file-full", file, MOST_MIB));
            }
            AtomicFiles.store(file, out.state("unfinished"), bytes);
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }
}
