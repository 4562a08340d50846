package org.tilejudge.course.sheet;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;

/** Reads text whose cells are split by commas, semicolons or tabs. */
final class CsvRows {
    private CsvRows() {}

    static List<Sheet.Row> read(Path path, Charset encoding) {
        String text = UserFiles.text(path, Sheet.MOST_MIB, encoding);
        if (text.indexOf('\uFFFD') >= 0 || text.indexOf(0) >= 0) {
            throw new InputException(Message.of("course.sheet.encoding", path, encoding));
        }
        char separator = (char)
                text.chars().filter(c -> ",;\t".indexOf(c) >= 0).findFirst().orElse(',');
        List<Sheet.Row> rows = new ArrayList<>();
        try (CsvParser parser = new CsvFactory().createParser(text)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                int line = parser.currentLocation().getLineNr();
                List<String> cells = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    cells.add(parser.getText());
                }
                // Text that is pasted from a chat comes in a Markdown fence.
                if (!cells.stream().allMatch(cell -> cell.isBlank() || cell.startsWith("```"))) {
                    rows.add(new Sheet.Row(path.toString(), line, cells));
                }
            }
            return rows;
        } catch (IOException e) {
            int last = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).line();
            throw new InputException(Message.of("course.sheet.quotation-mark", path, last + 1), e);
        }
    }
}
