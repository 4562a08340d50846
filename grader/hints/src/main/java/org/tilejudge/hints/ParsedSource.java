package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.tilejudge.judge.internal.program.EntryPoint.Kind;

/** A parsed source. Only the parser runs in this process: it takes linear time, unlike the rest of the compiler. */
record ParsedSource(String path, List<String> lines, CompilationUnitTree unit, SourcePositions positions) {
    /** Far more than a search takes. Beyond it, the code isn't read. */
    private static final int MOST_CHARS = 300_000;

    /** Returns none if the sources are too large or nested too deeply. */
    static List<ParsedSource> parse(Map<String, String> sources) {
        if (sources.isEmpty()
                || sources.values().stream().mapToLong(String::length).sum() > MOST_CHARS) {
            return List.of();
        }
        List<JavaFileObject> files =
                sources.values().stream().<JavaFileObject>map(Text::new).toList();
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), null, complaint -> {}, List.of("-proc:none"), null, files);
        try {
            Iterator<? extends CompilationUnitTree> units = task.parse().iterator();
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            return sources.keySet().stream()
                    .map(path -> new ParsedSource(
                            path, requireNonNull(sources.get(path)).lines().toList(), units.next(), positions))
                    .toList();
        } catch (IOException | IllegalStateException overflowed) {
            return List.of();
        }
    }

    Hint.Place place(Tree tree) {
        return Hint.Place.of(path, line(positions.getStartPosition(unit, tree)), lines);
    }

    boolean covers(Tree tree, String file, int line) {
        return path.equals(file)
                && line(positions.getStartPosition(unit, tree)) <= line
                && line <= line(positions.getEndPosition(unit, tree));
    }

    private int line(long position) {
        return position < 0 ? 0 : (int) unit.getLineMap().getLineNumber(position);
    }

    private static final class Text extends SimpleJavaFileObject {
        private final String text;

        Text(String text) {
            super(URI.create("memory:/Source.java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
