package org.tilejudge.judge.internal.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.BadInputException;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * A value in a YAML file that knows its line, so that every complaint can name it. Scalars stay text: 012345678 is a
 * board.
 */
public final class Yaml {

    private final String file;
    private final int line;
    private final String key;
    private final @Nullable String scalar;
    private final Map<String, Yaml> children = new LinkedHashMap<>();

    private Yaml(String file, int line, String key, @Nullable String scalar) {
        this.file = file;
        this.line = line;
        this.key = key;
        this.scalar = scalar;
    }

    /** Reads a file whose {@code schema} must be 1, and whose other keys must be among these. */
    public static Yaml parse(String file, String text, String... keys) {
        Yaml root = foreign(file, text);
        Yaml schema = root.get("schema");
        if (schema.as(Texts::integer) != 1) {
            throw schema.fault("this tilejudge reads schema 1; get a newer one");
        }
        root.children.remove("schema");
        return root.only(keys);
    }

    /** Writes text as a single value. */
    public static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** Reads a file of somebody else's format, which may be empty. */
    public static Yaml foreign(String file, String text) {
        try (JsonParser parser = new YAMLFactory().createParser(text)) {
            if (parser.nextToken() == null) {
                return new Yaml(file, 1, "", null);
            }
            if (parser.currentToken() != JsonToken.START_OBJECT) {
                throw new BadInputException(file + ": expected lines of key: value");
            }
            return read(file, "", 1, parser);
        } catch (JsonProcessingException e) {
            if (e.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
                throw new BadInputException(
                        file + ":" + (yaml.getProblemMark().getLine() + 1) + ": " + yaml.getProblem(), e);
            }
            throw new BadInputException(file + ": " + e.getOriginalMessage() + "; save it as YAML in UTF-8", e);
        } catch (IOException e) {
            throw BadInputException.unusable(file, e);
        }
    }

    /** Refuses any key but these. */
    public Yaml only(String... keys) {
        for (Yaml child : entries().values()) {
            if (!List.of(keys).contains(child.key)) {
                throw new BadInputException(child.place()
                        + BadInputException.unknown("key", child.key, List.of(keys))
                                .getMessage());
            }
        }
        return this;
    }

    /** Returns the value of a key that must be there. */
    public Yaml get(String name) {
        return find(name).orElseThrow(() -> fault("the key '" + name + "' is missing"));
    }

    /** Returns the value of a key that may be left out. */
    public Optional<Yaml> find(String name) {
        return Optional.ofNullable(entries().get(name));
    }

    /** Returns a mapping's values by key, or a list's by position from 1. */
    public Map<String, Yaml> entries() {
        if (scalar != null) {
            throw fault("expected indented lines of key: value");
        }
        return Collections.unmodifiableMap(children);
    }

    /** Tells a single value from a list or a mapping. */
    public boolean isSingle() {
        return scalar != null;
    }

    /** Converts a single value. The converter's complaint gets this value's place. */
    public <T> T as(Function<String, T> converter) {
        if (scalar == null) {
            throw fault("expected a single value");
        }
        try {
            return converter.apply(scalar);
        } catch (IllegalArgumentException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the constant that this value names. */
    public <E extends Enum<E>> E choice(E[] constants) {
        return as(word -> Texts.constant("choice", word, constants));
    }

    /** Returns a complaint about this value. */
    public BadInputException fault(String message) {
        return new BadInputException(place() + (key.isEmpty() ? "" : key + ": ") + message);
    }

    private String place() {
        return file + ":" + line + ": ";
    }

    private static Yaml read(String file, String key, int line, JsonParser parser) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            return new Yaml(file, line, key, parser.getText());
        }
        Yaml parent = new Yaml(file, line, key, null);
        while (!parser.nextToken().isStructEnd()) {
            int at = parser.currentTokenLocation().getLineNr();
            String name = Integer.toString(parent.children.size() + 1);
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                name = parser.getText();
                parser.nextToken();
            }
            Yaml child = read(file, name, at, parser);
            if (parent.children.put(name, child) != null) {
                throw child.fault("this key is given twice");
            }
        }
        return parent;
    }
}
