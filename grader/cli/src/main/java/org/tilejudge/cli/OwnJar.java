package org.tilejudge.cli;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** The jar that this runs from, for the commands that hand out a copy. */
final class OwnJar {

    private OwnJar() {}

    static Path find() {
        Path jar = Path.of(URI.create(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        if (!Files.isRegularFile(jar)) {
            throw new InputException(Message.of("cli.no-jar"));
        }
        return jar;
    }
}
