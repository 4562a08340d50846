package org.tilejudge.worker.compiler;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.tilejudge.api.Solver;

/** Shows javac the JDK and the API, and keeps what it writes. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {

    private static final String API = Solver.class.getPackageName();

    private final Map<String, ByteArrayOutputStream> written = new TreeMap<>();

    MemoryFiles(JavaFileManager jdkAndOurJar) {
        super(jdkAndOurJar);
    }

    Map<String, ByteBuffer> classes() {
        Map<String, ByteBuffer> classes = new TreeMap<>();
        written.forEach((name, bytes) -> classes.put(name, ByteBuffer.wrap(bytes.toByteArray())));
        return classes;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        boolean hidden = location == StandardLocation.CLASS_PATH && !packageName.equals(API);
        return hidden ? List.of() : super.list(location, packageName, kinds, recurse);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(SourceFile.uri(className + kind.extension), kind) {
            @Override
            public OutputStream openOutputStream() {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                written.put(className, bytes);
                return bytes;
            }
        };
    }
}
