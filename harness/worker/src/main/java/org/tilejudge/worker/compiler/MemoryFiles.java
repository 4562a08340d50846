package org.tilejudge.worker.compiler;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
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
import org.tilejudge.worker.wire.Sources;
import org.tilejudge.worker.wire.TestCode;

/** Shows javac the JDK, the API, some classes in memory and, for tests, JUnit, and keeps what it writes. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {

    private static final String API = Solver.class.getPackageName();

    private final Map<String, ByteArrayOutputStream> written = new TreeMap<>();

    private final Map<String, ByteBuffer> classPath;
    private final boolean areTests;

    MemoryFiles(JavaFileManager jdkAndOurJar, Sources request) {
        super(jdkAndOurJar);
        this.classPath = request.classPath();
        this.areTests = request.kind() == Sources.Kind.TESTS;
    }

    Map<String, ByteBuffer> classes() {
        Map<String, ByteBuffer> classes = new TreeMap<>();
        written.forEach((name, bytes) -> classes.put(name, ByteBuffer.wrap(bytes.toByteArray())));
        return classes;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.CLASS_PATH
                || packageName.equals(API)
                || (areTests && TestCode.isFramework(packageName + "."))) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> found = new ArrayList<>();
        classPath.forEach((name, bytes) -> {
            if (kinds.contains(JavaFileObject.Kind.CLASS)
                    && name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
                found.add(new ClassFile(name, bytes));
            }
        });
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile own ? own.binaryName : super.inferBinaryName(location, file);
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

    private static final class ClassFile extends SimpleJavaFileObject {

        private final String binaryName;
        private final ByteBuffer bytes;

        ClassFile(String binaryName, ByteBuffer bytes) {
            super(SourceFile.uri(binaryName + Kind.CLASS.extension), Kind.CLASS);
            this.binaryName = binaryName;
            this.bytes = bytes;
        }

        @Override
        public InputStream openInputStream() {
            byte[] copy = new byte[bytes.remaining()];
            bytes.duplicate().get(copy);
            return new ByteArrayInputStream(copy);
        }
    }
}
