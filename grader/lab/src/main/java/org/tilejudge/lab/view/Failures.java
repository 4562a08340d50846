package org.tilejudge.lab.view;

import java.io.IOException;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.view.Json;

/** A lost board, as every view of the lab shows it. */
public final class Failures {

    private Failures() {}

    /** Names the board and the cause. */
    public static String describe(BoardFailure failure) {
        String distance = failure.distance() == null ? "unreachable" : "distance " + failure.distance();
        return Layout.compact(failure.board()) + " (" + distance + "), " + failure.verdict() + ": " + failure.message();
    }

    static void write(BoardFailure failure, Json json) throws IOException {
        json.put("board", Layout.compact(failure.board()))
                .put("distance", failure.distance())
                .put("verdict", failure.verdict().name())
                .put("message", failure.message());
    }
}
