package org.tilejudge.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.result.JsonReport;

/** A command's parsed arguments, and where to answer. */
record Call(Command.Manual manual, CommandLine line, Terminal terminal) {

    static Call parse(Command.Manual manual, List<String> arguments, Terminal terminal) {
        Options options = new Options();
        manual.options().forEach(options::addOption);
        DefaultParser parser = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get();
        try {
            return new Call(manual, parser.parse(options, arguments.toArray(String[]::new)), terminal)
                    .withoutContradictions();
        } catch (UnrecognizedOptionException e) {
            List<String> known = manual.options().stream().map(Flags::spelling).toList();
            throw InputErrors.unknown(
                    Message.of("cli.kind.option"), e.getOption().replaceFirst("=.*", ""), known);
        } catch (MissingArgumentException e) {
            throw new InputException(
                    Message.of(
                            "cli.option.no-value",
                            Flags.spelling(e.getOption()),
                            e.getOption().getArgName()),
                    e);
        } catch (ParseException e) {
            throw new InputException(Message.reasonOf(e), e);
        }
    }

    /** Returns this call with further options in front. */
    Call after(List<String> earlier) {
        Stream<String> own = Arrays.stream(line.getOptions())
                .map(option -> Flags.spelling(option) + (option.getValue() == null ? "" : "=" + option.getValue()));
        return parse(
                manual,
                Stream.of(earlier.stream(), own, Stream.of("--"), operands().stream())
                        .flatMap(words -> words)
                        .toList(),
                terminal);
    }

    List<String> operands() {
        return line.getArgList();
    }

    /** Returns the only operand. */
    String operand() {
        if (operands().size() != 1) {
            throw misuse(
                    operands().isEmpty()
                            ? Message.of("cli.got.nothing")
                            : Message.of("cli.got.arguments", operands().size()));
        }
        return operands().get(0);
    }

    void noOperands() {
        if (!operands().isEmpty()) {
            throw new InputException(Message.of(
                    "cli.no-operands", manual.name(), manual.examples().get(0)));
        }
    }

    InputException lacks(Option needed) {
        return misuse(Message.of("cli.got.no-option", Flags.spelling(needed)));
    }

    InputException misuse(Message got) {
        return new InputException(Message.of(
                "cli.misuse",
                manual.name(),
                manual.operands(),
                got,
                manual.examples().get(0)));
    }

    /** Refuses the options that this action of the command would pass over. */
    void only(List<Option> meant) {
        for (Option given : line.getOptions()) {
            if (!meant.contains(given) && !given.equals(Flags.JSON)) {
                throw new InputException(Message.of(
                        "cli.option.meaningless",
                        Flags.spelling(given),
                        manual.name(),
                        operands().get(0)));
            }
        }
    }

    boolean has(Option option) {
        return line.hasOption(option);
    }

    /** Converts an option's value. The converter's complaint gets the option's name. */
    <T> Optional<T> value(Option option, Function<String, T> converter) {
        return values(option, converter).stream().findFirst();
    }

    /** Converts each value of a {@link Flags#repeatable} option. */
    <T> List<T> values(Option option, Function<String, T> converter) {
        try {
            return Stream.ofNullable(line.getOptionValues(option))
                    .flatMap(Arrays::stream)
                    .distinct()
                    .map(converter)
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new InputException(Message.reasonOf(e).at(Flags.spelling(option)), e);
        }
    }

    /** Of two values for one option, neither may be dropped in silence. */
    private Call withoutContradictions() {
        for (Option option : line.getOptions()) {
            List<String> values = values(option, Function.identity());
            if (values.size() > 1 && !Flags.isRepeatable(option)) {
                throw Flags.givenTwice(option, values.get(0), values.get(1));
            }
        }
        return this;
    }

    /** Prints a result of the lab, and the isolation that it was had under. */
    <T> void answer(BatchProgram subject, T result, Json.Fields<T> json, BiConsumer<T, Screen> plain) {
        answer(
                result,
                (same, into) -> json.write(
                        same,
                        into.put("isolation", Texts.word(subject.isolation()))
                                .values("notes", subject.notes())
                                .object("run", subject.run().orElse(null), JsonReport::run)),
                plain.andThen((same, screen) -> subject.notes().forEach(note -> screen.line(Screen.Tone.FAINT, note))));
    }

    /** Prints a result as JSON if that was asked for, and else for a person. */
    <T> void answer(T result, Json.Fields<T> json, BiConsumer<T, Screen> plain) {
        if (has(Flags.JSON)) {
            Json.document(terminal.out(), result, json);
        } else {
            plain.accept(result, terminal.screen());
        }
    }
}
