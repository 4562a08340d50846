package org.tilejudge.formats;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Reads an input's puzzles one at a time, so that a long input takes none of a submission's memory. */
public final class PuzzleReader {

    private static final int BUFFER_CHARS = 512;

    private final Format format;
    private final BufferedReader lines;
    private int lineNumber;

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
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                lineNumber++;
                if (!line.isBlank()) {
                    return format.layout().read(line, format.goal());
                }
            }
            return null;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + lineNumber + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
