package org.tilejudge.course.sheet;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Reads the first sheet of a workbook that shows anything, with each cell as the text that a CSV file would have. */
final class XlsxRows {
    /** A spreadsheet shows no more. Beyond them, a sum such as 0.1 + 0.2 has binary noise. */
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    private static final Pattern LITERAL_IN_A_FORMAT = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");

    private final Path path;
    private long room = (long) Sheet.MOST_MIB << 20;

    private XlsxRows(Path path) {
        this.path = path;
    }

    static List<Sheet.Row> read(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            if (Files.size(path) > (long) Sheet.MOST_MIB << 20) {
                throw tooLarge(path);
            }
            return new XlsxRows(path).firstSheet(in);
        } catch (InputException refused) {
            throw refused;
        } catch (IOException | RuntimeException e) {
            // On a damaged file the library throws unchecked exceptions of many kinds.
            throw new InputException(Message.of("course.sheet.no-workbook", path, Message.reasonOf(e)), e);
        }
    }

    private List<Sheet.Row> firstSheet(InputStream in) throws IOException {
        try (ReadableWorkbook book = new ReadableWorkbook(in, new ReadingOptions(hasStyles(), false))) {
            for (var sheet : book.getSheets()
                    .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                    .toList()) {
                try (Stream<Row> all = sheet.openStream()) {
                    List<Sheet.Row> rows = all.map(this::row)
                            .filter(row -> !row.cells().stream().allMatch(String::isBlank))
                            .toList();
                    if (!rows.isEmpty()) {
                        return rows;
                    }
                }
            }
            return List.of();
        }
    }

    /** A workbook that a script wrote may have none, and the library fails if it is asked for them then. */
    private boolean hasStyles() throws IOException {
        try (ZipFile parts = new ZipFile(path.toFile())) {
            return parts.stream().anyMatch(part -> part.getName().endsWith("styles.xml"));
        }
    }

    private Sheet.Row row(Row row) {
        List<String> cells =
                row.stream().map(cell -> cell == null ? "" : text(cell)).toList();
        room -= cells.stream().mapToLong(cell -> cell.length() + 1L).sum();
        if (room < 0) {
            throw tooLarge(path);
        }
        return new Sheet.Row(path.toString(), row.getRowNum(), cells);
    }

    private static String text(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getText();
        }
        if (!isDate(cell)) {
            return number.round(SHOWN_DIGITS).stripTrailingZeros().toPlainString();
        }
        // As in a CSV file, a date alone stands for the end of that day.
        LocalDateTime time = cell.asDate().plusNanos(500_000_000).withNano(0);
        boolean isDay =
                time.toLocalTime().equals(LocalTime.MIDNIGHT) && !format(cell).contains("h");
        return isDay ? time.toLocalDate().toString() : time.toString();
    }

    /** The numbered formats are Excel's own for dates, the East Asian ones among them. */
    private static boolean isDate(Cell cell) {
        int id = requireNonNullElse(cell.getDataFormatId(), 0);
        return (id >= 14 && id <= 22)
                || (id >= 27 && id <= 36)
                || (id >= 50 && id <= 58)
                || format(cell).matches(".*[yd].*");
    }

    private static String format(Cell cell) {
        return LITERAL_IN_A_FORMAT
                .matcher(requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    private static InputException tooLarge(Path path) {
        return new InputException(Message.of("support.file.too-large", path, Sheet.MOST_MIB));
    }
}
