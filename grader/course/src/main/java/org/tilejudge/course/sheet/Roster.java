package org.tilejudge.course.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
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
    /** With Moodle's heading in the commoner languages, since nothing else tells that column from the marker's. */
    private static final String[] GROUPS = ("group,group name,team,小组,小組,分组,群組,组别,组号,团队,gruppe,groupe,grupo,"
                    + "gruppo,groep,grupp,grupa,grup,skupina,ryhmä,csoport,группа,група,グループ,그룹,nhóm")
            .split(",", -1);

    private static final Pattern PARTICIPANT = Pattern.compile("(?:Participant|参与者)\\s*(\\d+)");
    private static final Pattern PARTICIPANT_IN_ANY_LANGUAGE = Pattern.compile("\\D*(\\d+)");
    /** Canvas lists its test student last, with a name in the site's language and a hash for a login. */
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{40}");

    private final Sheet sheet;
    private final Pattern participant;
    private final List<OptionalInt> ids;
    private final OptionalInt canvasId;
    private final OptionalInt moodleId;
    private final OptionalInt name;
    private final OptionalInt group;

    /** A row and whom it is about. Where a row names only a group, the person has that and no id. */
    public record Entry(Person person, Sheet.Row row) {}

    private Roster(Sheet sheet, Pattern participant, OptionalInt canvasId) {
        this.sheet = sheet;
        this.participant = participant;
        this.canvasId = canvasId;
        moodleId = OptionalInt.of(sheet.column("identifier").orElse(0));
        ids = Arrays.stream(IDS)
                .map(sheet::column)
                .filter(column -> column.isPresent() && !column.equals(canvasId))
                .toList();
        name = sheet.column(NAMES);
        group = sheet.column(GROUPS);
    }

    /** Returns the rows that are about somebody. Two with one id are refused. */
    public static List<Entry> of(Sheet sheet) {
        return people(withGroups(sheet));
    }

    /** Returns those of Moodle's worksheet, in which any word may stand before a participant's number. */
    public static List<Entry> ofWorksheet(Sheet sheet) {
        return people(new Roster(sheet, PARTICIPANT_IN_ANY_LANGUAGE, OptionalInt.empty()).entries());
    }

    /** Returns those of Canvas's gradebook, less its test student. */
    public static List<Entry> ofGradebook(Sheet sheet) {
        return people(new Roster(sheet, PARTICIPANT, sheet.column("id")).entries());
    }

    /** Returns the rows that are about somebody or about a group. */
    static List<Entry> withGroups(Sheet sheet) {
        boolean fromCanvas = sheet.column("sis user id", "sis login id").isPresent();
        return new Roster(sheet, PARTICIPANT, fromCanvas ? sheet.column("id") : OptionalInt.empty()).entries();
    }

    static boolean isHeading(Sheet sheet) {
        return sheet.column(IDS).isPresent()
                || sheet.column(NAMES).isPresent()
                || sheet.column("group", "team", "小组").isPresent();
    }

    private static List<Entry> people(List<Entry> entries) {
        entries.stream()
                .filter(entry -> entry.person.id().isEmpty())
                .findFirst()
                .ifPresent(entry -> {
                    throw entry.row.fault(Message.of("course.sheet.no-id"));
                });
        return entries;
    }

    private List<Entry> entries() {
        Map<String, Sheet.Row> byId = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            // Canvas has rows such as Points Possible below its heading.
            if (canvasId.isPresent() && (row.cell(canvasId).isEmpty() || isTestStudent(row))) {
                continue;
            }
            Person person = person(row);
            Sheet.Row first = byId.putIfAbsent(person.id().toLowerCase(Locale.ROOT), row);
            if (first != null && !person.id().isEmpty()) {
                throw row.fault(Message.of("course.sheet.id-twice", Texts.clip(person.id()), first.line()));
            }
            entries.add(new Entry(person, row));
        }
        return List.copyOf(entries);
    }

    private Person person(Sheet.Row row) {
        Optional<String> inCanvas = row.value(canvasId, Roster::id);
        Optional<String> inMoodle = row.cell(moodleId)
                .map(participant::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1));
        List<String> own = ids.stream()
                .filter(column -> inMoodle.isEmpty() || !column.equals(moodleId))
                .flatMap(column -> row.value(column, Roster::id).stream())
                .toList();
        Set<String> aliases = new HashSet<>(own);
        inCanvas.ifPresent(number -> aliases.add(Person.CANVAS + number));
        inMoodle.ifPresent(number -> aliases.add(Person.MOODLE + number));
        String id = own.stream()
                .filter(text -> !text.contains("@"))
                .findFirst()
                .or(() -> inCanvas)
                .or(() -> inMoodle)
                .or(() -> own.stream().findFirst())
                .orElse(fullName(row));
        String groupName =
                row.value(group, Roster::id).filter(text -> !text.equals("-")).orElse("");
        if (id.isEmpty() && groupName.isEmpty()) {
            throw ids.isEmpty() && name.isEmpty()
                    ? sheet.lacks(Message.of("course.sheet.id-column"))
                    : row.fault(Message.of("course.sheet.no-id"));
        }
        return new Person(id, fullName(row), aliases, groupName);
    }

    private boolean isTestStudent(Sheet.Row row) {
        boolean hasHash = row.cell(sheet.column("sis login id"))
                .filter(HASH.asMatchPredicate())
                .isPresent();
        return row.cell(sheet.column("sis user id")).isEmpty()
                && (Names.isTestStudent(fullName(row))
                        || (hasHash && row.equals(sheet.rows().get(sheet.rows().size() - 1))));
    }

    private String fullName(Sheet.Row row) {
        return row.cell(name)
                .orElseGet(() -> (row.cell(sheet.column("first name")).orElse("") + " "
                                + row.cell(sheet.column("last name", "surname")).orElse(""))
                        .strip());
    }

    private static String id(String cell) {
        if (cell.matches("\\d[.,]\\d+E\\+\\d+")) {
            throw new InputException(Message.of("course.sheet.rounded-id", cell));
        }
        // What spreadsheets add to a whole number, and two ways of telling them that it is text.
        return cell.replaceFirst("^(\\d+)\\.0+$", "$1").replaceFirst("^'", "").replaceFirst("^=\"(.*)\"$", "$1");
    }
}
