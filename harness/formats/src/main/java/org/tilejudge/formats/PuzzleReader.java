package org.tilejudge.formats;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.board.UserBoards;
import org.tilejudge.message.Message;

/** Reads an input's puzzles one at a time, so that a long input takes none of a submission's memory. */
public final class PuzzleReader {

    private static final int BUFFER_CHARS = 512;

    private final Format format;
    private final BufferedReader lines;
    private int lineNumber;
    private int announced = -1;
    private int read;

    /** Reads {@code input}, passing over its empty lines. */
    public PuzzleReader(Format format, Reader input) {
        this.format = format;
        this.lines = new BufferedReader(input, BUFFER_CHARS);
    }

    /**
     * Returns the next puzzle, or {@code null} at the end.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public @Nullable Puzzle next() {
        try {
            if (format.layout().isCounted() && announced < 0) {
                announced = count(nextLine());
            }
            String text = nextLine();
            if (announced >= 0 && (text == null) != (read == announced)) {
                throw new FormatException(
                        text == null
                                ? Message.of("format.fewer-boards", announced)
                                : Message.of("format.more-boards", announced));
            }
            read++;
            return text == null ? null : format.layout().read(withOtherRows(text), format.goal());
        } catch (IllegalArgumentException e) {
            throw new FormatException(Message.of("format.line", lineNumber, UserBoards.reasonOf(e)), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable String nextLine() throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            lineNumber++;
            if (!line.isBlank()) {
                return line;
            }
        }
        return null;
    }

    private String withOtherRows(String first) throws IOException {
        StringBuilder rows = new StringBuilder(first);
        for (int row = 1; row < format.layout().linesOf(format.goal()); row++) {
            String line = nextLine();
            if (line == null) {
                throw new FormatException(Message.of("format.ends-within-board"));
            }
            rows.append('\n').append(line);
        }
        return rows.toString();
    }

    private static int count(@Nullable String line) {
        return Notation.count(line == null ? "0" : line.strip(), "format.board-count");
    }
}
