package org.tilejudge.course.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.course.page.Marks.byHand;
import static org.tilejudge.course.page.Marks.line;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilejudge.course.marking.AppliedOverride;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.page.Marks;
import org.tilejudge.course.page.StudentPage;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.Rubric;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

class LostPointsTest {
    private static final Part SEARCH = new Part(
            "search", "Search", Points.HUNDRED, Exercise.Judged.of(Problems.named("eight"), Exercise.Secrecy.HIDDEN));

    private static String reason(Mark mark) {
        return StudentPage.reason(mark).english();
    }

    /** Each test that passes earns half. */
    private static Mark judged(Scoring scoring, Verdict... verdicts) {
        return new Mark(
                SEARCH.with(exercise -> exercise.with(scoring)),
                Points.parse("10"),
                Verdict.overall(List.of(verdicts)),
                Message.of("course.mark.passed", 0, verdicts.length),
                Stream.of(verdicts)
                        .map(verdict -> new Mark.Test("secret", verdict, verdict.passed() ? 0.5 : 0, Message.NONE))
                        .toList());
    }

    @Test
    void testsAreCountedByWhatWentWrongAndNeverNamed() {
        assertThat(reason(judged(new Scoring.Optimality(), Verdict.TLE, Verdict.WA, Verdict.WA, Verdict.PC)))
                .isEqualTo("3 of 4 tests failed: wrong answer in 2, time limit exceeded in 1;"
                        + " paths longer than the shortest in 1 of 4 tests");
        assertThat(reason(judged(new Scoring.Efficiency("bfs"), Verdict.AC, Verdict.RE)))
                .isEqualTo("1 of 2 tests failed: runtime error; more steps than the reference bfs in 1 of 2 tests");
        assertThat(reason(judged(new Scoring.Match("paper"), Verdict.PC)))
                .isEqualTo("paths longer than those of the reference paper in 1 of 1 test");
    }

    @Test
    void whatKeptAPartFromEarningIsItsReason() {
        assertThat(reason(new Mark(SEARCH, Points.ZERO, Verdict.CE, Message.verbatim("A.java:1: no\n  ^"), List.of())))
                .isEqualTo("A.java:1: no");
        assertThat(List.of(SEARCH, Marks.PART))
                .map(part -> reason(new Mark(part, Points.ZERO, null, Message.NONE, List.of())))
                .containsOnly("nothing was handed in");
        assertThat(reason(new Mark(SEARCH, null, null, Message.NONE, List.of())))
                .isEqualTo("not judged yet");
    }

    @Test
    void aPersonsMarkIsExplainedInTheirOwnWords() {
        Mark mark = byHand(
                "9",
                "\nSee\nme.",
                line("Figures", 12, true),
                line("Proof", 8, false),
                line("Too long", -2, true),
                line("Copied", -9, false));

        assertThat(reason(mark))
                .isEqualTo("not met: Proof (8); Too long (-2); the marker took off a further 1; See me.");
        assertThat(StudentPage.reason(mark).in(Language.CHINESE)).contains("未达到：Proof", "See me.");
        assertThat(reason(byHand("9", ""))).isEqualTo("the marker gave less than full points, and wrote no comment");
        assertThat(StudentPage.reason(byHand("20", "Good.")).isEmpty()).isTrue();
    }

    @Test
    void aRubricOfFaultsStartsFromFullPoints() {
        ManualMark given = byHand("15", "", line("Too long", -2, true)).manual();
        Part part = new Part(
                "report",
                "Report",
                Points.parse("20"),
                new Exercise.Manual(new Rubric(List.of(given.rubric().get(0).item()))));
        Mark mark = new Mark(part, given.points(), null, Message.NONE, List.of(), null, null, null, given);

        assertThat(reason(mark)).isEqualTo("Too long (-2); the marker took off a further 3");
    }

    @Test
    void anOverrideComesBeforeWhatWasLostWithoutIt() {
        assertThat(reason(overridden(byHand("9", "Thin.")))).isEqualTo("set by the instructor: Appeal; Thin.");
        assertThat(reason(overridden(byHand("20", "Good.")))).isEqualTo("set by the instructor: Appeal");
    }

    private static Mark overridden(Mark mark) {
        GradeOverride set = new GradeOverride("report", Points.parse("12"), "Appeal", List.of(), null);
        AppliedOverride applied = new AppliedOverride(set, mark.points());
        return new Mark(mark.part(), set.points(), null, mark.message(), List.of(), null, null, applied, mark.manual());
    }
}
