package org.tilejudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.contest.service.RosterService;

class OrganisingTest {
    @TempDir
    Path folder;

    @Test
    void theClockDecidesWhoMayReadAndSubmit() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.atSecond(-90);
            assertThat(bed.get("/problems/A", bed.one).status()).isEqualTo(409);
            assertThat(bed.get("/api/contest", bed.one).json().get("problems")).isEmpty();
            assertThat(bed.submit(bed.one, "AC").body()).contains("hasn't started");
            assertThat(bed.submit(bed.organiser, "AC").status()).isEqualTo(201);
            assertThat(bed.get("/api/scoreboard", null)
                            .json()
                            .get("contest_time")
                            .asText())
                    .isEqualTo("-0:01:30.000");

            bed.organise("clock", "action=start");
            assertThat(bed.submit(bed.one, "WA").status()).isEqualTo(201);
            bed.atSecond(120 * 60 - 90);
            assertThat(bed.submit(bed.one, "AC").body()).contains("the contest is over");

            bed.organise("clock", "action=extend&minutes=10");
            bed.organise("announce", "text=Ten+more");
            bed.restart(Testbed.FILE, bed.judge);
            assertThat(bed.submit(bed.one, "AC").status()).isEqualTo(201);
            assertThat(bed.get("/api/contest", bed.one)
                            .json()
                            .at("/announcements/0/text")
                            .asText())
                    .isEqualTo("Ten more");
        }
    }

    @Test
    void aFreezeHidesVerdictsFromTheBoardUntilTheThaw() {
        try (Testbed bed = new Testbed(folder, "freeze-minutes: 30\n")) {
            bed.atSecond(95 * 60);
            long number = bed.judged(bed.two, "AC");

            assertThat(bed.get("/api/submissions/" + number, bed.two).body()).contains("\"AC\"");
            assertThat(bed.get("/board", bed.organiser).body())
                    .contains("cell pending")
                    .doesNotContain("cell solved");
            assertThat(bed.get("/organiser/board", bed.organiser).body()).contains("cell solved");
            assertThat(bed.get("/api/scoreboard", null).json().findValuesAsText("rank"))
                    .containsExactly("1", "1");

            bed.atSecond(125 * 60);
            bed.organise("clock", "action=thaw");
            assertThat(bed.get("/api/scoreboard", null).json().toString().replace('"', '\''))
                    .isEqualTo("""
                    {'schema':1,'time':'2027-01-15T20:05:00Z','contest_time':'2:05:00.000',\
                    'state':{'started':'2027-01-15T18:00:00Z','frozen':'2027-01-15T19:30:00Z',\
                    'ended':'2027-01-15T20:00:00Z','thawed':'2027-01-15T20:05:00Z',\
                    'finalized':null,'end_of_updates':null},\
                    'rows':[{'rank':1,'team_id':'3','score':{'num_solved':1,'total_time':95,'time':95},\
                    'problems':[{'problem_id':'A','num_judged':1,'num_pending':0,'solved':true,'time':95}]},\
                    {'rank':2,'team_id':'2','score':{'num_solved':0,'total_time':0},\
                    'problems':[{'problem_id':'A','num_judged':0,'num_pending':0,'solved':false}]}],\
                    'teams':[{'id':'3','name':'Team Two'},{'id':'2','name':'Team One'}]}""");
        }
    }

    @Test
    void aDisqualificationCanBeUndone() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.judged(bed.one, "AC");
            String path = "people/" + bed.one.holder().number();

            bed.organise(path, "action=disqualify");
            assertThat(bed.get("/board", null).body()).doesNotContain("Team One");
            assertThat(bed.submit(bed.one, "AC").status()).isEqualTo(403);

            bed.organise(path, "action=reinstate");
            assertThat(bed.get("/board", null).body()).contains("Team One", "cell solved");
        }
    }

    @Test
    void aRosterGivesCodesToNewcomersAllOrNone() {
        Charset gbk = Charset.forName("GBK");
        byte[] roster = "名单\r\n学号;姓名\r\ns1;第一队\r\n007;=1+1\r\n".getBytes(gbk);
        try (Testbed bed = new Testbed(folder, "")) {
            assertThat(upload(bed, roster, "UTF-8").body()).contains("名单.csv isn't text in UTF-8");
            assertThat(upload(bed, "id,name\n8,x\n8,y\n".getBytes(UTF_8), "")
                            .json()
                            .get("error")
                            .asText())
                    .isEqualTo("名单.csv:3: 8 is on line 2 too");
            assertThat(upload(bed, ("id,name\n8,x\n9," + "y".repeat(101)).getBytes(UTF_8), "")
                            .status())
                    .isEqualTo(400);
            assertThat(upload(bed, "id,name\n8,x\nS1,Another".getBytes(UTF_8), "")
                            .body())
                    .contains("the id 'S1' is taken: Team One has 's1'");
            assertThat(new RosterService(bed.context()).contestants()).hasSize(2);

            assertThat(upload(bed, roster, "GB18030").body())
                    .matches("\uFEFFid,name,code\n007,'=1\\+1,(\\w{4}-){3}\\w{4}\n");
            assertThat(bed.get("/api/contest", bed.one).json().at("/you/name").asText())
                    .isEqualTo("第一队");
        }
    }

    @Test
    void renewingLeavesTheRevokedOut() {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.organise("people/" + bed.one.holder().number(), "action=revoke");

            assertThat(bed.organise("people", "id=s1&renew=1").body()).isEqualTo("\uFEFFid,name,code\n");
            assertThat(bed.organise("people", "id=S2&renew=1").body()).contains("s2,Team Two,");
        }
    }

    @ParameterizedTest
    @CsvSource({"minutes: 120, minutes: 300", "freeze-minutes: 30, freeze-minutes: 0", "18:00, 18:20"})
    void noEditOfTheFileLiftsAFreezeThatHasBegun(String before, String after) {
        try (Testbed bed = new Testbed(folder, "freeze-minutes: 30\n")) {
            bed.atSecond(95 * 60);
            bed.judged(bed.one, "AC");

            bed.restart((Testbed.FILE + "freeze-minutes: 30\n").replace(before, after), bed.judge);

            assertThat(bed.get("/board", null).body()).contains("since 19:30:00 GMT", "cell pending");
        }
    }

    @Test
    void aStartThatWasTakenBackStaysSoUntilTheFileHasAnother() {
        try (Testbed bed = new Testbed(folder, "limits: {submissions-per-problem: 1}\n")) {
            bed.atSecond(60);
            bed.judged(bed.one, "WA");
            bed.organise("clock", "action=cancel-start");
            bed.restart(Testbed.FILE, bed.judge);
            assertThat(bed.get("/problems/A", bed.one).status()).isEqualTo(409);

            bed.restart(Testbed.FILE.replace("18:00", "18:10") + "limits: {submissions-per-problem: 1}\n", bed.judge);
            bed.atSecond(15 * 60);
            bed.judged(bed.one, "AC");

            assertThat(bed.get("/api/scoreboard", null)
                            .json()
                            .at("/rows/0/score/total_time")
                            .asInt())
                    .isEqualTo(5);
        }
    }

    @Test
    void finalResultsWaitForEveryVerdictAndThenStay() {
        try (Testbed bed = new Testbed(folder, "")) {
            Semaphore permits = bed.judge.hold();
            bed.submit(bed.one, "AC");
            assertThat(bed.organise("clock", "action=finalise").body()).contains("only after the end");
            bed.atSecond(60);
            bed.organise("clock", "action=end");
            assertThat(bed.organise("clock", "action=finalise").body()).contains("1 submission is still without");
            permits.release();
            bed.settle();
            bed.organise("clock", "action=finalise");

            bed.restart(Testbed.FILE.replace("120", "500").replace("18:00", "19:00"), bed.judge);

            assertThat(List.of(
                            bed.organise("clock", "action=extend&minutes=5"),
                            bed.organise("clock", "action=reopen&minutes=5"),
                            bed.organise("rejudge", "scope=all"),
                            bed.organise("people/" + bed.one.holder().number(), "action=disqualify")))
                    .allMatch(reply -> reply.body().contains("the results are final"));
            assertThat(bed.get("/board", null).body()).contains("cell solved");
            bed.organise("clock", "action=unfinalise");
            assertThat(bed.submit(bed.two, "AC").status()).isEqualTo(409);
            assertThat(bed.organise("rejudge", "scope=all").status()).isEqualTo(303);
        }
    }

    private static Testbed.Reply upload(Testbed bed, byte[] roster, String encoding) {
        String head = "--cut\r\nContent-Disposition: form-data; name=\"encoding\"\r\n\r\n" + encoding
                + "\r\n--cut\r\nContent-Disposition: form-data; name=\"roster\"; filename=\"名单.csv\"\r\n\r\n";
        return bed.send(bed.request("/organiser/people", bed.organiser)
                .header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.concat(
                        HttpRequest.BodyPublishers.ofString(head),
                        HttpRequest.BodyPublishers.ofByteArray(roster),
                        HttpRequest.BodyPublishers.ofString("\r\n--cut--\r\n"))));
    }
}
