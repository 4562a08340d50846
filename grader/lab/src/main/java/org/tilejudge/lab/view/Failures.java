package org.tilejudge.lab.view;

import java.io.IOException;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.message.Message;
import org.tilejudge.view.Json;

/** Shows a board that a solver failed on, in the same way in every view of the lab. */
public final class Failures {

    private Failures() {}

    /** Names the board and the cause. */
    public static Message describe(BoardFailure failure) {

        String board = Layout.compact(failure.board());
        return failure.distance() == null
                ? Message.of("lab.failure.unreachable", board, failure.verdict(), failure.message())
                : Message.of(
                        "lab.failure.at-distance", board, failure.distance(), failure.verdict(), failure.message());
    }

    /** Says where a solver of a comparison first failed, or that it is still a stub. */
    public static Message first(String solver, BoardFailure failure) {
        return failure.unwritten()
                .map(method -> Message.of("lab.compare.stub", solver, method))
                .orElseGet(() -> Message.of("lab.compare.first-failure", solver, describe(failure)));
    }

    static void write(BoardFailure failure, Json json) throws IOException {
        json.put("board", Layout.compact(failure.board()))
                .put("distance", failure.distance())
                .put("verdict", failure.verdict().name())
                .put("message", failure.message());
    }
}
