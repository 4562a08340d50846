package org.tilejudge.course.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.course.run.Term.earning;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.exercise.Points;
import org.tilejudge.support.Progress;
import org.tilejudge.support.ZipWriter;

/** Who gets which page when {@code feedback.zip} is uploaded. */
class FeedbackZipTest {
    private static final String WORKSHEET = "Identifier,Full name,Status,Group,Grade,Maximum grade\n";
    private static final String GRADEBOOK = "Student,ID,SIS User ID,Lab (2)\n";

    @TempDir
    Path folder;

    private Term term;

    @BeforeEach
    void start() {
        term = new Term(folder);
    }

    private static Map<String, byte[]> unzipped(byte[] zip) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                assertThat(entry.getTimeLocal()).hasToString("1980-02-01T00:00");
                assertThat(files.put(entry.getName(), in.readAllBytes())).isNull();
            }
        }
        return files;
    }

    private Map<String, byte[]> files() throws IOException {
        Path zip = folder.resolve("out/feedback.zip");
        return Files.exists(zip) ? unzipped(Files.readAllBytes(zip)) : Map.of();
    }

    /** Says of each delivery who gets it, whose name heads the page, and its points. */
    private List<String> delivered(Function<String, List<String>> importer) throws IOException {
        List<String> deliveries = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : files().entrySet()) {
            byte[] page =
                    file.getKey().endsWith(".zip") ? unzipped(file.getValue()).get("feedback.html") : file.getValue();
            String said = new String(page, UTF_8).replaceFirst("(?s).*?<h1>(.*?)</h1>.*?<b>(\\S+) of .*", "$1=$2");
            assertThat(importer.apply(file.getKey())).as(file.getKey()).isNotEmpty();
            importer.apply(file.getKey()).forEach(reader -> deliveries.add(reader + " gets " + said));
        }
        return deliveries.stream().sorted().toList();
    }

    private String leftOut() throws IOException {
        return Files.readString(folder.resolve("out/index.html"))
                .replaceFirst("(?s).*id=\"hand-back\">(.*?)</section>.*", "$1")
                .replaceAll("(<[^>]*>|\\s)+", " ");
    }

    @Test
    void moodleGivesEachTheirOwnWhateverTheirNameAndHoweverTheWorkCame() throws IOException {
        term.sheet("moodle", WORKSHEET + """
                        Participant 1,.Wei_2 Li,Submitted,,,100
                        Participant 2,Ann Ng,Submitted,,,100
                        Participant 3,~Bo_1_assignsubmission_file,No submission,,,100
                        Participant 4,Cy Um,Submitted,,,100
                        """)
                .write("class/Wei 2 Li_1_assignsubmission_file/Main.java", earning(10))
                .write("class/Ann Ng_2_assignsubmission_file_Main.java", earning(20))
                .write("mail/Ann Ng.java", earning(25))
                .grade("class", "mail");
        Map<Integer, List<String>> site =
                Map.of(1, List.of("wei"), 2, List.of("ann"), 3, List.of("bo"), 4, List.of("cy"));

        assertThat(delivered(file -> Importers.moodle(file, site)))
                .containsExactly(
                        "ann gets 2 Ann Ng=25", "bo gets 3 ~Bo_1_assignsubmission_file=0", "wei gets 1 .Wei_2 Li=10");
        assertThat(leftOut()).contains("3 of 4", "not settled yet 4 Cy Um");
    }

    @Test
    void blindMarkingNeedsNoSheet() throws IOException {
        term.write("class/Participant_7_assignsubmission_file/Main.java", earning(70))
                .write("class/Participant_8_assignsubmission_file/Main.java", earning(80))
                .grade("class");

        assertThat(delivered(file -> Importers.moodle(file, Map.of(7, List.of("a"), 8, List.of("b")))))
                .containsExactly("a gets 7=70", "b gets 8=80");
    }

    @Test
    void aMoodleGroupGetsOnePageUnlessItCouldShowOrReachAnother() throws IOException {
        term.sheet("moodle", WORKSHEET + """
                        Participant 1,Wei Li,Submitted,Red_1,,100
                        Participant 2,Ann Ng,Submitted,Red_1,,100
                        Participant 3,Bo Roe,Submitted,Blue,,100
                        Participant 4,Cy Um,Submitted,Blue,,100
                        Participant 5,Di Wu,Submitted,Green,,100
                        Participant 50,Ed Ox,No submission,Grey,,100
                        """)
                .sheet("late", "id,days late\n3,0\n4,1")
                .write("class/Red 1_30_assignsubmission_file/Main.java", earning(10))
                .write("class/Blue_40_assignsubmission_file/Main.java", earning(20))
                .write("class/Green_50_assignsubmission_file/Main.java", earning(30))
                .grade("class");
        Map<Integer, List<String>> groups =
                Map.of(30, List.of("wei", "ann"), 40, List.of("bo", "cy"), 50, List.of("di"));

        assertThat(delivered(file -> Importers.moodle(file, groups)))
                .containsExactly("ann gets Red_1=10", "wei gets Red_1=10");
        assertThat(leftOut())
                .containsSubsequence(
                        "differ", "Bo Roe", "Cy Um", "somebody else", "Di Wu", "no work that counts", "Ed Ox");
    }

    @Test
    void aParticipantsNumberIsNotUsedWhereTheDownloadMayHaveGroups() throws IOException {
        term.sheet("moodle", WORKSHEET + "Participant 1,Wei Li,Submitted,,,100\nParticipant 2,Ann Ng,Submitted,,,100")
                .write("class/Team Red_9_assignsubmission_file/Main.java", earning(10))
                .write("mail/Ann Ng.java", earning(25))
                .grade("class", "mail");

        assertThat(files()).containsOnlyKeys("Team Red_9_assignsubmission_file_feedback.html");
    }

    @Test
    void workUnderOneMembersNumberGoesBackToThatMember() throws IOException {
        term.sheet("roster", "id,name,group\nS1,Wei Li,Red\nS2,Ann Ng,Red")
                .write("class/Wei Li_1_assignsubmission_file/Main.java", earning(10))
                .grade("class");

        assertThat(delivered(file -> Importers.moodle(file, Map.of(1, List.of("wei")))))
                .containsExactly("wei gets S1 Wei Li=10");
        assertThat(leftOut()).containsSubsequence("team-mate", "Ann Ng");
    }

    @Test
    void canvasGetsAZipForAZipAndElseAPageThatSaysToRenameIt() throws IOException {
        term.sheet(
                        "canvas",
                        GRADEBOOK + "Wei Li,101,S1,\nLink 7,102,S2,\nAnon,103,S3,\nCy Um,104,S4,\n"
                                + "Di Wu,105,S5,\n2027,106,S6,")
                .write("class/liwei_LATE_101_9002_notes.txt", "")
                .write("class/link_7_102_9003_Main.java", earning(20))
                .write("class/anon_103_9004_Main.java", earning(30))
                .write("class/umcy_104_9005_Main.java", earning(40))
                .write("class/2027_106_9006_Main.java", earning(60))
                .write("mail/S4.java", earning(45));
        try (var out = Files.newOutputStream(folder.resolve("class/liwei_LATE_101_9001_project.ZIP"))) {
            new ZipWriter(out).add("Main.java", earning(10)).finish();
        }
        term.grade("class", "mail");
        Map<String, List<String>> site = Map.of(
                "101/9001",
                List.of("wei"),
                "102/9003",
                List.of("link"),
                "103/9004",
                List.of("anon"),
                "106/9006",
                List.of("n"));

        assertThat(delivered(file -> Importers.canvas(file, site)))
                .containsExactly(
                        "anon gets S3 Anon=30", "link gets S2 Link 7=20", "n gets S6 2027=60", "wei gets S1 Wei Li=9");
        assertThat(files()).containsKey("liwei_101_9001_feedback.zip");
        assertThat(new String(files().get("link-7_102_9003_feedback.html"), UTF_8)
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .matches("<!-- .*Rename.*\\.html.* -->");
        assertThat(leftOut()).containsSubsequence("no work that counts", "Cy Um", "Di Wu");
    }

    @Test
    void anonymousWorkGoesBackByItsCode() throws IOException {
        term.write("class/LATE_anon_aB3xZ_11_Main.java", earning(10))
                .write("class/anon_12345_12_Main.java", earning(20))
                .grade("class");

        assertThat(delivered(
                        file -> Importers.canvas(file, Map.of("aB3xZ/11", List.of("a"), "12345/12", List.of("b")))))
                .containsExactly("a gets anon_aB3xZ=9", "b gets anon_12345=20");
    }

    @Test
    void aCanvasGroupGetsOnePageUntilAMemberIsTreatedApart() throws IOException {
        term.sheet("roster", "id,name,group\nS1,Wei Li,Team 1\nS2,Ann Ng,Team 1")
                .sheet("canvas", GRADEBOOK + "Wei Li,101,S1,\nAnn Ng,102,S2,")
                .write("class/team_1_101_9001_Main.java", earning(10));
        try (GradingRun run = term.open("class")) {
            run.grade(new GradingRequest(run.named("S1"), Set.of()), Progress.NONE);
            assertThat(files()).isEmpty();

            run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE);
            assertThat(delivered(file -> Importers.canvas(file, Map.of("101/9001", List.of("wei", "ann")))))
                    .containsExactly("ann gets Team 1=10", "wei gets Team 1=10");

            run.override(run.named("S2"), null, Points.parse("10"), "She was ill");
            run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE);
        }
        assertThat(files()).isEmpty();
        assertThat(leftOut()).containsSubsequence("nobody", "differ", "Wei Li", "Ann Ng");
    }

    @Test
    void aCanvasGroupThatNoSheetNamesGetsNothing() throws IOException {
        term.sheet("canvas", GRADEBOOK + "Wei Li,101,S1,\nAnn Ng,102,S2,\nBo Roe,103,S3,")
                .write("class/rockets_101_9001_Main.java", earning(10))
                .write("class/ngann_102_9002_Main.java", earning(20))
                .write("class/roebo_103_9002_Main.java", earning(20))
                .grade("class");

        assertThat(files()).isEmpty();
        assertThat(leftOut()).containsSubsequence("another name", "Wei Li", "somebody else", "Ann Ng", "Bo Roe");
    }

    @Test
    void otherSystemsGetSafeAndDistinctNamesAndTheSameBytesAgain() throws IOException {
        term.sheet("roster", "id,name\na_1_2,Li\na-1-2,li\n007,../合成: 乙\ncon,")
                .write("class/007.java", earning(10))
                .grade("class");
        byte[] first = Files.readAllBytes(folder.resolve("out/feedback.zip"));
        term.grade();

        assertThat(files().keySet())
                .hasSize(4)
                .contains("a-1-2-Li.html", "a-1-2-li (2).html", "007-合成-乙.html")
                .doesNotContain("con.html");
        assertThat(files().get("007-合成-乙.html")).isEqualTo(Files.readAllBytes(folder.resolve("out/students/007.html")));
        assertThat(folder.resolve("out/feedback.zip")).hasBinaryContent(first);
        assertThat(folder.resolve("out/.tilejudge/unfinished")).isEmptyDirectory();
    }

    @Test
    void aForeignFoldersZipIsNotReplaced() {
        term.write("class/a.java", earning(10)).write("out/feedback.zip", "mine");

        assertThatThrownBy(() -> term.grade("class")).hasMessageContaining("feedback.zip is not from an earlier run");
        assertThat(folder.resolve("out/feedback.zip")).hasContent("mine");
    }
}
