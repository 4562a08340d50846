package org.tilejudge.report.lab;

import java.io.IOException;
import org.tilejudge.formats.Layout;
import org.tilejudge.lab.Failure;
import org.tilejudge.report.Json;

/** A lost board, as every view of the lab shows it. */
public final class Failures {

    private Failures() {}

    /** Names the board and the cause. */
    public static String describe(Failure failure) {
        String distance = failure.distance() == null ? "unreachable" : "distance " + failure.distance();
        return Layout.compact(failure.board()) + " (" + distance + "), " + failure.verdict() + ": " + failure.message();
    }

    static void write(Failure failure, Json json) throws IOException {
        json.put("board", Layout.compact(failure.board()))
                .put("distance", failure.distance())
                .put("verdict", failure.verdict().name())
                .put("message", failure.message());
    }
}
