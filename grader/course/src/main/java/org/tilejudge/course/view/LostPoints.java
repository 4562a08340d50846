package org.tilejudge.course.view;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilejudge.course.marking.AppliedOverride;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/** Says why a mark is short of full points. It reads only the mark, which has no more than a student may know. */
public final class LostPoints {
    private static final int MOST_CHARS = 240;
    private static final String PASSED = "course.mark.passed";

    private LostPoints() {}

    /** Returns all that the judge said of a part, with what was lost in place of a bare count of the tests passed. */
    static Message inFull(Mark mark) {
        Message lost = mark.message().find(PASSED).isPresent() ? reason(mark) : Message.NONE;
        return lost.isEmpty() ? mark.message() : lost;
    }

    /** Returns the reason in one line, or nothing if no point is lost. */
    public static Message reason(Mark mark) {
        Points most = mark.part().points();
        if (mark.points() == null) {
            return mark.message().isEmpty() ? Message.of("course.lost.not-judged") : firstLine(mark.message());
        }
        if (mark.points().compareTo(most) >= 0) {
            return Message.NONE;
        }
        AppliedOverride set = mark.override();
        if (set == null) {
            return cause(mark);
        }
        Message overridden =
                Message.of("course.mark.overridden", inOneLine(set.override().reason()));
        return set.hidden() == null || set.hidden().equals(most) ? overridden : overridden.and(cause(mark));
    }

    /** Returns what the marker gave or took beyond the ticked items, or what was cut off their sum. */
    public static Points beyondRubric(Mark mark) {
        ManualMark given = mark.manual();
        return given.points() == null || given.rubric().isEmpty()
                ? Points.ZERO
                : given.points().minus(byRubric(mark));
    }

    /** Says which of the two that was. */
    public static Message whyBeyondRubric(Mark mark) {
        Points most = mark.part().points();
        ManualMark given = mark.manual();
        boolean held = (byRubric(mark).hundredths() < 0 && Points.ZERO.equals(given.points()))
                || (byRubric(mark).compareTo(most) > 0 && most.equals(given.points()));
        return held ? Message.of("course.rubric.held", most) : Message.of("course.rubric.further");
    }

    private static Points byRubric(Mark mark) {
        Points start = mark.part().rubric().countsDown() ? mark.part().points() : Points.ZERO;
        return Points.sum(Stream.of(start, mark.manual().ticked()));
    }

    private static Message cause(Mark mark) {
        if (mark.part().exercise() instanceof Exercise.Judged exercise && mark.verdict() != null) {
            if (mark.message().find(PASSED).isPresent()) {
                return failedTests(mark.tests())
                        .and(partlyEarned(mark.tests(), exercise))
                        .and(mark.message().without(PASSED));
            }
            return mark.message().isEmpty() ? mark.verdict().explanation() : firstLine(mark.message());
        }
        // Points that neither the judge nor a person gave are the zero of missing work.
        return mark.manual().points() == null ? Message.of("course.mark.missing") : byHand(mark);
    }

    private static Message failedTests(List<Mark.Test> tests) {
        List<Verdict> failed = tests.stream()
                .map(Mark.Test::verdict)
                .filter(verdict -> !verdict.passed())
                .toList();
        TreeMap<Verdict, Long> counts =
                failed.stream().collect(groupingBy(verdict -> verdict, TreeMap::new, counting()));
        List<Message> kinds = counts.entrySet().stream()
                .map(kind -> counts.size() == 1
                        ? kind.getKey().explanation()
                        : Message.of("course.lost.times", kind.getKey().explanation(), kind.getValue()))
                .toList();
        return failed.isEmpty()
                ? Message.NONE
                : Message.of(
                        "course.lost.failed",
                        failed.size(),
                        Message.of("text.tests", tests.size()),
                        Message.join(Message.Separator.ITEMS, kinds));
    }

    private static Message partlyEarned(List<Mark.Test> tests, Exercise.Judged exercise) {
        Scoring scoring = exercise.scoring();
        String partly =
                exercise.scored().question() instanceof Question.Puzzles ? "course.lost.longer" : "course.lost.partly";
        if (scoring instanceof Scoring.Efficiency efficiency) {
            return inSome(tests, Verdict.PC::equals, Message.of(partly))
                    .and(inSome(tests, Verdict.AC::equals, Message.of("course.lost.steps", efficiency.reference())));
        }
        return inSome(
                tests,
                Verdict::passed,
                scoring instanceof Scoring.Match match
                        ? Message.of("course.lost.longer-than", match.reference())
                        : Message.of(partly));
    }

    private static Message inSome(List<Mark.Test> tests, Predicate<Verdict> verdicts, Message fault) {
        long count = tests.stream()
                .filter(test -> verdicts.test(test.verdict()) && test.share() < 1)
                .count();
        return count == 0
                ? Message.NONE
                : Message.of("course.lost.in-some", fault, count, Message.of("text.tests", tests.size()));
    }

    private static Message byHand(Mark mark) {
        ManualMark given = mark.manual();
        Message unmet =
                items(given, line -> !line.ticked() && line.item().points().hundredths() > 0);
        Message faults = items(given, line -> line.ticked() && line.item().takes());
        Points further = beyondRubric(mark);
        Message all = (unmet.isEmpty() ? unmet : Message.of("course.lost.not-met", unmet))
                .and(faults)
                .and(
                        further.hundredths() < 0
                                ? Message.of("course.lost.taken", Points.ZERO.minus(further))
                                : Message.NONE)
                .and(inOneLine(given.comment()));
        return all.isEmpty() ? Message.of("course.lost.no-comment") : all;
    }

    private static Message items(ManualMark given, Predicate<ManualMark.Line> wanted) {
        return Message.join(
                Message.Separator.ITEMS,
                given.rubric().stream()
                        .filter(wanted)
                        .map(ManualMark.Line::item)
                        .map(item -> Message.of("course.lost.item", inOneLine(item.text()), item.points()))
                        .toList());
    }

    private static Message inOneLine(String text) {
        return text.isBlank()
                ? Message.NONE
                : firstLine(Message.verbatim(text.strip().replaceAll("\\s+", " ")));
    }

    private static Message firstLine(Message message) {
        return message.firstLine(MOST_CHARS);
    }
}
