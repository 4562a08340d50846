package org.tilejudge.worker.wire;

import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler tells the judge: a few times a second while it works, and once at the end. It measures itself,
 * since macOS gives Java no clock of another process.
 *
 * @param cpu the processor time that it has spent on the request
 * @param compilation {@code null} while it still works
 */
public record CompilerReply(Duration cpu, @Nullable Compilation compilation) implements WireMessage {

    /** Reads a reply. */
    public static CompilerReply read(WireReader in) throws IOException {
        return new CompilerReply(Duration.ofNanos(in.number()), in.integer() == 0 ? null : Compilation.read(in));
    }

    @Override
    public void write(WireWriter out) {
        out.number(cpu.toNanos()).integer(compilation == null ? 0 : 1);
        if (compilation != null) {
            compilation.write(out);
        }
    }
}
