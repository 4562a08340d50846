package org.tilejudge.contest.view;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tilejudge.contest.model.Challenge;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Receipt;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.service.Office;
import org.tilejudge.contest.service.Venue;
import org.tilejudge.report.Csv;
import org.tilejudge.report.Json;
import org.tilejudge.support.ZipWriter;

/** All of a contest but its codes: every submission with its tests, the final board, and a class for each problem. */
public record ContestExport(Venue venue) {
    /** Adds it to a zip. */
    public void write(ZipWriter zip) throws IOException {
        Map<Long, Entrant> contestants = new Office(venue)
                .contestants().stream().collect(Collectors.toMap(Entrant::number, Function.identity()));
        List<List<?>> rows = new ArrayList<>(List.of(List.of(
                "submission", "id", "name", "disqualified", "problem", "arrived", "verdict", "points", "steps")));
        for (Receipt receipt : venue.ledger().all()) {
            Entrant owner = contestants.get(receipt.owner());
            if (owner != null) {
                String folder = "submissions/" + receipt.number();
                zip.addAll(folder + "/", SubmissionFiles.of(venue.ledger().submission(receipt)));
                Venue.Dossier dossier =
                        new Venue.Dossier(receipt, owner, false, venue.ledger().report(receipt));
                zip.add(folder + ".json", Json.text(dossier, ApiJson::dossier));
                rows.add(row(receipt, owner));
            }
        }
        zip.add("submissions.csv", Csv.forExcel(rows));
        ClicsJson board = new ClicsJson(venue.contest().ranking(), venue.schedule(), venue.now(), venue.trueBoard());
        zip.add("scoreboard.json", Json.text(board, ClicsJson::write));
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
}
