package org.tilejudge.course.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.course.run.Term.earning;
import static org.tilejudge.course.run.Term.notices;
import static org.tilejudge.course.run.Term.points;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.course.Notice;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.support.Progress;

class GroupsTest {
    private static final String ROSTER = "id,name,group\nS1,Wei Li,Red\nS2,Ann Ng,Red\nS3,Bo Roe,Blue\nS4,Cy Um,Blue\n";

    private Term term;

    @BeforeEach
    void start(@TempDir Path folder) {
        term = new Term(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"S2", "red", "lab-red", "Ann Ng", "Red_3_assignsubmission_file", "S1_S2"})
    void aGroupsWorkIsJudgedOnceAndCountsForEveryMember(String folder) {
        Gradebook book = term.sheet("roster", ROSTER)
                .write("class/" + folder + "/Main.java", earning(80))
                .grade("class");

        assertThat(points(book)).isEqualTo("S1=80 S2=80 S3=0 S4=0");
        assertThat(term.judged).hasValue(1);
        try (GradingRun run = term.open()) {
            run.grade(new GradingRequest(run.named("S2"), Set.of(GradingRequest.Extra.REJUDGE)), Progress.NONE);
        }
        assertThat(term.judged).hasValue(2);
    }

    @Test
    void aCanvasGroupReachesTheMembersThatTheRosterNames() {
        term.sheet("roster", "id,group\nS1,First\nS2,First\nS3,\n")
                .sheet(
                        "canvas",
                        "Student,ID,SIS User ID,Section,Lab (1)\nWei Li,101,S1,A,\nAnn Ng,102,S2,A,\nBo Roe,103,S3,A,")
                .write("class/pandas_101_9001_Main.java", earning(80));

        assertThat(points(term.grade("class"))).isEqualTo("S1=80 S2=80 S3=pending");
        assertThat(term.cells("canvas-upload.csv", "Lab (1)")).containsExactly("80", "80", "");
    }

    @Test
    void aMoodleGroupsNumberIsNoParticipants() {
        term.sheet("moodle", "Identifier,Full name,Grade\nParticipant 11,Wei Li,\nParticipant 12,Ann Ng,")
                .write("class/Wei Li_11_assignsubmission_file/Main.java", earning(90))
                .write("class/Pandas_12_assignsubmission_file/Main.java", earning(10));

        assertThat(points(term.grade("class"))).isEqualTo("11=90 12=pending 12~2=10");
        assertThat(term.cells("moodle-upload.csv", "Grade")).containsExactly("90", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"20270001-合成甲合成乙", "第3组-20270001", "20270001_20270099", "team 20270001"})
    void nobodyGetsZeroBesideAFileThatMayBeTheirGroups(String folder) {
        term.sheet("roster", "id,name\n20270001,合成甲\n20270002,合成乙")
                .write("class/" + folder + "/Main.java", earning(80));

        assertThat(points(term.grade("class"))).isEqualTo("20270001=80 20270002=pending");
    }

    @Test
    void teamMatesWhoHandInDifferentWorkArePendingUntilOneIsChosen() {
        term.sheet("roster", ROSTER)
                .write("class/S1/Main.java", earning(80))
                .write("class/S2/Main.java", earning(60))
                .write("class/S3/Main.java", earning(70))
                .write("class/S4/Main.java", earning(70) + "\n")
                .write("chosen/S1/Main.java", earning(80));

        assertThat(points(term.grade("class"))).isEqualTo("S1=pending S2=pending S3=70 S4=70");
        assertThat(points(term.grade("chosen"))).isEqualTo("S1=80 S2=80 S3=70 S4=70");
    }

    @Test
    void marksAndOverridesGoToAGroupOrToOneMember() {
        term.write("assignment.yaml", Term.ASSIGNMENT + "  report: {points: 20, score: manual}")
                .sheet("roster", ROSTER)
                .sheet("marks", "id,report\nRed,10\nS2,12")
                .sheet("marks", "group,report\nBlue,5")
                .write("class/red/Main.java", earning(80))
                .write("class/blue/Main.java", earning(70));
        assertThat(points(term.grade("class"))).isEqualTo("S1=90 S2=92 S3=75 S4=75");

        try (GradingRun run = term.open()) {
            run.override(run.named("blue"), run.assignment().part("code"), Points.parse("90"), "Shown in class");
            run.override(run.named("S4"), null, Points.parse("50"), "Took no part");
        }

        assertThat(points(term.grade())).isEqualTo("S1=90 S2=92 S3=95 S4=50");
    }

    @Test
    void teamMatesAreNoSimilarPair() throws IOException {
        String search = earning(80) + "\n"
                + String.join(
                        "\n",
                        Submissions.read(Path.of("../../testdata/sample-class/submissions/20270002"))
                                .sources()
                                .values());
        term.sheet("roster", ROSTER).write("class/S1/Main.java", search).write("class/S2/Main.java", search + "\n");
        assertThat(term.grade("class").similarPairs()).isEmpty();

        Gradebook book = term.write("class/S3/Main.java", search + "\n\n").grade("class");

        assertThat(book.similarPairs())
                .map(pair -> pair.first().id() + pair.second().id())
                .containsExactly("S1S3");
        assertThat(notices(book, Notice.Kind.PENDING)).isEmpty();
    }

    @Test
    void aBlankRowDoesNotPutATeamMateOnTime() {
        term.sheet("roster", ROSTER)
                .sheet("late", "id,days late,extension\nS1,3,\nS2,,\nS3,3,\nS4,,1")
                .write("class/S1/Main.java", earning(100))
                .write("class/S3/Main.java", earning(100) + "\n");

        assertThat(points(term.grade("class"))).isEqualTo("S1=70 S2=70 S3=70 S4=80");
    }

    @Test
    void theTimeOfWhoeverHandsInIsTheGroups() {
        term.sheet("roster", "id,group\nann,Reds\nbob,Reds\ncyd,Reds")
                .sheet("late", "id,days late\nann,2\ncyd,0")
                .write("class/ann.java", earning(100));

        assertThat(points(term.grade("class"))).isEqualTo("ann=80 bob=80 cyd=100");
    }
}
