package org.tilejudge.course.upload;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;
import org.tilejudge.support.Digests;

/**
 * The feedback cell of Moodle's worksheet, which Moodle shows as HTML. A cell with a marker's words ends in a checksum,
 * since nothing else tells it from one that a person has written or changed in Moodle.
 */
final class MoodleComment {

    private static final Pattern STAMPED = Pattern.compile("(?s)(.*)\\[tilejudge (\\p{XDigit}{8})]\\s*");
    /** The space keeps the words apart where an export drops the tags. */
    private static final String BREAK = " <br>";

    private MoodleComment() {}

    /** Returns the points of each part, and then each manual part's ticked items and comment. */
    static String of(Grade grade) {
        List<Mark> marks =
                grade.marks().stream().filter(mark -> mark.points() != null).toList();
        List<String> words = marks.stream().flatMap(MoodleComment::words).toList();
        if (words.isEmpty()) {
            return points(grade, marks);
        }
        List<String> lines =
                Stream.concat(Stream.of(points(grade, marks)), words.stream()).toList();
        return lines.stream().map(MoodleComment::escaped).collect(joining(BREAK)) + BREAK + "[tilejudge "
                + checksum(String.join("", lines)) + "]";
    }

    /** Tells whether an upload of ours wrote a cell. An export may have dropped its tags and decoded its entities. */
    static boolean isOurs(String cell, Grade grade) {
        Matcher stamped = STAMPED.matcher(cell);
        if (!stamped.matches()) {
            String parts = grade.marks().stream()
                    .map(mark -> Pattern.quote(mark.part().id()))
                    .collect(joining("|"));
            return cell.matches("((" + parts + ") [\\d.]+/[\\d.]+(, |$))+(adjusted by -?[\\d.]+)?");
        }
        return Stream.of(stamped.group(1), plain(stamped.group(1)))
                .map(MoodleComment::checksum)
                .anyMatch(stamped.group(2)::equals);
    }

    private static String points(Grade grade, List<Mark> marks) {
        Points adjusted = grade.adjustment();
        String each = marks.stream()
                .map(mark -> mark.part().id() + " " + mark.points() + "/"
                        + mark.part().points())
                .collect(joining(", "));
        return adjusted.equals(Points.ZERO) || each.isEmpty()
                ? each
                : Message.of("course.upload.adjusted", each, adjusted).english();
    }

    private static Stream<String> words(Mark mark) {
        Stream<String> ticked = mark.manual().rubric().stream()
                .filter(ManualMark.Line::ticked)
                .map(line ->
                        "• " + line.item().text() + " (" + line.item().points().signed() + ")");
        List<String> lines =
                Stream.concat(ticked, mark.manual().comment().strip().lines()).toList();
        return lines.isEmpty()
                ? Stream.empty()
                : Stream.concat(Stream.of(mark.part().title() + ":"), lines.stream());
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String plain(String html) {
        return html.replaceAll("<br ?/?>", "")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
    }

    private static String checksum(String text) {
        return Digests.ofLines(text.replaceAll("[\\s\\p{Z}]", "")).substring(0, 8);
    }
}
