package org.tilejudge.cli;

import java.util.List;

/** The jar's entry point. */
public final class Main {

    private Main() {}

    /** Runs a command and exits with its code. */
    public static void main(String[] args) {
        Terminal terminal =
                Terminal.of(System.in, StandardStreams.out(), StandardStreams.err(), isTerminal(), System.getenv());
        System.exit(new Cli(terminal).run(List.of(args)).code());
    }

    /** Java 22 to 24 have a console even where output is redirected, and a method to tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }
}
