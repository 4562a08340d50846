package org.tilejudge.support;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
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
            throw schema.fault(Message.of("support.yaml.newer"));
        }
        root.children.remove("schema");
        return root.only(keys);
    }

    /** Reads a file of somebody else's format, which may be empty. */
    public static Yaml foreign(String file, String text) {
        try (JsonParser parser = new YAMLFactory().createParser(text)) {
            if (parser.nextToken() == null) {
                return new Yaml(file, 1, "", null);
            }
            if (parser.currentToken() != JsonToken.START_OBJECT) {
                throw new InputException(Message.of("support.yaml.no-mapping").at(file));
            }
            return read(file, "", 1, parser);
        } catch (JsonProcessingException e) {
            if (e.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
                throw new InputException(
                        Message.verbatim(yaml.getProblem())
                                .at(file + ":" + (yaml.getProblemMark().getLine() + 1)),
                        e);
            }
            throw new InputException(
                    Message.of("support.yaml.unreadable", e.getOriginalMessage())
                            .at(file),
                    e);
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }

    /** Refuses any key but these. */
    public Yaml only(String... keys) {
        for (Yaml child : entries().values()) {
            if (!List.of(keys).contains(child.key)) {
                throw new InputException(InputErrors.unknown(Message.of("support.kind.key"), child.key, List.of(keys))
                        .reason()
                        .at(child.place()));
            }
        }
        return this;
    }

    /** Returns the value of a key that must be there. */
    public Yaml get(String name) {
        return find(name).orElseThrow(() -> fault(Message.of("support.yaml.key-missing", name)));
    }

    /** Returns the value of a key that may be left out. */
    public Optional<Yaml> find(String name) {
        return Optional.ofNullable(entries().get(name));
    }

    /** Returns a mapping's values by key, or a list's by position from 1. */
    public Map<String, Yaml> entries() {
        if (scalar != null) {
            throw fault(Message.of("support.yaml.no-children"));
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
            throw fault(Message.of("support.yaml.no-scalar"));
        }
        try {
            return converter.apply(scalar);
        } catch (IllegalArgumentException e) {
            throw fault(Message.reasonOf(e));
        }
    }

    /** Converts the single value of a key that may be left out. */
    public <T> Optional<T> value(String name, Function<String, T> converter) {
        return find(name).map(value -> value.as(converter));
    }

    /** Returns the constant that a key names, or the usual one if the key is left out. */
    public <E extends Enum<E>> E choice(String name, E usual) {
        return find(name)
                .map(value -> value.choice(usual.getDeclaringClass().getEnumConstants()))
                .orElse(usual);
    }

    /** Returns the constant that this value names. */
    public <E extends Enum<E>> E choice(E[] constants) {
        return as(word -> Texts.choice(word, constants));
    }

    /** Returns a complaint about this value. */
    public InputException fault(Message reason) {
        return new InputException((key.isEmpty() ? reason : reason.at(key)).at(place()));
    }

    private String place() {
        return file + ":" + line;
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
                throw child.fault(Message.of("support.yaml.key-twice"));
            }
        }
        return parent;
    }
}
