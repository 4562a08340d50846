package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.judge.submission.TestArchives.pack;
import static org.tilejudge.judge.submission.TestArchives.zip;
import static org.tilejudge.judge.submission.TestArchives.zipIn;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.support.ZipWriter;

class OriginalFilesTest {
    private static final InputLimits LIMITS = InputLimits.DEFAULT;

    @TempDir
    Path scratch;

    private final List<Pile> piles = new ArrayList<>();

    private record Shown(Pile pile, InputLimits limits) {
        List<String> paths() {
            return pile.paths(pile.items(), limits);
        }

        String text(String path) {
            return new String(pile.content(pile.items(), path, limits), UTF_8);
        }

        String checksum() {
            return pile.checksum(pile.items(), limits);
        }

        void refuses(String path, String words) {
            assertThatThrownBy(() -> text(path))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(words);
        }
    }

    @AfterEach
    void closePiles() {
        piles.forEach(Pile::close);
    }

    @Test
    void aFolderShowsAllButHiddenFilesAndLinks() throws IOException {
        for (String path :
                List.of("report.pdf", "src/A.java", "src/test/java/T.java", "out/A.class", ".git/HEAD", "__MACOSX/a")) {
            Path file = scratch.resolve("class/ann/" + path);
            Files.createDirectories(file.getParent());
            Files.writeString(file, path);
        }
        Path secret = Files.writeString(scratch.resolve("secret"), "secret");
        Files.createSymbolicLink(scratch.resolve("class/ann/file"), secret);
        Files.createSymbolicLink(scratch.resolve("class/ann/folder"), scratch);
        Files.createSymbolicLink(scratch.resolve("class/item"), secret);
        Shown shown = shown(scratch.resolve("class"), UTF_8);

        assertThat(shown.paths()).containsExactly("out/A.class", "report.pdf", "src/A.java", "src/test/java/T.java");
        assertThat(shown.paths()).allMatch(path -> shown.text(path).equals(path));
        for (String path :
                List.of("file", "folder/secret", "item", "../../secret", secret.toString(), ".git/HEAD", "src", "")) {
            shown.refuses(path, "has no file");
        }
    }

    @Test
    void archivesAreOpenedDownToTheLimit() throws IOException {
        byte[] third = zip("c.pdf", "C", "d.zip", zip("d.pdf", "D"));
        Shown shown = download("a.zip", zip("src/test/resources/b.zip", zip("c.zip", third)), "z.docx", zip("x", ""));
        String deep = "a.zip/src/test/resources/b.zip";

        assertThat(shown.paths())
                .containsExactly(
                        "a.zip", deep, deep + "/c.zip", deep + "/c.zip/c.pdf", deep + "/c.zip/d.zip", "z.docx");
        assertThat(shown.text(deep + "/c.zip/c.pdf")).isEqualTo("C");
        assertThat(shown.pile.content(shown.pile.items(), deep + "/c.zip", LIMITS))
                .isEqualTo(third);
        shown.refuses(deep + "/c.zip/d.zip/d.pdf", "has no file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7z", "tar", "gz", "xz"})
    void documentsSurviveRepacking(String format) throws IOException {
        byte[] packed = pack(format, Map.of("./ann/报告.pdf", "%PDF", "ann/src/test/java/T.java", "T", "ann/.git/x", ""));
        Shown whole = shown(Files.write(scratch.resolve("class"), packed), UTF_8);
        Shown nested = download("a.7z", packed);

        assertThat(whole.paths()).containsExactly("src/test/java/T.java", "报告.pdf");
        assertThat(whole.text("报告.pdf")).isEqualTo("%PDF");
        assertThat(nested.text("a.7z/ann/报告.pdf")).isEqualTo("%PDF");
        assertThat(nested.text("a.7z/ann/src/test/java/T.java")).isEqualTo("T");
    }

    @Test
    void aDamagedDocumentInA7zHarmsNothingElse() throws IOException {
        byte[] packed = pack("7z", Map.of("ann/A.java", "class A {}", "ann/r.pdf", "%PDF"));
        packed[indexOf(packed, "%PDF")] ^= 1;
        Shown shown = shown(Files.write(scratch.resolve("class.7z"), packed), UTF_8);

        assertThat(shown.pile.read("ann", shown.pile.items(), UTF_8, LIMITS).sources())
                .containsOnlyKeys("A.java");
        shown.refuses("r.pdf", "is damaged");
    }

    @Test
    void aJarIsOpenedOnlyIfItIsTheOnlyCode() throws IOException {
        byte[] jar = zip("A.class", "");

        assertThat(download("a.zip", zip("a.jar", jar), "r.pdf", "").paths()).contains("a.zip/a.jar/A.class");
        Shown beside = download("A.java", "", "a.jar", jar, "lib.zip", zip("b.jar", jar));
        assertThat(beside.paths()).containsExactly("A.java", "a.jar", "lib.zip", "lib.zip/b.jar");
        beside.refuses("a.jar/A.class", "has no file");
    }

    @Test
    void namesAreInThePilesEncoding() throws IOException {
        Charset gbk = Charset.forName("GBK");
        byte[] bytes = zipIn(gbk, "张三/作业.zip", zipIn(gbk, "实验报告.docx", "报告"));
        Shown shown = shown(Files.write(scratch.resolve("class.zip"), bytes), gbk);

        assertThat(shown.paths()).containsExactly("作业.zip", "作业.zip/实验报告.docx");
        assertThat(shown.text("作业.zip/实验报告.docx")).isEqualTo("报告");
    }

