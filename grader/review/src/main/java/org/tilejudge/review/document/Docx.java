package org.tilejudge.review.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.tilejudge.judge.Size;
import org.tilejudge.support.ZipFiles;
import org.tilejudge.support.ZipWriter;
import org.zwobble.mammoth.DocumentConverter;

/** Turns a Word document into HTML, which is not yet safe to show. */
final class Docx {
    private static final Size MOST_UNPACKED = Size.mib(64);
    private static final Size MOST_TEXT = Size.mib(16);
    private static final int MOST_PARTS = 2000;

    private Docx() {}

    static String html(byte[] docx) throws IOException {
        ByteArrayOutputStream confined = new ByteArrayOutputStream();
        ZipWriter.write(parts(docx), confined);
        return new DocumentConverter()
                .addStyleMap("p[style-name='Title'] => h1:fresh")
                .convertToHtml(new ByteArrayInputStream(confined.toByteArray()))
                .getValue();
    }

    private static Map<String, byte[]> parts(byte[] docx) throws IOException {
        Map<String, byte[]> parts = ZipFiles.read(docx, MOST_PARTS, MOST_UNPACKED.bytes());
        for (Map.Entry<String, byte[]> part : parts.entrySet()) {
            if (part.getKey().endsWith(".xml") && part.getValue().length > MOST_TEXT.bytes()) {
                throw new IOException(part.getKey());
            }
            if (part.getKey().endsWith(".rels")) {
                part.setValue(withoutAddresses(part.getValue()));
            }
        }
        return parts;
    }

    /** Mammoth would fetch a linked picture from any address, and from this machine's own files. */
    private static byte[] withoutAddresses(byte[] relationships) throws IOException {
        Document xml = Jsoup.parse(new ByteArrayInputStream(relationships), null, "", Parser.xmlParser());
        xml.getAllElements().stream()
                .filter(element -> element.attr("Target").contains(":"))
                .forEach(element -> element.attr("Target", "left-out"));
        xml.charset(UTF_8);
        return xml.outerHtml().getBytes(UTF_8);
    }
}
