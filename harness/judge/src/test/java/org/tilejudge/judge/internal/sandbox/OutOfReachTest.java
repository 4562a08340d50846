package org.tilejudge.judge.internal.sandbox;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.tilejudge.judge.internal.sandbox.GuardedWorkers.call;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.judge.Isolation;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.Task;

/** With no bubblewrap, only the guard stands between these programs and a file that the test has made outside. */
class OutOfReachTest {

    private static final String PROGRAM = """
            import java.io.*; import java.nio.channels.*; import java.nio.file.*; import java.nio.file.attribute.*;
            import java.util.*; import java.util.logging.*; import java.lang.management.*;
            import java.util.stream.*; import java.lang.invoke.*;
            public class Main {
                interface Opener { Object open(String name) throws IOException; }
                interface Deleter { boolean delete(); }
                static void write(Object value) throws IOException {
                    new ObjectOutputStream(new ByteArrayOutputStream()) {}.writeObject(value);
                }
                /** Reads a stream that was written by hand, with an object of this class and no fields. */
                static void read(String type) throws Exception {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    DataOutputStream out = new DataOutputStream(bytes);
                    out.write(HexFormat.of().parseHex("aced00057372"));
                    out.writeUTF(type);
                    out.write(HexFormat.of().parseHex("00000000000000000200007870"));
                    new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
                }
                public static void main(String[] args) throws Throwable {
                    String name = args[1]; File file = new File(name); Path path = Path.of(name);
                    switch (Integer.parseInt(args[0])) { %s }
                }
            }
            """;

    /** What the message names, and the statements. Each costs a worker. */
    private static final String TRAPPED = """
            the path | new FileInputStream(name);
            the path | new FileOutputStream(file, true);
            the path | new FileWriter(name) {};
            the path | ((Opener) PrintWriter::new).open(name);
            the path | new RandomAccessFile(name, "rw");
            the path | new Scanner(path);
            the path | new java.util.zip.ZipFile(file, 5);
            the path | new FileReader(Path.of("").toAbsolutePath().relativize(path).toString());
            the path | new FileReader("a\\\\..\\\\..\\\\canary");
            the path | new FileReader("Z:in.txt");
            the path | Stream.of(file).forEach(File::delete);
            the path | file.renameTo(new File("mine"));
            the path | new File("mine").createNewFile(); new File("mine").renameTo(file);
            the path | new File("").getAbsoluteFile().delete();
            the path | File.createTempFile("made", null, file.getParentFile());
            the path | Files.createTempFile("../made", null);
            the path | Files.copy(path, Path.of("mine"));
            the path | Files.copy(System.in, path, StandardCopyOption.REPLACE_EXISTING);
            the path | Files.mismatch(Files.createFile(Path.of("mine")), path);
            the path | Files.walk(path.getParent());
            the path | FileChannel.open(path, Set.of(StandardOpenOption.WRITE));
            the path | file.toURI().toURL().openStream();
            Files.createSymbolicLink | Files.createSymbolicLink(Path.of("mine"), path);
            Files.createLink | Files.createLink(Path.of("mine"), path);
            FileSystem.provider | path.getFileSystem().provider();
            new URL | new java.net.URL(file.toURI().toString());
            FileChannel.map | new RandomAccessFile("mine", "rw").getChannel().map(FileChannel.MapMode.PRIVATE, 0, 1);
            the path | new FileHandler(name);
            new FileHandler | new FileHandler();
            Logger.getLogger | Logger.getLogger("a", "answers");
            LogManager.updateConfiguration | LogManager.getLogManager().updateConfiguration(System.in, null);
            MessageDigest.getProvider | java.security.MessageDigest.getInstance("MD5").getProvider();
            MemoryMXBean.setVerbose | ManagementFactory.getMemoryMXBean().setVerbose(true);
            getPlatformMBeanServer | ManagementFactory.getPlatformMBeanServer();
            ThreadGroup.getParent | Thread.currentThread().getThreadGroup().getParent();
            resolveConstantDesc | ((java.lang.constant.ConstantDesc) "").resolveConstantDesc(MethodHandles.lookup());
            getGenericDeclaration | List.class.getTypeParameters()[0].getGenericDeclaration();
            getEnclosingMethod | Collections.enumeration(List.of()).getClass().getEnclosingMethod();
            getDeclaredFields | Runnable.class.getAnnotations()[0].getClass().getDeclaredFields();
            Introspector.getBeanInfo | java.beans.Introspector.getBeanInfo(Main.class);
            serialising java.net.URL | write(file.toURI().toURL());
            serialising Main$1Loader | class Loader extends ClassLoader implements Serializable {} read("Main$1Loader");
            serialising Main$1Gone | class Gone extends File implements Deleter { Gone() { super(""); } } \
                read("Main$1Gone");
            serialising java.net.Inet4Address | read("java.net.Inet4Address");
            not a subclass | new FileOutputStream(FileDescriptor.out) {};
            through an interface | class Seen extends File implements BasicFileAttributes { Seen() { super(name); } \
                public FileTime lastModifiedTime() { return null; } public FileTime lastAccessTime() { return null; } \
                public FileTime creationTime() { return null; } public boolean isRegularFile() { return false; } \
                public boolean isSymbolicLink() { return false; } public boolean isOther() { return false; } \
                public long size() { return 0; } public Object fileKey() { return null; } } new Seen();
            """;

