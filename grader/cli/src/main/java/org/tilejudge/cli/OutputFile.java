package org.tilejudge.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/** A file that a command will write when its work is done. It is checked first, so that no work is lost to a slip. */
record OutputFile(Path path) {

    static OutputFile of(String typed) {
        Path path = UserFiles.of(typed).toAbsolutePath();
        Path folder = path.getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw new InputException(Message.of("cli.output.folder", typed));
        }
        if (typed.matches("(?i).*\\.(java|zip|jar)")) {
            throw new InputException(Message.of("cli.output.submission", typed));
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new InputException(Message.of("cli.output.unwritable", folder));
        }
        return new OutputFile(path);
    }

    /** Says so on stderr, since stdout may be another program's input. */
    void write(String text, Call call) {
        try {
            Files.writeString(path, text);
            call.terminal().errors().line(Message.of("cli.wrote", path));
        } catch (IOException e) {
            throw InputErrors.unusable(path, e);
        }
    }
}
