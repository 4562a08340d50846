package org.tilejudge.judge;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilejudge.worker.wire.WireWriter;

/**
 * The instructor's code that goes with every submission, in place of any copies there. It is guarded, limited and
 * counted like the rest, but no rule on structure or tables holds for it.
 *
 * @param sources the text of Java files, by path
 */
public record ProvidedCode(List<Library> libraries, Map<String, String> sources) {
    /** Provides nothing. */
    public static final ProvidedCode NONE = new ProvidedCode(List.of(), Map.of());

    /** Copies what it is given, and keeps each library once. */
    public ProvidedCode {
        libraries = libraries.stream().distinct().toList();
        sources = Collections.unmodifiableMap(new TreeMap<>(sources));
    }

    /** Returns only libraries. */
    public static ProvidedCode of(List<Library> libraries) {
        return new ProvidedCode(libraries, Map.of());
    }

    /** Returns this code and that. Where two libraries have one class, the earlier counts. */
    public ProvidedCode and(ProvidedCode more) {
        Map<String, String> all = new TreeMap<>(more.sources);
        all.putAll(sources);
        return new ProvidedCode(
                Stream.concat(libraries.stream(), more.libraries.stream()).toList(), all);
    }

    void write(WireWriter out) {
        libraries.forEach(library -> out.buffer(library.jar()));
        sources.forEach((path, source) -> out.text(path).text(source));
    }
}
