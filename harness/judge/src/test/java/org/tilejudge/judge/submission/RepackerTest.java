package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.judge.submission.TestArchives.pack;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;

class RepackerTest {
    private static final Map<String, String> PROJECT =
            Map.of("./src/棋盘.java", "class A {}", "report.pdf", "%PDF", ".git/HEAD", "ref", "data.gz", "table");

    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({
        "a.7z, 7z",
        "a.tar, tar",
        "a.tar.gz, gz",
        "a.tgz, gz",
        "a.tar-1.bz2, bzip2",
        "a.TAR.XZ, xz",
        "renamed.zip, 7z"
    })
    void eachFormatGivesWhatAZipWould(String name, String format) throws IOException {
        Submission submission = Submissions.read(Files.write(scratch.resolve(name), pack(format, PROJECT)));

        assertThat(submission.sources()).isEqualTo(Map.of("src/棋盘.java", "class A {}"));
        assertThat(submission.files()).containsOnlyKeys("data.gz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7z", "gz"})
    void aClassMayBeOneAndHoldOthers(String format) throws IOException {
        Path download =
                Files.write(scratch.resolve("class"), pack(format, Map.of("a/A.java", "class A {}", "b.pdf", "")));

        try (Pile pile = new Pile(download, UTF_8)) {
            assertThat(pile.items()).extracting(Item::name).containsExactly("a", "b.pdf");
            assertThat(pile.read("a", pile.items().subList(0, 1), UTF_8, InputLimits.DEFAULT)
                            .sources())
                    .containsOnlyKeys("A.java");
        }
        Path nested =
                Files.write(scratch.resolve("outer.zip"), Fixtures.zip(Map.of("inner.tgz", pack(format, PROJECT))));
        assertThat(Submissions.read(nested).sources()).containsOnlyKeys("inner.tgz/src/棋盘.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7z", "gz", "xz", "bzip2"})
    void aDamagedOneIsRefusedOrReadRightly(String format) throws IOException {
        byte[] whole = pack(format, Map.of("A.java", "class A {}"));
        for (int at = 0; at < whole.length; at += 3) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            try {
                assertThat(Submissions.read(Files.write(scratch.resolve("work.7z"), damaged))
                                .sources())
                        .isEqualTo(Map.of("A.java", "class A {}"));
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("work.7z");
            }
        }
    }

    @Test
    void aLinkOrAPathThatLeadsOutIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            tar.putArchiveEntry(new TarArchiveEntry("A.java", TarConstants.LF_SYMLINK));
            tar.closeArchiveEntry();
        }
        Path link = Files.write(scratch.resolve("link.tar"), bytes.toByteArray());
        Path escape = Files.write(scratch.resolve("escape.7z"), pack("7z", Map.of("../A.java", "")));

        assertThatThrownBy(() -> Submissions.read(link)).hasMessageContaining("is a link");
        assertThatThrownBy(() -> Submissions.read(escape)).hasMessageContaining("leads out of the archive");
    }

    @Test
    void whatIsPassedOverCountsTowardsTheLimitOfAllTogether() throws IOException {
        byte[] video = pack("gz", Map.of("talk.mp4", "x".repeat(600_000)));
        Repacker repacker = new Repacker(UTF_8, Size.mib(1));
        repacker.asZip("first.tgz", new SeekableInMemoryByteChannel(video)).close();

        assertThatThrownBy(() -> repacker.asZip("second.tgz", new SeekableInMemoryByteChannel(video)))
                .hasMessageContaining("second.tgz unpacks to over 1 MiB");
    }
}
