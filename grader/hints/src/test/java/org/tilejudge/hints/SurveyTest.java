package org.tilejudge.hints;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.Language;

@Tag("slow")
class SurveyTest {

    @AutoClose
    private static final Judge JUDGE = LocalJudge.start();

    private static Survey survey(Job job) {
        return new Diagnoser(JUDGE::judge).survey(job);
    }

    private static Survey survey(String diagnosisCase) {
        return survey(DiagnosisCase.named(diagnosisCase).job());
    }

    /** These have bugs that leave their searches as they are. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            path-reversed/NodeBfs,          BFS
            path-reversed/StringBfs,        BFS
            tile-moves/ArrayBfs,            BFS
            off-by-one/Levels,              BFS
            depth-first/MapDfs,             DFS
            no-unreachable-check/Deepening, IDDFS
            cost-not-counted/Greedy,        GREEDY
            no-unreachable-check/AStar,     ASTAR
            no-unreachable-check/IdaStar,   IDASTAR
            none/EndlessLoop,               UNKNOWN
            """)
    void aSearchWithoutAListenerIsNamed(String solver, Algorithm algorithm) {
        Survey survey = survey(solver);

        assertThat(survey.algorithm()).isEqualTo(algorithm);
        assertThat(survey.evidence().in(Language.CHINESE)).containsPattern("\\p{IsHan}");
        assertThat(survey.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "bfs, BFS",
        "iddfs, IDDFS",
        "iddfs+, IDDFS",
        "astar, ASTAR",
        "idastar, IDASTAR",
        "bidirectional, BIDIRECTIONAL",
        "paper, ASTAR"
    })
    void aReferenceIsNamed(String name, Algorithm algorithm) {
        Problem spiral = Problems.named("luogu-p1379");

        assertThat(survey(Job.of(References.named(name), spiral)).algorithm()).isEqualTo(algorithm);
    }

    @Test
    void aSolverThatPassesItsTestsIsWarnedOfAnEstimateThatIsTooHigh() {
        Job job = Job.of(
                DiagnosisCase.named("overestimate/AStar").job().submission(),
                Problems.named("eight")
                        .withTests(List.of(
                                TestCase.of("near", "123456708 123456780"),
                                TestCase.of("farther", "413726580 123456780"))));
        Result result = JUDGE.judge(job);
        Diagnosis diagnosis = new Diagnoser(JUDGE::judge).after(job, result);

        assertThat(result.verdict()).isEqualTo(Verdict.AC);
        assertThat(diagnosis.hints()).isEmpty();
        assertThat(diagnosis.warnings()).extracting(Hint::cause).containsExactly(Cause.OVERESTIMATE);
    }

    @Test
    void aQueueInAPlainArrayIsSeenWithoutTheRepeatsThatAreWrittenBehindItsTail() {
        Path solver = Path.of("../../testdata/sample-class/submissions/20270006/src/main/java/solver/BfsSolver.java");

        assertThat(survey(Job.of(Submissions.read(solver), Problems.named("eight")))
                        .algorithm())
                .isEqualTo(Algorithm.BFS);
    }

    @Test
    void twoBreadthFirstSearchesAreTheSameSearchAndAnAStarIsAnother() {
        Survey bfs = survey("path-reversed/NodeBfs");

        assertThat(bfs.isTheSameSearchAs(survey("path-reversed/StringBfs"))).isTrue();
        assertThat(bfs.isTheSameSearchAs(survey("no-unreachable-check/AStar"))).isFalse();
    }
}
