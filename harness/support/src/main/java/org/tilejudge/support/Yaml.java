package org.tilejudge.support;

import java.io.StringReader;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * A value in a YAML file that knows its line, so that every complaint can name it. Scalars stay text: 012345678 is a
 * board.
 */
public final class Yaml {

    private static final int MOST_ALIASES = 1000;

    /** Text that is copied from a web page has no-break spaces in its indents and after its keys. */
    private static final Pattern PASTED_SPACE = Pattern.compile("(?m)(?<=^[ \u00a0]{0,40}(?:[\\w-]{1,40}:)?)\u00a0");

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
        LoaderOptions options = new LoaderOptions();
        options.setMergeOnCompose(true);
        options.setMaxAliasesForCollections(MOST_ALIASES);
        try {
            Iterator<Node> documents = new org.yaml.snakeyaml.Yaml(options)
                    .composeAll(new StringReader(PASTED_SPACE.matcher(text).replaceAll(" ")))
                    .iterator();
            if (!documents.hasNext()) {
                return new Yaml(file, 1, "", null);
            }
            if (!(documents.next() instanceof MappingNode root)) {
                throw new InputException(Message.of("support.yaml.no-mapping").at(file));
            }
            return new Expansion(file).read("", 1, root, 0);
        } catch (YAMLException e) {
            if (e instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
                throw new InputException(
                        Message.verbatim(marked.getProblem())
                                .at(file + ":" + (marked.getProblemMark().getLine() + 1)),
                        e);
            }
            throw new InputException(
                    Message.of("support.yaml.unreadable", Message.reasonOf(e)).at(file), e);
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

    /** Returns a list's values, or else a single value as a list of one. */
    public List<Yaml> items() {
        return isSingle() ? List.of(this) : List.copyOf(children.values());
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

    /** Copies a document's nodes, with each alias spelled out. A few aliases of aliases could stand for billions. */
    private static final class Expansion {
        private static final int MOST_VALUES = 1_000_000;
        private static final int MOST_DEPTH = 100;

        private final String file;
        private int values;

        Expansion(String file) {
            this.file = file;
        }

        Yaml read(String key, int line, Node node, int depth) {
            Yaml value = new Yaml(file, line, key, node instanceof ScalarNode single ? single.getValue() : null);
            if (++values > MOST_VALUES || depth > MOST_DEPTH) {
                throw value.fault(Message.of("support.yaml.endless"));
            }
            if (node instanceof SequenceNode list) {
                for (Node item : list.getValue()) {
                    add(value, read(Integer.toString(value.children.size() + 1), lineOf(item), item, depth + 1));
                }
            } else if (node instanceof MappingNode mapping) {
                for (NodeTuple entry : mapping.getValue()) {
                    int at = lineOf(entry.getKeyNode());
                    String name = read(key, at, entry.getKeyNode(), depth + 1).as(Function.identity());
                    add(value, read(name, at, entry.getValueNode(), depth + 1));
                }
            }
            return value;
        }

        private static void add(Yaml parent, Yaml child) {
            if (parent.children.put(child.key, child) != null) {
                throw child.fault(Message.of("support.yaml.key-twice"));
            }
        }

        private static int lineOf(Node node) {
            return node.getStartMark().getLine() + 1;
        }
    }
}
