package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.tilejudge.judge.internal.StableCalls.asPromised;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Submission;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Reads submissions. One that can't be read is a {@link BadInputException}. */
public final class Submissions {

    /** {@code init} leaves this in a project. */
    private static final String TEMPLATE_MARKER = "/tilejudge.yaml";

    private Submissions() {}

    /** Reads a {@code .java} file, folder, zip, jar, 7z or tar, with sources in UTF-8, under the usual limits. */
    public static Submission read(Path path) {
        return read(path, UTF_8, InputLimits.DEFAULT);
    }

    /**
     * Reads a {@code .java} file, folder, zip, jar, 7z or tar. A source's byte-order mark overrules {@code encoding}.
     */
    public static Submission read(Path path, Charset encoding, InputLimits limits) {
        Unpacker unpacker = new Unpacker(limits, UTF_8);
        try {
            unpacker.unpack(asPromised(() -> UserFiles.existing(path)));
        } catch (IOException e) {
            throw BadInputException.unusable(path, e);
        }
        return of(UserFiles.name(path), unpacker, encoding);
    }

    static Submission of(String title, Unpacker unpacker, Charset encoding) {
        Map<String, String> sources = new TreeMap<>();
        Map<String, ByteBuffer> files = new TreeMap<>();
        unpacker.files().forEach((name, bytes) -> {
            if (FileRole.of(name) == FileRole.SOURCE) {
                sources.put(name, Texts.decode(bytes, encoding));
            } else {
                files.put(name, ByteBuffer.wrap(bytes));
            }
        });
        boolean fromTemplate = files.keySet().stream().anyMatch(name -> ("/" + name).endsWith(TEMPLATE_MARKER));
        Submission.Origin origin = fromTemplate ? Submission.Origin.TEMPLATE : Submission.Origin.LOOSE;
        return new Submission(title, origin, sources, files, null);
    }
}
