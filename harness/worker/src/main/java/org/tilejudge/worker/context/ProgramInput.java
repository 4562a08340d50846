package org.tilejudge.worker.context;

import java.nio.ByteBuffer;
import org.tilejudge.worker.steps.StepCounter;
import org.tilejudge.worker.wire.Task;

/**
 * A program's stdin. Of typed input, the buffer's limit shows only the lines that have been asked for, so a reader that
 * fills its own buffer takes nothing from the next reader.
 */
final class ProgramInput extends BufferInput {

    private final Task.Main.Stdin kind;
    private final int end;
    private final Runnable onLine;
    private final Runnable onWantingMore;
    private boolean started;

    ProgramInput(ByteBuffer input, Task.Main.Stdin kind, Runnable onLine, Runnable onWantingMore) {
        super(input);
        this.kind = kind;
        this.end = input.limit();
        this.onLine = onLine;
        this.onWantingMore = onWantingMore;
        if (kind != Task.Main.Stdin.PIPED) {
            bytes.limit(bytes.position());
        }
    }

    @Override
    void beforeRead() {
        if (kind == Task.Main.Stdin.PIPED ? started : bytes.hasRemaining()) {
            return;
        }
        started = true;
        StepCounter.pause();
        if (kind == Task.Main.Stdin.PIPED) {
            onLine.run();
        } else if (bytes.limit() < end) {
            typeLine();
            onLine.run();
        } else if (kind == Task.Main.Stdin.TYPED) {
            onWantingMore.run();
        }
        StepCounter.resume();
    }

    private void typeLine() {
        do {
            bytes.limit(bytes.limit() + 1);
        } while (bytes.limit() < end && bytes.get(bytes.limit() - 1) != '\n');
    }
}
