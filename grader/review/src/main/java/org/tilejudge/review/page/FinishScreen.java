package org.tilejudge.review.page;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.feedback.FeedbackZip;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.page.ReportWriter;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.message.Message;

/** What writing the grades would change, or has just changed, and the files to upload. */
public record FinishScreen(ClassScreen classScreen, LiveGrades.@Nullable Written written) {
    /** Takes the grades as they stand. */
    public static FinishScreen of(DeskPage page) {
        LiveGrades.Written written = page.grades().written().orElse(null);
        return new FinishScreen(
                new ClassScreen(page, written == null ? page.grades().preview() : written.book()), written);
    }

    /** Returns the names of the files that can be downloaded. */
    public static List<String> downloads(LiveGrades.Written written) {
        return Stream.concat(written.uploads().stream(), Stream.of(FeedbackZip.FILE, ReportWriter.GRADES))
                .toList();
    }

    List<Person> unsettled() {
        return classScreen.book().grades().stream()
                .filter(grade -> grade.points() == null)
                .map(Grade::student)
                .toList();
    }

    List<Person> changedSinceMarked() {
        return classScreen.attention().getOrDefault(Notice.Kind.CHANGED, List.of()).stream()
                .map(notice -> requireNonNull(notice.student()))
                .distinct()
                .toList();
    }

    static Message use(String download) {
        return switch (download) {
            case FeedbackZip.FILE -> Message.of("review.finish.feedback");
            case ReportWriter.GRADES -> Message.of("review.finish.grades");
            default ->
                download.startsWith("canvas")
                        ? Message.of("review.finish.for-canvas")
                        : Message.of("review.finish.for-moodle");
        };
    }

    /** Returns who has lost points by hand, and is told nothing of why. */
    List<Person> withoutReason() {
        return classScreen.book().grades().stream()
                .filter(grade -> grade.marks().stream().anyMatch(FinishScreen::lacksAReason))
                .map(Grade::student)
                .toList();
    }

    private static boolean lacksAReason(Mark mark) {
        ManualMark given = mark.manual();
        return given.points() != null
                && mark.override() == null
                && given.points().compareTo(mark.part().points()) < 0
                && given.comment().isEmpty()
                && (given.rubric().isEmpty() || given.points().compareTo(given.ticked()) < 0);
    }
}
