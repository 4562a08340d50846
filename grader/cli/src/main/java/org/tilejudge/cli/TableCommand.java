package org.tilejudge.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.tilejudge.formats.Layout;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.DistanceTable;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/** Builds, verifies and describes distance tables. */
final class TableCommand implements Command {

    private static final Option OUT = Flags.valued("out", "DIR", Message.of("cli.table.option.out"));
    private static final Option GOAL = Flags.valued("goal", "BOARD", Message.of("cli.table.option.goal"));

    private enum Action {
        BUILD,
        VERIFY,
        STATS
    }

    private record Named(String name, DistanceTable table) {
        int boards() {
            return table.layerSizes().stream().mapToInt(Integer::intValue).sum();
        }

        double mean() {
            List<Integer> layers = table.layerSizes();
            return IntStream.range(0, layers.size())
                            .mapToDouble(distance -> (double) distance * layers.get(distance))
                            .sum()
                    / boards();
        }
    }

    @Override
    public Manual manual() {
        return new Manual(
                "table",
                "build|verify|stats [FILE|DIR...]",
                Message.of("cli.table.summary"),
                Message.of("cli.table.details"),
                List.of(GOAL, OUT, Flags.JSON),
                List.of("table stats", "table build --goal 1234/5670 --out tables", "table verify tables"));
    }

    @Override
    public Exit run(Call call) {
        if (call.operands().isEmpty()) {
            throw call.misuse(Message.of("cli.got.nothing"));
        }
        Action action = Texts.constant(
                Message.of("cli.kind.table-command"), call.operands().get(0), Action.values());
        List<Named> tables = chosen(call);
        Path out = call.value(OUT, UserFiles::of).orElse(Path.of(""));
        List<Named> done = switch (action) {
            case BUILD ->
                tables.stream()
                        .map(named -> write(DistanceTable.build(named.table().goal()), out))
                        .toList();
            case VERIFY -> tables.stream().map(TableCommand::verified).toList();
            case STATS -> tables;
        };
        call.answer(
                done,
                (all, json) -> json.objects("tables", all, TableCommand::describe),
                (all, screen) -> print(action, all, screen));
        return Exit.DONE;
    }

    private static List<Named> chosen(Call call) {
        List<Named> tables = new ArrayList<>();
        call.operands().stream()
                .skip(1)
                .flatMap(typed -> files(UserFiles.existing(UserFiles.of(typed))))
                .forEach(file -> tables.add(read(file)));
        call.value(GOAL, goal -> DistanceTable.build(BoardArguments.parse(goal)))
                .ifPresent(table -> tables.add(new Named(table.fileName(), table)));
        return tables.isEmpty()
                ? DistanceTable.shipped().stream()
                        .map(table -> new Named(table.fileName(), table))
                        .toList()
                : tables;
    }

    private static Stream<Path> files(Path path) {
        if (!Files.isDirectory(path)) {
            return Stream.of(path);
        }
        try (Stream<Path> entries = Files.list(path)) {
            List<Path> found = entries.filter(file -> file.toString().endsWith(".bin"))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new InputException(Message.of("cli.table.none", path));
            }
            return found.stream();
        } catch (IOException e) {
            throw InputErrors.unusable(path, e);
        }
    }

    private static Named read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new Named(file.toString(), DistanceTable.read(in));
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }

    private static Named write(DistanceTable table, Path folder) {
        Path file = folder.resolve(table.fileName());
        try {
            Files.createDirectories(folder.toAbsolutePath());
            try (OutputStream out = Files.newOutputStream(file)) {
                table.write(out);
            }
            return new Named(file.toString(), table);
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }

    private static Named verified(Named named) {
        if (!named.table().equals(DistanceTable.build(named.table().goal()))) {
            throw new InputException(Message.of("cli.table.wrong", named.name()));
        }
        return named;
    }

    private static void describe(Named named, Json json) throws IOException {
        json.put("name", named.name())
                .put("goal", Layout.compact(named.table().goal()))
                .put("checksum", named.table().checksum())
                .put("boards", named.boards())
                .put("meanDistance", named.mean())
                .values("layers", named.table().layerSizes());
    }

    private static void print(Action action, List<Named> tables, Screen screen) {
        for (Named named : tables) {
            List<Integer> layers = named.table().layerSizes();
            Message figures = Message.of(
                    "cli.table.figures", named.boards(), named.table().checksum());
            Message outcome = switch (action) {
                case BUILD -> Message.of("cli.table.written", figures);
                case VERIFY -> Message.of("cli.table.verified", figures);
                case STATS ->
                    Message.of(
                            "cli.table.stats",
                            Layout.compact(named.table().goal()),
                            figures,
                            Figures.decimal(named.mean(), 4),
                            layers.size() - 1);
            };
            screen.add(Screen.Tone.STRONG, named.name()).line(outcome.at(""));
            if (action == Action.STATS) {
                screen.block(
                        "  ",
                        Message.of(
                                "cli.table.layers",
                                layers.stream().map(String::valueOf).collect(joining(" "))));
            }
        }
    }
}
