package org.tilejudge.cli;

import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Release;

/** Finds the command, and turns whatever goes wrong into one line and an exit code. */
final class Cli {

    static final List<Command> COMMANDS = List.of(
            new JudgeCommand(),
            new InitCommand(),
            new PackCommand(),
            new PracticeCommand(Clock.system(ZoneId.systemDefault())),
            new AssignmentCommand(),
            new GradeCommand(),
            new ReviewCommand(),
            new GradescopeCommand(),
            new ServeCommand(),
            new SubmitCommand(),
            new SolveCommand(),
            new CompareCommand(),
            new CertifyCommand(),
            new AuditCommand(),
            new DistanceCommand(),
            new ProblemCommand(),
            new TableCommand(),
            new WorkerCommand(),
            new DoctorCommand(),
            new CompletionCommand());

    private static final Set<String> HELP = Set.of("--help", "-h");

    private final Terminal terminal;

    Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Takes {@code --lang} out first, since it holds for help and for errors too. */
    Exit run(List<String> arguments) {
        List<String> others = new ArrayList<>();
        Language language = null;
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            String[] parts = word.split("=", 2);
            if (!parts[0].equals(Flags.spelling(Flags.LANG))) {
                others.add(word);
                continue;
            }
            String tag = parts.length > 1 ? parts[1] : words.hasNext() ? words.next() : "";
            if (Language.find(tag).isEmpty()) {
                return fail(arguments, Exit.BAD_INPUT, Message.of("cli.lang.unknown"));
            }
            Language asked = Language.find(tag).orElseThrow();
            if (language != null && language != asked) {
                return fail(
                        arguments,
                        Exit.BAD_INPUT,
                        Flags.givenTwice(Flags.LANG, language.locale().getLanguage(), tag)
                                .reason());
            }
            language = asked;
        }
        return new Cli(language == null ? terminal : terminal.speaking(language)).attempt(others);
    }

    private Exit attempt(List<String> arguments) {
        ShortestPaths.showBuilding((total, work) -> {
            try (ProgressMeter meter = new ProgressMeter(terminal, Message.of("cli.progress.patterns"), total)) {
                work.accept(meter::advance);
            }
        });
        try {
            return dispatch(arguments);
        } catch (InputException e) {
            return fail(arguments, Exit.BAD_INPUT, e.reason());
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            if (InputErrors.isDiskFull(e)) {
                return fail(arguments, Exit.BAD_INPUT, Message.of("support.file.disk-full", Message.reasonOf(e)));
            }
            if (terminal.environment().containsKey("TILEJUDGE_DEBUG")) {
                e.printStackTrace(terminal.err());
            }
            return fail(arguments, Exit.OUR_FAULT, Message.of("cli.our-fault", e));
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private Exit dispatch(List<String> arguments) {
        if (arguments.isEmpty()) {
            Help.overview(COMMANDS, terminal.errors());
            return Exit.BAD_INPUT;
        }
        String first = arguments.get(0);
        List<String> rest = arguments.subList(1, arguments.size());
        if (first.equals("help") || HELP.contains(first)) {
            if (rest.isEmpty()) {
                Help.overview(COMMANDS, terminal.screen());
            } else {
                Help.manual(command(rest.get(0)).manual(), terminal.screen());
            }
            return Exit.DONE;
        }
        if (first.equals("--version")) {
            terminal.out().println("tilejudge " + Release.version());
            return Exit.DONE;
        }
        Command command = command(first);
        if (rest.stream().anyMatch(HELP::contains)) {
            Help.manual(command.manual(), terminal.screen());
            return Exit.DONE;
        }
        return command.run(Call.parse(command.manual(), rest, terminal));
    }

    private static Command command(String name) {
        List<String> names =
                COMMANDS.stream().map(command -> command.manual().name()).toList();
        if (!names.contains(name)) {
            throw InputErrors.unknown(Message.of("cli.kind.command"), name, names);
        }
        return COMMANDS.get(names.indexOf(name));
    }

    private Exit fail(List<String> arguments, Exit exit, Message message) {
        terminal.tellError(message, arguments.contains(Flags.spelling(Flags.JSON)));
        return exit;
    }
}
