package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Submission;

class SubmissionsTest {

    private static final byte[] SOURCE = "class A {}".getBytes(UTF_8);

    @TempDir
    Path scratch;

    private Submission read(byte[] zip) throws IOException {
        return Submissions.read(Files.write(scratch.resolve("work.zip"), zip));
    }

    private void assertRefused(byte[] zip, String cause) {
        assertThatThrownBy(() -> read(zip))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private static byte[] nested(int depth) throws IOException {
        return Fixtures.zip(depth == 1 ? Map.of("A.java", SOURCE) : Map.of("inner.zip", nested(depth - 1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../A.java", "src/../../A.java", "/A.java", "..\\A.java", "C:/A.java"})
    void aPathThatLeavesTheArchiveIsRefused(String path) throws IOException {
        assertRefused(Fixtures.zip(Map.of(path, SOURCE)), "leads out of the archive");
    }

    @Test
    void aLinkInAnArchiveIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            ZipArchiveEntry link = new ZipArchiveEntry("A.java");
            link.setUnixMode(0120777);
            zip.putArchiveEntry(link);
            zip.closeArchiveEntry();
        }
        assertRefused(bytes.toByteArray(), "is a link");
    }

    @Test
    void aLinkInAFolderIsRefused() throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("work"));
        Files.createSymbolicLink(folder.resolve("A.java"), Files.write(scratch.resolve("canary"), SOURCE));
        assertThatThrownBy(() -> Submissions.read(folder)).hasMessageContaining("is a link");
    }

    @Test
    void sizeFilesAndNestingPassAtTheirLimitsAndNoFurther() throws IOException {
        assertThat(read(Fixtures.zip(Map.of("table.bin", new byte[10 << 20]))).files())
                .hasSize(1);
        assertRefused(Fixtures.zip(Map.of("table.bin", new byte[10 << 20], "A.java", new byte[1])), "limit of 10 MiB");

        Map<String, byte[]> files = new HashMap<>();
        IntStream.range(0, 1000).forEach(n -> files.put(n + ".java", SOURCE));
        assertThat(read(Fixtures.zip(files)).sources()).hasSize(1000);
        files.put("one-more.txt", SOURCE);
        assertRefused(Fixtures.zip(files), "limit of 1000 files");

        assertThat(read(nested(3)).sources()).containsOnlyKeys("inner.zip/inner.zip/A.java");
        assertRefused(nested(4), "limit of 3 nested archives");
    }

    @Test
    void aProjectsOwnCopyOfTilejudgeCountsForNothingInAnyArchive() throws IOException {
        byte[] jar = new byte[11 << 20];
        new Random(1).nextBytes(jar);
        byte[] project = Fixtures.zip(
                Map.of("p/A.java", SOURCE, "p/tilejudge.jar", jar, "p/tilejudge", SOURCE, "p/tilejudge.cmd", SOURCE));

        Submission read = read(Fixtures.zip(Map.of("p.zip", project, "report.pdf", SOURCE)));

        assertThat(read.sources()).containsOnlyKeys("p.zip/p/A.java");
        assertThat(read.files()).isEmpty();
    }

    @Test
    void aDamagedArchiveIsRefusedOrReadRightly() throws IOException {
        byte[] whole = Fixtures.zip(Map.of("A.java", SOURCE));
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            try {
                assertThat(read(damaged).sources().values()).isSubsetOf("class A {}");
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("work.zip");
            }
        }
        assertRefused(Arrays.copyOf(whole, whole.length / 2), "not a whole zip");
    }

    @Test
    void namesInGbkLoseNoSource() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName("GBK"))) {
            zip.putNextEntry(new ZipEntry("棋盘.java"));
            zip.putNextEntry(new ZipEntry("盘棋.java"));
        }
        assertThat(read(bytes.toByteArray()).sources()).hasSize(2);
    }

    @Test
    void aPackageNamedLikeABuildFolderIsKept() throws IOException {
        Submission submission = read(Fixtures.zip(Map.of(
                "src/out/A.java",
                SOURCE,
                "out/B.java",
                SOURCE,
                "src/test/java/C.java",
                SOURCE,
                "src/test/D.java",
                SOURCE)));
        assertThat(submission.sources()).containsOnlyKeys("src/out/A.java", "src/test/D.java");
    }

    @Test
    void aMistypedNameGetsTheNearestOne() throws IOException {
        Path file = Files.write(scratch.resolve("Solver.java"), SOURCE);
        assertThatThrownBy(() -> Submissions.read(scratch.resolve("solver.jav")))
                .hasMessageEndingWith("did you mean '" + file + "'?");
        assertThatThrownBy(() -> References.named("idfs+")).hasMessageEndingWith("did you mean 'iddfs+'?");
    }

    @Test
    void aJarThatOnlyACommentNamesIsNoPartOfTheWork() throws IOException {
        byte[] source = "// java -jar puzzle.jar\nclass A {}".getBytes(UTF_8);

        assertThat(read(Fixtures.zip(Map.of("A.java", source, "puzzle.jar", new byte[11 << 20])))
                        .files())
                .isEmpty();
    }

    @Test
    void anEntryForTheRootItselfIsPassedOver() throws IOException {
        assertThat(read(Fixtures.zip(Map.of("/", new byte[0], "A.java", SOURCE)))
                        .sources())
                .containsOnlyKeys("A.java");
    }

    @ParameterizedTest
    @CsvSource({"Main.java.txt, Main.java.txt ends in .txt", "work.rar, work.rar is a rar archive"})
    void codeInAFormThatIsNotReadIsNamedUnlessThereIsOther(String name, String cause) throws IOException {
        assertRefused(Fixtures.zip(Map.of(name, SOURCE)), cause);
        assertThat(read(Fixtures.zip(Map.of(name, SOURCE, "A.java", SOURCE))).sources())
                .containsOnlyKeys("A.java");
        assertRefused("Rar!\u001a\u0007".getBytes(UTF_8), "ask for the same files in a zip");
    }
}
