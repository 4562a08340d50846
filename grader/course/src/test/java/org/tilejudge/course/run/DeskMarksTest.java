package org.tilejudge.course.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.course.run.Desk.mark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.Notice;
import org.tilejudge.course.decision.Conflict;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.sheet.ManualMark;
import org.tilejudge.exercise.Points;
import org.tilejudge.support.ParallelMap;

/** Marks, rubrics and comments that are given one at a time. */
class DeskMarksTest {
    @TempDir
    Path folder;

    private Term term;

    @BeforeEach
    void handIn() {
        term = new Term(folder)
                .write("assignment.yaml", Desk.ASSIGNMENT)
                .write("in/a/Main.java", Term.earning(100))
                .write("in/a/report.pdf", "first")
                .write("in/b/Main.java", Term.earning(50));
    }

    private static Decision item(String id, String points) {
        return new Decision.RubricEdit("report", id, id, points.isEmpty() ? null : Points.parseSigned(points), null);
    }

    @ParameterizedTest
    @CsvSource({
        "'', Method, 108",
        "'', Method|Figures|Too long, 117",
        "1.5, Method, 109.5",
        "-1, Method, 107",
        "'', Too long, pending",
        "0, Too long, 100",
        "9, Too long, 106",
        "5, Method|Figures, 120",
        "0, '', 100",
        "'', '', pending"
    })
    void ticksAndTypedPointsAddUpWithinThePart(String typed, String ticks, String total) {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", mark(typed, ticks.isEmpty() ? new String[0] : ticks.split("\\|")));

            assertThat(desk.points()).isEqualTo("a=" + total + " b=pending");
        }
        assertThat(Term.points(term.grade())).isEqualTo("a=" + total + " b=pending");
    }

    @Test
    void faultsAreTakenFromASheetsMarkOrInARubricOfFaultsFromAll() {
        term.sheet("marks", "id,report\na,18\n");
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", mark("", "Too long"));
            desk.decide("b", mark("", "Too long"));
            assertThat(desk.points()).isEqualTo("a=115 b=pending");
        }
        term.write("assignment.yaml", Desk.ASSIGNMENT.replace("Method: 8, Figures: 12, ", ""));

        assertThat(Term.points(term.grade())).isEqualTo("a=117 b=67");
    }

    @Test
    void aChangedItemCountsForAllWhoHaveItUntilItIsUndone() {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", mark("", "Method", "Figures"));
            desk.decide("b", mark("", "Method"));

            desk.decide("", item("Method", "5"));
            assertThat(desk.points()).isEqualTo("a=117 b=55");
            LoggedDecision removal = desk.decide("", item("Method", ""));
            assertThat(desk.points()).isEqualTo("a=112 b=pending");
            desk.grades.undo(removal, "first");
            assertThat(desk.points()).isEqualTo("a=117 b=55");
        }
    }

    @Test
    void anItemThatIsRewordedInTheAssignmentLeavesItsMarksPending() {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", mark("", "Method", "Figures"));
            desk.decide("b", mark("", "Figures"));
            desk.decide(
                    "", new Decision.RubricEdit("report", "Figures", "Plots", Points.parse("11"), Points.parse("12")));
        }
        term.write(
                "assignment.yaml", Desk.ASSIGNMENT.replace("Method", "Approach").replace("12", "10"));

        Gradebook book = term.grade();

        assertThat(Term.points(book)).isEqualTo("a=pending b=61");
        assertThat(Term.notices(book, Notice.Kind.UNMATCHED))
                .singleElement()
                .asString()
                .contains("\"Method\" is ticked");
        assertThat(Term.notices(book, Notice.Kind.SETUP))
                .anyMatch(notice -> notice.contains("points for \"Figures\" have changed"));
    }

    @Test
    void aMarkerReplacesOnlyWhatTheyHaveSeen() {
        try (Desk desk = new Desk(term, "in")) {
            LoggedDecision theirs = desk.decide("a", mark("", "Method"));
            LiveGrades.Author unaware = new LiveGrades.Author("second", 0);

            assertThatThrownBy(() -> desk.decide("a", mark("1"), unaware))
                    .isInstanceOfSatisfying(
                            Conflict.class,
                            conflict -> assertThat(conflict.other()).isEqualTo(theirs));
            desk.decide("b", mark("2"), unaware);
            desk.grades.undo(theirs, "first");
            assertThatThrownBy(() -> desk.decide("a", mark("1"), new LiveGrades.Author("second", theirs.number())))
                    .isInstanceOf(Conflict.class);
            assertThat(desk.points()).isEqualTo("a=pending b=52");
        }
    }

    @Test
    void undoingGoesBackOneDecisionAtATime() {
        try (Desk desk = new Desk(term, "in")) {
            LoggedDecision first = desk.decide("a", mark("1"));
            LoggedDecision second = desk.decide("a", mark("2"));

            assertThatThrownBy(() -> desk.grades.undo(first, "first")).hasMessageContaining("can't be undone");
            desk.grades.undo(second, "first");
            assertThat(desk.points()).startsWith("a=101 ");
            assertThatThrownBy(() -> desk.grades.undo(second, "first")).hasMessageContaining("can't be undone");
            desk.grades.undo(first, "first");
            assertThat(desk.points()).startsWith("a=pending ");
            assertThat(first.marker()).isEqualTo("first");
            assertThat(Instant.parse(first.at())).isBeforeOrEqualTo(Instant.now());
        }
    }

    @Test
    void aTeamIsMarkedAsOneAndItsPagesHaveTheComments() throws IOException {
        term.sheet("roster", "id,group\na,\nb,crew\nc,crew\n");
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("c", mark("", "Figures"));
            desk.decide("b", desk.comment("b", "Name this."));
            desk.grades.write();

            assertThat(desk.points()).isEqualTo("a=pending b=62 c=62");
        }
        assertThat(Files.readString(folder.resolve("out/students/c.html"))).contains("Name this.", "Figures");
    }

    @Test
    void aSheetsMarkCountsUntilTheDeskHasPoints() {
        term.sheet("marks", "id,report,comment\na,7,From the sheet\n");
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", new Decision.PartMark("report", List.of(), null, "From the desk"));
            assertThat(desk.grades.book().grades().get(0).marks().get(1).manual())
                    .isEqualTo(new ManualMark(Points.parse("7"), "From the desk"));

            desk.decide("a", mark("", "Method"));
            assertThat(desk.points()).startsWith("a=108 ");
            assertThat(desk.notices(Notice.Kind.OVERRIDE))
                    .singleElement()
                    .asString()
                    .contains("7 in the sheet", "8 at the desk");
        }
    }

    @Test
    void aNewReportBesideTheOldCodeIsShownAndListed() {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", mark("3"));
            desk.decide("b", mark("4"));
        }
        term.write("again/a/Main.java", Term.earning(100))
                .write("again/a/report.pdf", "second")
                .write("again/b/Main.java", Term.earning(50));

        try (Desk desk = new Desk(term, "again")) {
            Attempt counting = desk.grades.workOf(desk.student("a")).attempt();
            assertThat(desk.grades.course().reader().content(counting, "report.pdf"))
                    .asString()
                    .isEqualTo("second");
            assertThat(desk.points()).isEqualTo("a=103 b=54");
            assertThat(desk.grades.book().notices())
                    .filteredOn(notice -> notice.kind() == Notice.Kind.CHANGED)
                    .extracting(notice -> notice.student().id())
                    .containsExactly("a");

            desk.decide("a", mark("3"));
            assertThat(desk.notices(Notice.Kind.CHANGED)).isEmpty();
        }
    }

    @Test
    void nothingIsWrittenBeforeItsChangesHaveBeenShown() {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", mark("3"));
            assertThat(desk.grades.preview().changes())
                    .extracting(GradeChange::to)
                    .containsExactly(Points.parse("103"));
            assertThat(term.cells("grades.csv", "points")).containsExactly("", "");

            desk.grades.write();
            assertThat(term.cells("grades.csv", "points")).containsExactly("103", "");
            assertThat(desk.grades.written()).isPresent();
            desk.decide("b", mark("3"));
            assertThat(desk.grades.written()).isEmpty();
        }
    }

    @Test
    void markersWhoWorkAtOnceLeaveTheGradesThatGradeGives() {
        String live;
        try (Desk desk = new Desk(term, "in")) {
            ParallelMap.map(IntStream.range(0, 60).boxed().toList(), 4, seed -> {
                Random random = new Random(seed * 7919L);
                String points = String.valueOf(random.nextInt(9));
                return seed % 3 == 0
                        ? desk.decide("", item("Method", points))
                        : desk.decide(random.nextBoolean() ? "a" : "b", mark(points, "Method"));
            });
            assertThat(desk.grades.course().decisions().log()).hasSize(60);
            live = desk.points();
        }
        assertThat(Term.points(term.grade())).isEqualTo(live).doesNotContain("pending");
    }

    @Test
    void aLogFromWhichAnEntryIsCutIsRefusedAndKept() throws IOException {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("a", mark("3"));
        }
        Path log = folder.resolve("out/decisions.json");
        String cut = Files.readString(log).replace("\"number\" : 1", "\"number\" : 2");
        Files.writeString(log, cut);

        assertThatThrownBy(term::grade)
                .hasMessageContaining("decisions.json")
                .hasMessageContaining("number 1 is missing");
        assertThat(log).hasContent(cut);
    }
}
