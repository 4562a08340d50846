package org.tilejudge.contest.view;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.OrganiserService;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.view.Csv;
import org.tilejudge.view.Json;

/** All of a contest but its codes: every submission with its tests, the final board, and a class for each problem. */
public record ContestExport(ContestContext venue) {
    /** Adds it to a zip. */
    public void write(ZipWriter zip) throws IOException {
        Map<Long, Entrant> contestants = new OrganiserService(venue)
                .contestants().stream().collect(Collectors.toMap(Entrant::number, Function.identity()));
        List<List<?>> rows = new ArrayList<>(List.of(List.of(
                "submission", "id", "name", "disqualified", "problem", "arrived", "verdict", "points", "steps")));
        for (StoredSubmission receipt : venue.ledger().all()) {
            Entrant owner = contestants.get(receipt.owner());
            if (owner != null) {
                String folder = "submissions/" + receipt.number();
                zip.addAll(folder + "/", SubmissionFiles.of(venue.ledger().submission(receipt)));
                ContestContext.Dossier dossier = new ContestContext.Dossier(
                        receipt, owner, false, venue.ledger().report(receipt));
                zip.add(folder + ".json", Json.text(dossier, ApiJson::dossier));
                rows.add(row(receipt, owner));
            }
        }
        zip.add("submissions.csv", Csv.forExcel(rows));
        ClicsJson board = new ClicsJson(venue.contest().ranking(), venue.schedule(), venue.now(), venue.trueBoard());
        zip.add("scoreboard.json", Json.text(board, ClicsJson::write));
        for (ContestProblem challenge : venue.contest().challenges()) {
            new ClassExport(venue, challenge).write("classes/" + challenge.label() + "/", zip);
        }
    }

    private static List<?> row(StoredSubmission receipt, Entrant owner) {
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