    @Test
    void linksAndPathsThatLeadOutAreLeftOut() throws IOException {
        ByteArrayOutputStream linked = new ByteArrayOutputStream();
        new ZipWriter(linked).addLink("link.pdf").add("r.pdf", "").finish();
        byte[] leading = zip("../a", "", "/b", "", "C:/c", "", "d/../../d", "", "..\\e", "", "ok", "");

        assertThat(download("a.zip", leading, "b.zip", linked.toByteArray(), "../x", "", "/y", "")
                        .paths())
                .containsExactly("a.zip", "a.zip/ok", "b.zip", "b.zip/r.pdf");
    }

    @Test
    void filesOfOnePathEachGetTheirOwn() throws IOException {
        Shown shown = download(
                "a.zip",
                zip("A.java", "1", "A.java", "2", "A-2.java", "3", "b.zip", zip("x", "4"), "b.zip/x", "5"),
                "r",
                "6",
                "r",
                "7");

        assertThat(shown.paths()).hasSize(9).doesNotHaveDuplicates();
        assertThat(List.of(
                        "a.zip/A.java",
                        "a.zip/A-3.java",
                        "a.zip/A-2.java",
                        "a.zip/b-2.zip/x",
                        "a.zip/b.zip/x",
                        "r",
                        "r-2"))
                .map(shown::text)
                .containsExactly("1", "2", "3", "4", "5", "6", "7");
    }

    @Test
    void aDamagedOrEncryptedArchiveStaysAPlainFile() throws IOException {
        byte[] encrypted = zip("r.pdf", "%PDF");
        encrypted[indexOf(encrypted, "PK\1\2") + 8] |= 1;
        Shown shown = download(
                "a.zip", Arrays.copyOf(zip("r.pdf", "%PDF"), 50), "b.zip", encrypted, "c.zip", "Rar!", "d.zip", "");

        assertThat(shown.paths()).containsExactly("a.zip", "b.zip", "c.zip", "d.zip");
        assertThat(shown.text("c.zip")).isEqualTo("Rar!");
        shown.refuses("b.zip/r.pdf", "has no file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "7z", "gz"})
    void noDamageBreaksTheListingOrGivesWrongBytes(String format) throws IOException {
        byte[] whole = format.equals("zip") ? zip("r.pdf", "%PDF") : pack(format, Map.of("r.pdf", "%PDF"));
        for (int at = 0; at < whole.length; at += 2) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            Shown shown = download("a.zip", damaged);

            assertThat(shown.paths()).startsWith("a.zip");
            assertThat(shown.checksum()).hasSize(64);
            try {
                assertThat(shown.text("a.zip/r.pdf")).isEqualTo("%PDF");
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("r.pdf");
            }
        }
    }

    @Test
    void theListingStopsButKeepsWhatLiesBesideACrowdedArchive() throws IOException {
        Shown shown =
                new Shown(download("a.zip", crowded(50, ""), "z.pdf", "").pile, new InputLimits(Size.mib(1), 1, 3));

        assertThat(shown.paths()).hasSize(20).contains("z.pdf").allSatisfy(shown::text);
    }

    @Test
    void theChecksumGoesByPathsAndContents() throws IOException {
        String checksum = download("a.zip", zip("A.java", "A", "r.pdf", "R")).checksum();

        assertThat(download("a.zip", zip("r.pdf", "R", "A.java", "A", ".DS_Store", ""))
                        .checksum())
                .isEqualTo(checksum);
        assertThat(download("a.zip", pack("7z", Map.of("r.pdf", "R", "A.java", "A")))
                        .checksum())
                .isEqualTo(checksum);
        assertThat(List.of(
                        checksum,
                        download("a.zip", zip("A.java", "A", "r.pdf", "S")).checksum(),
                        download("a.zip", zip("A.java", "A", "s.pdf", "R")).checksum(),
                        download("a.zip", "damaged").checksum(),
                        download("a.zip", "damaged too").checksum()))
                .doesNotHaveDuplicates();
    }

    @Test
    void manyThreadsMayLookAtOnce() throws IOException {
        Shown shown = download("a.zip", crowded(50, "text"), "b.7z", pack("7z", Map.of("r.pdf", "%PDF")));
        String expected = shown.checksum() + "text";

        assertThat(IntStream.range(0, 40).parallel().mapToObj(at -> shown.checksum() + shown.text("a.zip/" + at)))
                .containsOnly(expected);
    }

    private static byte[] crowded(int files, String text) throws IOException {
        return zip(IntStream.range(0, 2 * files)
                .mapToObj(at -> at % 2 == 0 ? "" + at / 2 : text)
                .toArray());
    }

    private static int indexOf(byte[] bytes, String text) {
        return new String(bytes, ISO_8859_1).indexOf(text);
    }

    private Shown download(Object... pathsAndContents) throws IOException {
        return shown(Files.write(scratch.resolve(piles.size() + ".zip"), zip(pathsAndContents)), UTF_8);
    }

    private Shown shown(Path download, Charset names) {
        Pile pile = new Pile(download, names);
        piles.add(pile);
        return new Shown(pile, LIMITS);
    }
}
