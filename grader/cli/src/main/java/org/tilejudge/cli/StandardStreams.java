package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.apache.commons.lang3.SystemUtils;
import org.jline.terminal.Terminal.SignalHandler;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Opens stdout and stderr for text. That is UTF-8, except on a Windows console, which is left to JLine. */
final class StandardStreams {

    private StandardStreams() {}

    static PrintWriter out() {
        return open(SystemStream.Output, FileDescriptor.out);
    }

    static PrintWriter err() {
        return open(SystemStream.Error, FileDescriptor.err);
    }

    private static PrintWriter open(SystemStream stream, FileDescriptor descriptor) {
        try {
            if (SystemUtils.IS_OS_WINDOWS) {
                TerminalProvider jline = TerminalProvider.load(TerminalBuilder.PROP_PROVIDER_JNI);
                if (jline.isSystemStream(stream)) {
                    // While it is paused and takes no signals, typing and Ctrl-C work as they did.
                    return jline.sysTerminal(
                                    "tilejudge", null, false, UTF_8, false, SignalHandler.SIG_DFL, true, stream)
                            .writer();
                }
            }
            return new PrintWriter(new FileOutputStream(descriptor), false, UTF_8);
        } catch (IOException stdinIsNoConsole) {
            // JLine takes no console whose stdin is redirected. Its text is then in the system's code page.
            return new PrintWriter(
                    new FileOutputStream(descriptor), false, Charset.forName(System.getProperty("native.encoding")));
        }
    }
}
