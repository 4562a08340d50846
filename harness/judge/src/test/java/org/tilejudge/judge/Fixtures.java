package org.tilejudge.judge;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.support.JavaSource;

/** What many tests need. {@code -Dtilejudge.sandbox=JVM} runs them without bubblewrap, and {@code OS} insists on it. */
public final class Fixtures {

    /** One move from the goal, in the format of {@code acwing845}. */
    public static final String ONE_MOVE = "1 2 3 4 5 6 7 x 8\n";

    private Fixtures() {}

    public static LocalJudge judge() {
        return LocalJudge.start(Sandbox.valueOf(System.getProperty("tilejudge.sandbox", "AUTO")));
    }

    /** Returns a program that runs these statements and then answers {@link #ONE_MOVE} rightly. */
    public static String program(String statements) {
        return "import java.io.*; import java.util.*; public class Main { static Object kept;"
                + " public static void main(String[] args) throws Throwable { " + statements
                + " System.out.println(1); } }";
    }

    /** Returns a job of one test for a {@link #program}. */
    public static Job job(String statements, Limits limits) {
        Problem problem = Problems.named("acwing845")
                .withTests(List.of(TestCase.of("only", ONE_MOVE)))
                .withLimits(limits);
        return Job.of(Submission.ofSource("Main.java", program(statements)), problem);
    }

    /** Compiles as plain javac does, and returns the class files by their paths. */
    public static Map<String, byte[]> compile(String source, Path scratch) throws IOException {
        Path file = Files.writeString(scratch.resolve("Main.java"), source);
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", file.toString()))
                .isZero();
        Map<String, byte[]> classes = new TreeMap<>();
        try (DirectoryStream<Path> written = Files.newDirectoryStream(scratch, "*.class")) {
            for (Path path : written) {
                classes.put(path.getFileName().toString(), Files.readAllBytes(path));
            }
        }
        return classes;
    }

    public static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Returns a submission of sources that are each named for their first type. */
    public static Submission sources(String... texts) {
        return new Submission("sources", Submission.Origin.LOOSE, byPath(texts), Map.of(), null);
    }

    public static Map<String, String> byPath(String... texts) {
        return Arrays.stream(texts)
                .collect(toMap(text -> new JavaSource(text).types().get(0) + ".java", text -> text));
    }
}
