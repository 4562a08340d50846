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
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Our records as JSON, field by field. */
public final class StoredJson {
    /** For records whose shape is a versioned format. */
    public static final JsonMapper MAPPER = JudgeJson.MAPPER
            .rebuild()
            .addModule(JudgeJson.asText(Points.class, Points::parse))
            .build();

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
            JsonNode tree = MAPPER.readTree(UserFiles.text(file, 32));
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

    static void write(ReportFolder out, Path file, Object value) {
        try {
            out.replace(file, MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value));
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }
}
