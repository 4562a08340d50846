package org.tilejudge.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.support.Texts;

/** Writes a shell's completion from the commands' own manuals. */
final class CompletionCommand implements Command {

    private enum Shell {
        BASH,
        ZSH
    }

    @Override
    public Manual manual() {
        return new Manual(
                "completion",
                "bash|zsh",
                Message.of("cli.completion.summary"),
                Message.of("cli.completion.details"),
                List.of(),
                List.of("completion bash"));
    }

    @Override
    public Exit run(Call call) {
        if (Texts.choice(call.operand(), Shell.values()) == Shell.ZSH) {
            call.terminal()
                    .out()
                    .print("autoload -Uz compinit bashcompinit\n(( $+functions[compdef] )) ||"
                            + " compinit\nbashcompinit\n");
        }
        List<Manual> manuals = Cli.COMMANDS.stream().map(Command::manual).toList();
        StringBuilder cases = new StringBuilder();
        manuals.forEach(manual -> cases.append(cases(manual)));
        call.terminal().out().print("""
                _tilejudge() {
                  local word=${COMP_WORDS[COMP_CWORD]} offered=
                  case "$COMP_CWORD ${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $word" in
                    '1 '*) offered='%s --help --version' ;;
                %s  esac
                  COMPREPLY=($(compgen -W "$offered" -- "$word"))
                }
                complete -o default -F _tilejudge tilejudge ./tilejudge
                """.formatted(
                        manuals.stream().map(Manual::name).collect(joining(" ")), cases));
        return Exit.DONE;
    }

    private static String cases(Manual manual) {
        List<Option> options = Flags.all(manual.options(), List.of(Flags.LANG));
        String name = manual.name();
        StringBuilder cases = new StringBuilder();
        for (Option option : options) {
            List<String> values = option.hasArg() ? choices(option.getArgName()) : List.of();
            cases.append(offer("*' " + name + " " + Flags.spelling(option) + " '*", values));
        }
        cases.append(offer(
                "*' " + name + " '*' -'*", options.stream().map(Flags::spelling).toList()));
        String[] operands = manual.operands().replaceAll("[\\[\\].]", "").split(" ", -1);
        for (int index = 0; index < operands.length; index++) {
            // The shell counts the program and the command as words 0 and 1.
            cases.append(offer("'" + (index + 2) + " " + name + " '*", choices(operands[index])));
        }
        return cases.toString();
    }

    /** Returns the words that a usage line's placeholder stands for. With none, the shell offers files. */
    private static List<String> choices(String shown) {
        return switch (shown) {
            case "ID|DIR" -> Problems.ids();
            case "NAME|SUBMISSION" -> References.names();
            case "ACTION" ->
                Stream.of(PracticeCommand.Action.values()).map(Texts::word).toList();
            case "DRILL" -> Stream.of(Drill.values()).map(Drill::id).toList();
            default -> shown.matches("[a-z-]+(\\|[a-z-]+)+") ? List.of(shown.split("\\|")) : List.of();
        };
    }

    private static String offer(String pattern, List<String> words) {
        return words.isEmpty() ? "" : "    " + pattern + ") offered='" + String.join(" ", words) + "' ;;\n";
    }
}
