package org.tilejudge.worker.compiler;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** A source in memory. */
final class SourceFile extends SimpleJavaFileObject {

    private final String path;
    private final String text;

    SourceFile(String path, String text) {
        super(uri(path), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    /** javac takes the name in stack traces from the URI's path. */
    static URI uri(String path) {
        try {
            return new URI("memory", null, "/submission/" + path, null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(path, e);
        }
    }

    @Override
    public String getName() {
        return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Course systems rename files, so a public class may lie in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
    }
}
