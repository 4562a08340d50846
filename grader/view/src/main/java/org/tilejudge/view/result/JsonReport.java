package org.tilejudge.view.result;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Hotspot;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;

/** A job's result for a program. */
public record JsonReport(Job job, Result result, List<SolverTotals> references) {

    /** Writes the fields, and returns the object for more. */
    public Json write(Json json) throws IOException {
        return json.put("verdict", result.verdict().name())
                .put("score", result.score())
                .put("isolation", Texts.word(result.isolation()))
                .put("message", result.message())
                .put("submission", job.submission().name())
                .put("entry", result.entry())
                .object("run", result.run(), JsonReport::run)
                .put("problem", job.problem().id())
                .put("timeLimitMillis", job.problem().limits().time().toMillis())
                .put("memoryLimitBytes", job.problem().limits().memory().bytes())
                .put("jdk", result.jdk())
                .put("stepLimit", job.problem().limits().steps())
                .put("efficiency", result.efficiency())
                .put("efficiencyAgainst", job.efficiencyAgainst())
                .objects("hotspots", result.hotspots(), JsonReport::hotspot)
                .values("notes", result.notes())
                .objects("structure", result.structure(), JsonReport::finding)
                .objects("tests", result.tests(), JsonReport::test)
                .objects("references", references, JsonReport::reference);
    }

    /** Writes a run description so that it can be saved and given as its file. */
    public static void run(RunDescription run, Json json) throws IOException {
        json.put("schema", 1);
        for (Map.Entry<String, Object> key : RunKeys.keys(run).entrySet()) {
            json.put(key.getKey(), key.getValue());
        }
    }

    /** Writes a broken rule. */
    public static void finding(Finding finding, Json json) throws IOException {
        json.put("rule", finding.rule())
                .put("message", finding.message())
                .put("file", finding.file())
                .put("line", finding.line());
    }

    private static void hotspot(Hotspot hotspot, Json json) throws IOException {
        json.put("share", hotspot.share())
                .put("what", hotspot.what())
                .put("file", hotspot.file())
                .put("line", hotspot.line())
                .put("code", hotspot.code());
    }

    /** Writes a test's result. */
    public static void test(TestResult test, Json json) throws IOException {
        TestResult.Lengths lengths = test.lengths();
        json.put("name", test.name())
                .put("verdict", test.verdict().name())
                .put("score", test.score())
                .put("cpuMillis", test.cpu().toMillis())
                .put("memoryBytes", test.memory().bytes())
                .put("steps", test.effort().steps())
                .put("referenceSteps", test.effort().referenceSteps())
                .put("efficiency", test.effort().efficiency())
                .put("message", test.message())
                .put("length", lengths == null ? null : lengths.moves())
                .put("optimalLength", lengths == null ? null : lengths.optimal())
                .object("mistake", test.mistake(), JsonReport::mistake)
                .put("trace", test.trace())
                .put("stdout", test.stdout())
                .put("stderr", test.stderr());
    }

    private static void mistake(Mistake mistake, Json json) throws IOException {
        Mistake.Stop stop = mistake.stop();
        json.put("board", mistake.board())
                .put("start", Layout.compact(mistake.puzzle().start()))
                .put("goal", Layout.compact(mistake.puzzle().goal()))
                .put("answer", mistake.answer())
                .put("legalMoves", stop == null ? null : stop.played())
                .put("reached", stop == null ? null : Layout.compact(stop.reached()));
    }

    private static void reference(SolverTotals totals, Json json) throws IOException {
        json.put("name", totals.name())
                .put("length", totals.moves())
                .put(
                        "verdict",
                        totals.run() == null ? null : totals.run().verdict().name())
                .put("cpuMillis", totals.cpu().map(Duration::toMillis).orElse(null))
                .put("memoryBytes", totals.memory().map(Size::bytes).orElse(null));
    }
}
