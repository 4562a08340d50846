package org.tilejudge.support;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes what {@link Yaml#parse} reads. */
public final class YamlWriter {

    private static final YAMLMapper MAPPER = YAMLMapper.builder()
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .enable(YAMLGenerator.Feature.MINIMIZE_QUOTES, YAMLGenerator.Feature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private static final YAMLMapper QUOTING_MAPPER = YAMLMapper.builder()
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .build();

    private YamlWriter() {}

    /** Writes {@code schema: 1} and these keys, whose values are text, numbers or further maps. */
    public static String write(Map<String, ?> keys) {
        Map<String, Object> all = new LinkedHashMap<>(Map.of("schema", 1));
        all.putAll(keys);
        return write(MAPPER, all);
    }

    /** Writes the same below a line of comment. */
    public static String write(String comment, Map<String, ?> keys) {
        return "# " + comment + "\n" + write(keys);
    }

    /** Writes a file of somebody else's format. It has no schema, and all text is quoted, lest it be read as a date. */
    public static String writeForeign(Map<String, ?> keys) {
        return write(QUOTING_MAPPER, keys);
    }

    private static String write(YAMLMapper mapper, Map<String, ?> keys) {
        try {
            return mapper.writeValueAsString(keys);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns keys to append to a file that was written before, or nothing if there are none. */
    public static String further(Map<String, Object> keys) {
        return keys.isEmpty() ? "" : write(keys).replaceFirst("(?m)^schema: .*\\R", "");
    }
}
