package org.tilejudge.contest.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.ZipOutputStream;
import org.tilejudge.contest.model.Challenge;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Receipt;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.service.Office;
import org.tilejudge.contest.service.Venue;
import org.tilejudge.report.Csv;
import org.tilejudge.report.Json;

/** All of a contest but its codes: every submission with its tests, the final board, and a class for each problem. */
public record ContestExport(Venue venue) {
    /** Adds it to a zip. */
    public void write(ZipOutputStream zip) throws IOException {
        Map<Long, Entrant> contestants = new Office(venue)
                .contestants().stream().collect(Collectors.toMap(Entrant::number, Function.identity()));
        List<List<?>> rows = new ArrayList<>(List.of(List.of(
                "submission", "id", "name", "disqualified", "problem", "arrived", "verdict", "points", "steps")));
        for (Receipt receipt : venue.ledger().all()) {
            Entrant owner = contestants.get(receipt.owner());
            if (owner != null) {
                String folder = "submissions/" + receipt.number();
                SubmissionFiles.add(SubmissionFiles.of(venue.ledger().submission(receipt)), folder + "/", zip);
                Venue.Dossier dossier =
                        new Venue.Dossier(receipt, owner, false, venue.ledger().report(receipt));
                add(folder + ".json", json(dossier, ApiJson::dossier), zip);
                rows.add(row(receipt, owner));
            }
        }
        add("submissions.csv", Csv.forExcel(rows), zip);
        ClicsJson board = new ClicsJson(venue.contest().ranking(), venue.schedule(), venue.now(), venue.trueBoard());
        add("scoreboard.json", json(board, ClicsJson::write), zip);
        for (Challenge challenge : venue.contest().challenges()) {
            new ClassExport(venue, challenge).write("classes/" + challenge.label() + "/", zip);
        }
    }

    private static List<?> row(Receipt receipt, Entrant owner) {
        Optional<Judgement> judgement = Optional.ofNullable(receipt.judgement());
        return Arrays.asList(
                receipt.number(),
                owner.id(),
                owner.name(),
                owner.disqualified(),
                receipt.problem(),
                receipt.arrived(),
                receipt.verdict().orElse(null),
                judgement.map(Judgement::score).map(Judgement::points).orElse(null),
                judgement.map(Judgement::steps).orElse(null));
    }

    private static <T> String json(T value, Json.Fields<T> fields) {
        StringWriter text = new StringWriter();
        Json.document(text, value, fields);
        return text.toString();
    }

    private static void add(String path, String text, ZipOutputStream zip) throws IOException {
        SubmissionFiles.add(Map.of(path, text.getBytes(UTF_8)), "", zip);
    }
}
