package org.tilejudge.view;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which a spreadsheet finds no formula. */
public final class Csv {

    private static final Pattern FORMULA = Pattern.compile("^(?!-\\d+([.,]\\d+)?$)\\s*[=+\\-@＝＋－＠]\\s*\\S");

    private Csv() {}

    /** Writes rows of text, numbers and {@code null}s. */
    public static String write(List<? extends Collection<?>> rows) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new CsvFactory()
                .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                .createGenerator(text)) {
            for (Collection<?> row : rows) {
                out.writeStartArray();
                for (Object cell : row) {
                    out.writeString(cell(cell));
                }
                out.writeEndArray();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Adds the byte-order mark without which Excel takes UTF-8 for the local code page. */
    public static String forExcel(List<? extends Collection<?>> rows) {
        return '\uFEFF' + write(rows);
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        String text = Objects.toString(value, "");
        return value instanceof String && FORMULA.matcher(text).find() ? "'" + text : text;
    }
}
