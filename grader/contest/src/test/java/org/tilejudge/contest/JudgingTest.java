package org.tilejudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an upload to the board, through restarts, faults and rejudging. */
class JudgingTest {
    @TempDir
    Path folder;

    @Test
    void whatWasWithTheJudgeAtAStopIsJudgedOnceAndCountsByItsArrival() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.judge.hold();
            bed.atSecond(7 * 60);
            HttpRequest.Builder request =
                    bed.upload(bed.one, "Main.java", "AC".getBytes(UTF_8)).header("Idempotency-Key", "k");
            long number = bed.send(request).json().get("id").asLong();
            Testbed.await(() -> bed.get("/api/submissions/" + number, bed.one)
                            .json()
                            .get("tests")
                            .size()
                    == 1);

            bed.atSecond(500 * 60);
            ScriptedJudge next = new ScriptedJudge();
            bed.restart(Testbed.FILE, next);
            bed.settle();
            Testbed.Reply again = bed.send(request.uri(bed.url("/api/submissions?problem=A&file=Main.java")));

            assertThat(again.json().get("id").asLong()).isEqualTo(number);
            assertThat(next.seen()).containsExactly("AC");
            assertThat(cell(bed)).isEqualTo("{'problem_id':'A','num_judged':1,'num_pending':0,'solved':true,'time':7}");
        }
    }

    @Test
    void aKeyThatComesAgainWithOtherCodeIsANewSubmission() {
        try (Testbed bed = new Testbed(folder, "")) {
            for (String source : List.of("WA", "AC", "AC")) {
                bed.send(
                        bed.upload(bed.one, "Main.java", source.getBytes(UTF_8)).header("Idempotency-Key", "k"));
            }

            assertThat(bed.context().submissions().all()).hasSize(2);
        }
    }

    @Test
    void aFloodFromOneContestantDelaysAnotherByOneSubmission() {
        try (Testbed bed = new Testbed(folder, "")) {
            Semaphore permits = bed.judge.hold();
            List.of("WA 1", "WA 2", "WA 3").forEach(source -> bed.submit(bed.one, source));
            List.of("AC 1", "AC 2").forEach(source -> bed.submit(bed.two, source));
            permits.release(5);
            bed.settle();

            assertThat(bed.judge.seen()).containsExactly("WA 1", "AC 1", "WA 2", "AC 2", "WA 3");
        }
    }

    @Test
    void aRejudgingOutdatesTheRunInHandAndYieldsToNewWork() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.judged(bed.one, "AC old");
            Semaphore permits = bed.judge.hold();
            bed.organise("rejudge", "scope=all");
            Testbed.await(() -> bed.judge.seen().size() == 2);
            assertThat(cell(bed)).contains("'solved':true");

            bed.judge.always("WA");
            bed.organise("rejudge", "scope=problem&which=A");
            bed.submit(bed.one, "AC new");
            permits.release(3);
            bed.settle();

            assertThat(bed.judge.seen()).containsExactly("AC old", "AC old", "AC new", "AC old");
            assertThat(cell(bed)).isEqualTo("{'problem_id':'A','num_judged':2,'num_pending':0,'solved':false}");
        }
    }

    @Test
    void theJudgesFaultIsTriedThriceCostsNothingAndIsTriedAgainAtTheNextStart() {
        try (Testbed bed = new Testbed(folder, "")) {
            long unrunnable = bed.judged(bed.one, "AMBIGUOUS");
            bed.judge.always("BROKEN");
            long number = bed.judged(bed.one, "AC");

            assertThat(bed.get("/api/submissions/" + unrunnable, bed.one).body())
                    .contains("\"CE\"", "several classes");
            assertThat(bed.judge.seen()).containsExactly("AMBIGUOUS", "AC", "AC", "AC");
            assertThat(cell(bed)).contains("'num_judged':0,'num_pending':1");
            assertThat(bed.get("/api/submissions/" + number, bed.one).body())
                    .contains("\"JE\"")
                    .doesNotContain("out of order");
            assertThat(bed.get("/submissions/" + number, bed.organiser).body()).contains("out of order");

            bed.restart(Testbed.FILE, new ScriptedJudge());
            bed.settle();
            assertThat(cell(bed)).contains("'solved':true");
        }
    }

    @Test
    void aChangedContestFileIsNoticed() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.judged(bed.one, "AC");
            bed.restart(Testbed.FILE, bed.judge);
            assertThat(bed.get("/organiser", bed.organiser).body()).doesNotContain("have changed");

            bed.restart(Testbed.FILE + "seed: another\n", bed.judge);
            assertThat(bed.get("/organiser", bed.organiser).body())
                    .contains("have changed since the judging of 1 submission.");
            bed.organise("rejudge", "scope=outdated");
            bed.settle();
            assertThat(bed.get("/organiser", bed.organiser).body()).doesNotContain("have changed");

            assertThatThrownBy(() -> bed.restart(Testbed.FILE.replace("A:", "B:"), bed.judge))
                    .hasMessageContaining("submissions to a problem A, which the contest file lacks");
        }
    }

    @Test
    void pointsAndStepsComeFromTheHiddenTestsAndPaceSettersRunOnce() {
        String keys = "ranking: score\nstructure: costs 10\npace-setters: [bfs]\n";
        try (Testbed bed = new Testbed(folder, keys)) {
            bed.judged(bed.one, "AC 3 untidy");
            bed.judged(bed.two, "PC 7");
            bed.restart(Testbed.FILE + keys, bed.judge);

            assertThat(bed.context().publicBoard().rows())
                    .extracting(row -> row.entrant().id() + " " + row.totals().score() + " "
                            + row.totals().steps())
                    .containsExactly("bfs 1000000 10", "s1 900000 6", "s2 500000 14");
            assertThat(bed.get("/api/scoreboard", null).json().at("/rows/0/score"))
                    .hasToString("{\"score\":90.0,\"time\":0}");
            assertThat(bed.context().submissions().all()).hasSize(3);
        }
    }

    @Test
    void aFullDiskIsTheJudgesFaultAndKeepsALaterSolvePendingOnTheBoard() {
        try (Testbed bed = new Testbed(folder, "")) {
            long number = bed.judged(bed.one, "FULL");
            bed.judged(bed.one, "AC");

            assertThat(bed.get("/api/submissions/" + number, bed.one)
                            .json()
                            .get("verdict")
                            .asText())
                    .isEqualTo("JE");
            assertThat(bed.get("/board", bed.one).body()).contains("cell pending");
        }
    }

    @Test
    void underIcpcALongPathEarnsNothingAndTellsNothingOfTheHiddenTests() {
        try (Testbed bed = new Testbed(folder, "")) {
            JsonNode shown = bed.get("/api/submissions/" + bed.judged(bed.one, "PC"), bed.one)
                    .json();

            assertThat(shown.get("points").asDouble()).isZero();
            assertThat(shown.get("steps").isNull()).isTrue();
        }
    }

    @Test
    void aTrialRunYieldsToSubmissionsAndOnlyTheLastOneShows() {
        try (Testbed bed = new Testbed(folder, "")) {
            Semaphore permits = bed.judge.hold();
            bed.send(bed.form("/problems/A/run", bed.one, "source=AC+first"));
            Testbed.await(() -> bed.judge.seen().size() == 1);
            bed.send(bed.form("/problems/A/run", bed.one, "source=WA+second"));
            bed.submit(bed.two, "AC real");

            permits.release(2);
            Testbed.await(() -> bed.judge.seen().size() == 3);
            assertThat(bed.get("/problems/A", bed.one).body()).contains("Your run waits");
            permits.release();

            Testbed.await(() -> bed.get("/problems/A", bed.one).body().contains("<b id=\"verdict\">WA"));
            assertThat(bed.judge.seen()).containsExactly("AC first", "AC real", "WA second");
        }
    }

    private static String cell(Testbed bed) {
        return bed.get("/api/scoreboard", null)
                .json()
                .at("/rows/0/problems/0")
                .toString()
                .replace('"', '\'');
    }
}
