package org.tilejudge.worker.context;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;

/** What {@code System.console()} reads and writes where a program's input is typed. */
public record TypedConsole(BufferedReader reader, PrintWriter writer) {

    static TypedConsole on(Console console) {
        return new TypedConsole(
                new BufferedReader(new InputStreamReader(console.stdin(), UTF_8)),
                new PrintWriter(console.stdout(), true, UTF_8));
    }
}
