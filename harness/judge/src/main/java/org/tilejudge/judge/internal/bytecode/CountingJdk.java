package org.tilejudge.judge.internal.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.ZipWriter;

/**
 * Writes the patch that makes {@code java.base} count its steps, and rewrites submissions to match.
 *
 * <p>An agent could do the same at every start, but would take a second to, and could add no field to {@code Thread}.
 */
public final class CountingJdk {

    /** The packages that the patch adds to {@code java.base}. */
    public static final List<String> ADDED_PACKAGES = List.of("org.tilejudge.api", "org.tilejudge.worker.steps");

    /** What the name of a JDK method may end with in a counting worker's stack traces. */
    public static final String COPY_SUFFIX = IntrinsicCopies.SUFFIX;

    private static final String COPIES = "META-INF/intrinsic-copies.txt";

    /** All that the allow-list leads to, with what links and reflects for it. */
    private static final Pattern PATCHED =
            Pattern.compile("(java/(lang|util|io|math|text|time|nio|security)|sun/(nio/cs|util|text|security/provider)"
                    + "|jdk/internal/(util|math|random|reflect))/.*\\.class"
                    + "|sun/nio/(ch/Util|fs/NativeBuffers)\\.class");

    /** The machinery of calls and references, whose work depends on the JIT compiler and the collector. */
    private static final Pattern UNCOUNTED = Pattern.compile(
            "java/lang/(Object|invoke/.*|ref/.*|classfile/.*|constant/.*|foreign/.*)|jdk/internal/reflect/.*");

    private final IntrinsicCopies copies;

    private CountingJdk(IntrinsicCopies copies) {
        this.copies = copies;
    }

    /** Opens a patch that {@link #write} has made. */
    public static CountingJdk open(Path patch) throws IOException {
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(patch.toFile());
                InputStream in = zip.getInputStream(zip.getEntry(COPIES))) {
            return new CountingJdk(new IntrinsicCopies(
                    new String(in.readAllBytes(), UTF_8).lines().toList()));
        }
    }

    /** Writes the patch for the JDK that runs this, as a jar. It takes some seconds. */
    public static void write(OutputStream out) throws IOException {
        SortedMap<String, byte[]> library = libraryClasses();
        IntrinsicCopies copies = new IntrinsicCopies(List.of());
        library.values().stream()
                .map(bytes -> read(bytes, ClassReader.SKIP_CODE))
                .filter(CountingJdk::isCounted)
                .forEach(copies::find);
        CountingJdk jdk = new CountingJdk(copies);
        Map<String, byte[]> files = new ConcurrentSkipListMap<>(
                Map.of(COPIES, String.join("\n", copies.lines()).getBytes(UTF_8)));
        library.entrySet().parallelStream()
                .forEach(file -> jdk.patched(file.getValue()).ifPresent(bytes -> files.put(file.getKey(), bytes)));
        BundledFiles.files("org/tilejudge/worker/steps").forEach((name, bytes) -> {
            ClassNode type = read(bytes, 0);
            JdkEdits.complete(type);
            files.put(StepWriter.STEPS + name, bytes(type));
        });
        ZipWriter.write(files, out);
    }

    /** Makes guarded classes count their steps. */
    public Map<String, ByteBuffer> count(Map<String, ByteBuffer> guarded) throws UnusableClassException {
        Map<String, ByteBuffer> counted = new TreeMap<>();
        for (Map.Entry<String, ByteBuffer> file : guarded.entrySet()) {
            byte[] bytes = Bytes.of(file.getValue());
            counted.put(
                    file.getKey(),
                    ByteBuffer.wrap(counted(bytes, StepWriter.Grain.LINES)
                            .or(() -> counted(bytes, StepWriter.Grain.BLOCKS))
                            .orElseThrow(() -> new UnusableClassException(
                                    Message.of("program.class-file.uncountable", file.getKey())))));
        }
        return counted;
    }

    private Optional<byte[]> counted(byte[] bytes, StepWriter.Grain grain) {
        ClassNode type = read(bytes, 0);
        type.methods.forEach(new StepWriter(grain, copies)::rewrite);
        return fitting(type);
    }

    private Optional<byte[]> patched(byte[] bytes) {
        ClassNode type = read(bytes, 0);
        if (isCounted(type)) {
            StepWriter writer = new StepWriter(StepWriter.Grain.LIBRARY, copies);
            List<MethodNode> originals = List.copyOf(type.methods);
            originals.forEach(method -> copies.copy(type, method).ifPresent(type.methods::add));
            type.methods.stream().filter(method -> isCounted(type, method)).forEach(writer::rewrite);
        }
        return JdkEdits.edit(type) || isCounted(type) ? fitting(type) : Optional.empty();
    }

    private static boolean isCounted(ClassNode type) {
        return !UNCOUNTED.matcher(type.name).matches();
    }

    /**
     * An intrinsic's own body counts nothing, so that it makes no difference whether it ran. A constant's hash may be
     * cached.
     */
    private static boolean isCounted(ClassNode type, MethodNode method) {
        return !IntrinsicCopies.isIntrinsic(method)
                && !method.name.equals("<clinit>")
                && !(type.name.equals("java/lang/Enum") && method.name.equals("hashCode"));
    }

    private static SortedMap<String, byte[]> libraryClasses() throws IOException {
        SortedMap<String, byte[]> classes = new TreeMap<>();
        BundledFiles.files("org/tilejudge/api")
                .forEach((name, bytes) -> classes.put("org/tilejudge/api/" + name, bytes));
        Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
        try (Stream<Path> files = Files.walk(base)) {
            for (Path file : files.filter(path ->
                            PATCHED.matcher(base.relativize(path).toString()).matches())
                    .toList()) {
                classes.put(base.relativize(file).toString(), Files.readAllBytes(file));
            }
        }
        return classes;
    }

    private static ClassNode read(byte[] bytes, int options) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, options);
        return type;
    }

    /** In the JDK, only tables of locale data come near the limit on a method's size. */
    private static Optional<byte[]> fitting(ClassNode type) {
        try {
            return Optional.of(bytes(type));
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return Optional.empty();
        }
    }

    private static byte[] bytes(ClassNode type) {
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }
}
