package org.tilejudge.course.sheet;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** A CSV or .xlsx file with a heading, as a spreadsheet or a course system saves it. */
public record Sheet(String file, List<String> heading, List<Row> rows) {
    static final int MOST_MIB = 32;
    private static final int MOST_TITLE_ROWS = 10;

    /** A row, with at least as many cells as the heading. */
    public record Row(String file, int line, List<String> cells) {
        /** Returns a cell without the space around it, or nothing if it is empty or there is no such column. */
        public Optional<String> cell(OptionalInt column) {
            return column.stream()
                    .mapToObj(index -> cells.get(index).replaceAll("^[\\s\\p{Z}]+|[\\s\\p{Z}]+$", ""))
                    .filter(text -> !text.isEmpty())
                    .findFirst();
        }

        /** Converts a cell. The converter's complaint gets this row's place. */
        public <T> Optional<T> value(OptionalInt column, Function<String, T> converter) {
            try {
                return cell(column).map(converter);
            } catch (IllegalArgumentException e) {
                throw fault(Message.reasonOf(e));
            }
        }

        /** Returns the file and the line. */
        public String place() {
            return file + ":" + line;
        }

        /** Returns a complaint about this row. */
        public InputException fault(Message reason) {
            return new InputException(reason.at(place()));
        }
    }

    /** Reads a workbook's first sheet, or text in this encoding. Empty rows and titles are left out. */
    public static Sheet read(Path path, Charset encoding) {
        String name = UserFiles.name(UserFiles.existing(path));
        if (name.matches("(?i).*\\.(xls|ods|et|numbers)")) {
            throw new InputException(Message.of("course.sheet.other-format", path));
        }
        List<Row> rows = isWorkbook(name) ? XlsxRows.read(path) : CsvRows.read(path, encoding);
        if (rows.isEmpty()) {
            throw new InputException(Message.of("course.sheet.empty", path));
        }
        int titles = IntStream.range(0, Math.min(MOST_TITLE_ROWS, rows.size()))
                .filter(index -> Roster.isHeading(new Sheet("", rows.get(index).cells, List.of())))
                .findFirst()
                .orElse(0);
        List<String> heading = rows.get(titles).cells;
        return new Sheet(
                path.toString(),
                heading,
                rows.stream()
                        .skip(titles + 1L)
                        .map(row -> fitted(row, heading.size()))
                        .toList());
    }

    /** Returns the file's name without its folder. */
    public String fileName() {
        return FilenameUtils.getName(file);
    }

    /** Returns this sheet with another name for a column. */
    public Sheet renamed(int column, String name) {
        List<String> names = new ArrayList<>(heading);
        names.set(column, name);
        return new Sheet(file, names, rows);
    }

    /** Tells by a file's name whether it is read as a workbook. */
    public static boolean isWorkbook(String fileName) {
        return fileName.matches("(?i).*\\.xls[xm]");
    }

    /** Returns a {@link #column} that no other is named like, where passing the other over would lose marks. */
    OptionalInt onlyColumn(String... names) {
        OptionalInt column = column(names);
        column.ifPresent(index -> {
            if (heading.stream()
                            .map(Sheet::key)
                            .filter(key(heading.get(index))::equals)
                            .count()
                    > 1) {
                throw new InputException(Message.of("course.sheet.column-twice", file, heading.get(index)));
            }
        });
        return column;
    }

    /**
     * Returns the column with the first of these names that any has. Letter case, spaces and punctuation don't count.
     */
    public OptionalInt column(String... names) {
        List<String> keys = heading.stream().map(Sheet::key).toList();
        return Arrays.stream(names)
                .mapToInt(name -> keys.indexOf(key(name)))
                .filter(index -> index >= 0)
                .findFirst();
    }

    /** Returns a complaint that the heading lacks something. */
    public InputException lacks(Message what) {
        return new InputException(
                Message.of("course.sheet.lacks", file, what, Texts.clip(String.join(", ", heading), 200)));
    }

    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\d+]", "");
    }

    private static Row fitted(Row row, int width) {
        if (!row.cells.stream().skip(width).allMatch(String::isBlank)) {
            throw row.fault(Message.of("course.sheet.too-many-cells"));
        }
        return new Row(
                row.file,
                row.line,
                Stream.concat(row.cells.stream(), Stream.generate(() -> ""))
                        .limit(width)
                        .toList());
    }
}
