package org.tilejudge.contest.service;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.tilejudge.support.Bytes;
import org.tilejudge.view.Screen;

/**
 * A file as it was sent.
 *
 * @param encoding that of its text, or of the sources in it
 */
public record ReceivedFile(String name, ByteBuffer content, Charset encoding) {
    private static final int MOST_NAME_CHARS = 100;

    /** Keeps only the end of the name: no folder, and nothing that could disturb a page or a terminal. */
    public ReceivedFile {
        String last =
                Screen.harmless(name.replaceFirst("(?s).*[/\\\\]", "").strip()).replace("\\", "");
        int excess = last.codePointCount(0, last.length()) - MOST_NAME_CHARS;
        name = excess > 0 ? last.substring(last.offsetByCodePoints(0, excess)) : last;
    }

    byte[] bytes() {
        return Bytes.of(content);
    }
}
