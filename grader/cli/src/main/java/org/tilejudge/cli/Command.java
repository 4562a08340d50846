package org.tilejudge.cli;

import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** One word after {@code tilejudge}. */
interface Command {

    /**
     * What the parser and {@code --help} know of a command.
     *
     * @param operands as the usage line shows them
     * @param examples whole command lines, less the program's name
     */
    record Manual(
            String name,
            String operands,
            Message summary,
            Message details,
            List<Option> options,
            List<String> examples) {}

    Manual manual();

    /** Runs the command. An {@link InputException} becomes one line and exit code 2. */
    Exit run(Call call);
}
