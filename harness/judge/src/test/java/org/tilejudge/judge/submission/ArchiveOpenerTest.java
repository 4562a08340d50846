package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.judge.submission.TestArchives.zip;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.io.input.NullInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.support.ZipWriter;

class ArchiveOpenerTest {
    @Test
    void archivesShareOneAllowance() throws IOException {
        ArchiveOpener opener = new ArchiveOpener(UTF_8, Size.mib(4));
        byte[] small = zip("a", "");
        ListedFile sound = new ListedFile("a.zip", () -> new ByteArrayInputStream(small));
        ListedFile endless = new ListedFile("b.zip", () -> new NullInputStream(Long.MAX_VALUE));

        assertThat(opener.open(endless)).isEmpty();
        opener.open(sound).orElseThrow().close();
        assertThat(opener.open(endless)).isEmpty();
        assertThat(opener.open(sound)).isEmpty();
    }

    @Test
    void entriesThatOverlapAreNotReadAgainAndAgain() throws IOException {
        byte[] noise = new byte[100_000];
        new Random(1).nextBytes(noise);
        byte[] bomb = repeated(zip("a", noise), 100);
        ListedFile file = new ListedFile("a.zip", () -> new ByteArrayInputStream(bomb));

        try (ArchiveOpener.Opened opened =
                new ArchiveOpener(UTF_8, Size.mib(4)).open(file).orElseThrow()) {
            assertThat(opened.files().stream().map(new ContentDigests()::of))
                    .hasSize(100)
                    .filteredOn(digest -> !digest.endsWith("damaged"))
                    .hasSize(2);
        }
    }

    @Test
    @Tag("slow")
    void bombsAreCutShort(@TempDir Path scratch) throws IOException {
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        new ZipWriter(bomb)
                .add("large.zip", new NullInputStream(Size.mib(513).bytes()))
                .add("ok.bin", new NullInputStream(Size.mib(17).bytes()))
                .finish();
        byte[] download = zip("a.zip", bomb.toByteArray(), "b.zip", repeated(zip("a", ""), 400_000));

        try (Pile pile = new Pile(Files.write(scratch.resolve("class.zip"), download), UTF_8)) {
            List<Item> items = pile.items();
            assertThat(pile.paths(items, InputLimits.DEFAULT))
                    .containsExactly("a.zip", "a.zip/large.zip", "a.zip/ok.bin", "b.zip");
            assertThat(pile.checksum(items, InputLimits.DEFAULT)).hasSize(64);
            assertThat(pile.content(items, "a.zip/ok.bin", InputLimits.DEFAULT)).hasSize(17 << 20);
            assertThatThrownBy(() -> pile.content(items, "a.zip/large.zip", InputLimits.DEFAULT))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("over the limit of 256 MiB");
        }
    }

    /** Repeats the only entry of a zip's directory, so that all share one content. */
    private static byte[] repeated(byte[] zip, int times) {
        int end = zip.length - 22;
        int start = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).getInt(end + 16);
        ByteBuffer bytes =
                ByteBuffer.allocate(start + (end - start) * times + 22).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(zip, 0, start);
        IntStream.range(0, times).forEach(copy -> bytes.put(zip, start, end - start));
        return bytes.put(zip, end, 22)
                .putInt(bytes.capacity() - 10, (end - start) * times)
                .array();
    }
}
