package org.tilejudge.contest.view;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tilejudge.contest.clics.ClicsScoreboard;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.RosterService;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.view.Csv;
import org.tilejudge.view.Json;

/** Every contestant's submission with its tests, the unfrozen board, and a class for each problem. */
public record ContestExport(ContestContext context) {
    /** Adds it to a zip. */
    public void write(ZipWriter zip) throws IOException {
        Map<Long, Entrant> contestants = new RosterService(context)
                .contestants().stream().collect(Collectors.toMap(Entrant::number, Function.identity()));
        List<List<?>> rows = new ArrayList<>(List.of(List.of(
                "submission", "id", "name", "disqualified", "problem", "arrived", "verdict", "points", "steps")));
        for (StoredSubmission submission : context.submissions().all()) {
            Entrant owner = contestants.get(submission.owner());
            if (owner != null) {
                String folder = "submissions/" + submission.number();
                zip.addAll(
                        folder + "/", SubmissionFiles.of(context.submissions().submission(submission)));
                ContestContext.SubmissionDetails details = context.detailsInFull(submission);
                zip.add(
                        folder + ".json",
                        Json.text(details, (same, json) -> ApiJson.details(same, Optional.empty(), json)));
                rows.add(row(submission, owner));
            }
        }
        zip.add("submissions.csv", Csv.forExcel(rows));
        ClicsScoreboard board = new ClicsScoreboard(
                context.contest().ranking(), context.schedule(), context.now(), context.trueBoard());
        zip.add("scoreboard.json", Json.text(board, ClicsScoreboard::writeWithTeams));
        for (ContestProblem problem : context.contest().problems()) {
            new ClassExport(context, problem).write("classes/" + problem.label() + "/", zip);
        }
    }

    private static List<?> row(StoredSubmission submission, Entrant owner) {
        Optional<Judgement> judgement = Optional.ofNullable(submission.judgement());
        return Arrays.asList(
                submission.number(),
                owner.id(),
                owner.name(),
                owner.disqualified(),
                submission.problem(),
                submission.arrived(),
                submission.verdict().orElse(null),
                judgement.map(Judgement::score).map(Judgement::points).orElse(null),
                judgement.map(Judgement::steps).orElse(null));
    }
}
