package org.tilejudge.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;

/** Submissions for the lab's tests. */
final class Labs {

    static final Board CORNER = Board.parse("123456780");
    static final Board RING = Board.parse("123804765");

    /** 360 boards reach it, so that every one of them takes moments. */
    static final Board SIX = Board.parse("123/450");

    private Labs() {}

    static BatchJudge lab() {
        return new BatchJudge(Sandbox.AUTO, Limits.DEFAULT.withMemory(Size.mib(64)), ProvidedCode.NONE);
    }

    /** Returns an ordinary BFS that first runs these statements. */
    static Submission bfsAfter(String statements) throws IOException {
        String bfs =
                Files.readString(Path.of("../../testdata/verdicts/ac-hash-map-bfs/src/main/java/solver/MySolver.java"));
        String head = "Board goal) {";
        return Submission.ofSource(
                "MySolver.java",
                bfs.replace(head, head + statements)
                        .replace("Solver {", "Solver { List<Object> kept = new ArrayList<>();"));
    }

    static Submission heuristic(String expression) {
        return Submission.ofSource(
                "Guess.java",
                "import org.tilejudge.api.*; class Guess implements Heuristic {"
                        + " public int estimate(Board board, Board goal) { return " + expression + "; } }");
    }
}
