package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.Message;

/** What the instructor should know of one student's submission, with one notice for each kind. */
final class StudentNotices {

    private static final int MOST_CHARS = 400;

    private final Person student;
    private final Map<Notice.Kind, Set<Message>> byKind = new EnumMap<>(Notice.Kind.class);

    StudentNotices(Person student) {
        this.student = student;
    }

    void add(Notice.Kind kind, Message message) {
        byKind.computeIfAbsent(kind, first -> new LinkedHashSet<>())
                .add(kind == Notice.Kind.SETUP ? message : message.firstLine(MOST_CHARS));
    }

    /** Says which class ran for a mark, and what came of it. */
    void addOutcome(Notice.Kind kind, Mark mark, Message outcome) {
        add(kind, Message.of("course.mark.ran", mark.part().id(), requireNonNull(mark.entry()), outcome));
    }

    void addNearMisses(Part part, List<TestResult> tests) {
        tests.stream()
                .filter(test -> test.explanation().find(Reasons.REPEATED).isPresent()
                        || (!test.verdict().passed() && Reasons.says(test, Reasons.NEAR_TIME_LIMIT)))
                .forEach(test -> add(
                        Notice.Kind.NEAR_LIMIT,
                        Message.of("course.mark.near-limit", part.id(), test.name(), test.explanation())));
    }

    /** A student is never told why a hidden test failed, so the instructor is told of each zero and each SV. */
    void addLoss(Mark mark, Result result) {
        Optional<TestResult> forbidden = result.tests().stream()
                .filter(test -> test.verdict() == Verdict.SV)
                .findFirst();
        if (forbidden.isPresent()) {
            addOutcome(Notice.Kind.FORBIDDEN, mark, failure(forbidden.get()));
        } else if (Points.ZERO.equals(mark.points())
                && !Points.ZERO.equals(mark.part().points())) {
            addOutcome(
                    Notice.Kind.ZERO,
                    mark,
                    result.firstFailure().map(StudentNotices::failure).orElse(Message.of("course.mark.no-share")));
        }
    }

    List<Notice> all() {
        return byKind.entrySet().stream()
                .map(kind -> new Notice(
                        kind.getKey(), student, Message.join(Message.Separator.CLAUSES, List.copyOf(kind.getValue()))))
                .toList();
    }

    private static Message failure(TestResult test) {
        return Message.of("course.mark.failure", test.verdict(), test.name(), test.explanation());
    }
}