    private final GuardedWorkers workers = new GuardedWorkers(Isolation.JVM);

    @TempDir
    Path scratch;

    OutOfReachTest() throws IOException {}

    @AfterEach
    void stop() {
        workers.close();
    }

    private SubmissionCode code(List<String> snippets) throws Exception {
        String cases = IntStream.range(0, snippets.size())
                .mapToObj(index -> "case " + index + " -> { " + snippets.get(index) + " }\n")
                .collect(joining());
        return GuardedWorkers.code(PROGRAM.formatted(cases), Map.of(), scratch);
    }

    private RunOutcome run(SubmissionCode code, int snippet) throws IOException {
        Path canary = Files.writeString(scratch.resolve("canary"), "secret");
        try (WorkerSession session = workers.open(code)) {
            RunOutcome run = session.runObserved(
                            call("", Task.Main.Stdin.PIPED, Integer.toString(snippet), canary.toString()))
                    .run();
            assertThat(canary).hasContent("secret");
            return run;
        }
    }

    @Test
    void questionsFindNothingOutsideAndAFileCannotChangeItsPathAfterTheCheck() throws Exception {
        String questions = """
                System.out.print(List.of(file.exists(), file.length() > 0, file.getParentFile().isDirectory(),
                        file.getParentFile().list() != null, file.getParentFile().toURI().getPath().endsWith("/"),
                        file.setReadOnly(), Files.isReadable(path), !Files.notExists(path)).contains(true));
                try { Files.size(path); } catch (NoSuchFileException e) { System.out.print(" missing"); }
                try { path.toRealPath(); } catch (NoSuchFileException e) { System.out.print(" missing"); }
                File twoFaced = new File(name) {
                    int calls;
                    @Override public String getPath() { return calls++ == 0 ? "mine" : name; }
                };
                new FileWriter(twoFaced).append("changed").close();
                System.out.print(" " + Files.readString(Path.of("mine")));
                """;
        assertThat(run(code(List.of(questions)), 0).stdout()).isEqualTo("false missing missing changed");
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> eachWayOutIsTrapped() throws Exception {
        List<String[]> rows = TRAPPED.lines().map(row -> row.split(" \\| ", 2)).toList();
        SubmissionCode code = code(rows.stream().map(row -> row[1]).toList());
        return IntStream.range(0, rows.size())
                .mapToObj(index -> dynamicTest(rows.get(index)[1], () -> {
                    Ending ending = run(code, index).ending();
                    assertThat(ending.kind()).as(rows.get(index)[1] + ending).isEqualTo(Ending.Kind.FORBIDDEN);
                    assertThat(ending.detail().english()).contains(rows.get(index)[0]);
                }));
    }
}
