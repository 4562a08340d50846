package org.tilejudge.course.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.course.Person;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** The people in a sheet: a list of one's own, or what Canvas, Moodle or GitHub Classroom exports. */
public final class Roster {
    private static final String[] IDS = {
        "sis user id",
        "student id",
        "student number",
        "student no",
        "学号",
        "学号/工号",
        "id number",
        "id",
        "identifier",
        "username",
        "用户名",
        "sis login id",
        "login",
        "github username",
        "github",
        "email",
        "email address"
    };
    private static final String[] NAMES = {"name", "full name", "student name", "student", "姓名", "学生姓名", "全名"};
    private static final Pattern PARTICIPANT = Pattern.compile("(?:Participant|参与者)\\s*(\\d+)");

    private final Sheet sheet;
    private final List<OptionalInt> ids;
    private final OptionalInt canvasId;
    private final OptionalInt name;

    /** A row and whom it is about. */
    public record Entry(Person person, Sheet.Row row) {}

    private Roster(Sheet sheet) {
        this.sheet = sheet;
        canvasId = sheet.column("sis user id", "sis login id").isPresent() ? sheet.column("id") : OptionalInt.empty();
        ids = Arrays.stream(IDS)
                .map(sheet::column)
                .filter(column -> column.isPresent() && !column.equals(canvasId))
                .toList();
        name = sheet.column(NAMES);
    }

    /** Returns the rows that are about somebody. Two with one id are refused. */
    public static List<Entry> of(Sheet sheet) {
        Roster roster = new Roster(sheet);
        Map<String, Entry> byId = new LinkedHashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            roster.person(row).ifPresent(person -> {
                Entry first = byId.putIfAbsent(person.id().toLowerCase(Locale.ROOT), new Entry(person, row));
                if (first != null) {
                    throw row.fault(Message.of("course.sheet.id-twice", Texts.clip(person.id()), first.row.line()));
                }
            });
        }
        return List.copyOf(byId.values());
    }

    static boolean isHeading(Sheet sheet) {
        return sheet.column(IDS).isPresent() || sheet.column(NAMES).isPresent();
    }

    private Optional<Person> person(Sheet.Row row) {
        List<String> own = new ArrayList<>();
        ids.forEach(column -> row.value(column, Roster::id)
                .filter(id -> !PARTICIPANT.matcher(id).matches())
                .ifPresent(own::add));
        Set<String> aliases = new HashSet<>(own);
        Optional<String> inCanvas = row.cell(canvasId);
        Optional<String> inMoodle = row.cell(OptionalInt.of(0))
                .map(PARTICIPANT::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1));
        inCanvas.ifPresent(number -> aliases.add("canvas:" + number));
        inMoodle.ifPresent(number -> aliases.add("moodle:" + number));
        if (canvasId.isPresent() && inCanvas.isEmpty()) {
            // Canvas has rows such as Points Possible below its heading.
            return Optional.empty();
        }
        String fullName = row.cell(
                        name.isEmpty() && inMoodle.isPresent()
                                ? OptionalInt.of(Math.min(1, row.cells().size() - 1))
                                : name)
                .orElseGet(() -> splitName(row));
        String id = own.stream()
                .filter(text -> !text.contains("@"))
                .findFirst()
                .or(() -> inCanvas)
                .or(() -> inMoodle)
                .or(() -> own.stream().findFirst())
                .orElse(fullName);
        if (id.isEmpty()) {
            throw ids.isEmpty() && name.isEmpty()
                    ? sheet.lacks(Message.of("course.sheet.id-column"))
                    : row.fault(Message.of("course.sheet.no-id"));
        }
        return Optional.of(new Person(id, fullName, aliases));
    }

    private String splitName(Sheet.Row row) {
        return (row.cell(sheet.column("first name")).orElse("") + " "
                        + row.cell(sheet.column("last name", "surname")).orElse(""))
                .strip();
    }

    private static String id(String cell) {
        if (cell.matches("\\d[.,]\\d+E\\+\\d+")) {
            throw new InputException(Message.of("course.sheet.rounded-id", cell));
        }
        // What spreadsheets add to a whole number, and two ways of telling them that it is text.
        return cell.replaceFirst("^(\\d+)\\.0+$", "$1").replaceFirst("^'", "").replaceFirst("^=\"(.*)\"$", "$1");
    }
}
