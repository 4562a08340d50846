package org.tilejudge.contest.service;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/** The organisers' actions: opening, rescheduling, rejudging and finalising. */
public record OrganiserService(ContestContext context) {
    /**
     * Checks that the stored data fit the contest file, takes its times, submits the pace-setters, and requeues judge
     * errors.
     */
    public void open() {
        Contest contest = context.contest();
        Set<Long> ours = context.entrants().all().stream()
                .filter(entrant -> entrant.role() != Entrant.Role.CONTESTANT)
                .map(Entrant::number)
                .collect(toSet());
        List<String> labels =
                contest.problems().stream().map(ContestProblem::label).toList();
        for (StoredSubmission submission : context.submissions().all()) {
            if (!ours.contains(submission.owner()) && !labels.contains(submission.problem())) {
                throw new InputException(Message.of("contest.data.problem-missing", submission.problem()));
            }
        }
        context.contestStore().replan(contest.planned(), context.now());
        contest.paceSetters().forEach(this::submitPaceSetter);
        Predicate<StoredSubmission> outdated = outdated();
        requeue(submission -> isFault(submission) || (ours.contains(submission.owner()) && outdated.test(submission)));
    }

    /** Changes the times. */
    public void reschedule(BiFunction<Schedule, Instant, Schedule> change) {
        context.contestStore()
                .reschedule(context.contest().planned(), schedule -> change.apply(schedule, context.now()));
    }

    /** Declares the results final, once every submission that counts has its verdict. */
    public void finalise() {
        reschedule((schedule, now) -> {
            Schedule closed = schedule.finalise(now);
            long open = context.snapshot().counted().stream()
                    .filter(submission -> submission.waiting() || isFault(submission))
                    .count();
            if (open > 0) {
                throw new Refusal(Refusal.Kind.NOT_NOW, Message.of("contest.schedule.unjudged", open));
            }
            return closed;
        });
    }

    /** Has these submissions judged again. */
    public void rejudge(Predicate<StoredSubmission> chosen) {
        context.schedule().requireNotFinal();
        requeue(chosen);
    }

    /** Returns a test for the submissions that were judged before the contest file or a problem was changed. */
    public Predicate<StoredSubmission> outdated() {
        Map<String, String> bases = context.contest().problems().stream()
                .collect(Collectors.toMap(ContestProblem::label, ContestProblem::basis));
        return submission -> !submission.waiting()
                && submission.judgement() != null
                && bases.containsKey(submission.problem())
                && !submission.judgement().basis().equals(bases.get(submission.problem()));
    }

    /** Tells whether the judge has given up on a submission. */
    public static boolean isFault(StoredSubmission submission) {
        return !submission.waiting() && submission.verdict().equals(Optional.of(Verdict.JE));
    }

    private void requeue(Predicate<StoredSubmission> chosen) {
        context.dispatcher()
                .rejudge(context.submissions().all().stream()
                        .filter(submission ->
                                context.contest().find(submission.problem()).isPresent() && chosen.test(submission))
                        .toList());
    }

    private void submitPaceSetter(String reference) {
        Entrant entrant = context.entrants().enrol(Entrant.Role.PACE_SETTER, reference, reference);
        for (ContestProblem problem : context.contest().problems()) {
            if (problem.asJudged().question().boardFormat().isPresent()
                    && context.submissions()
                            .identified(entrant, problem.label())
                            .isEmpty()) {
                context.submissions()
                        .add(entrant, problem.label(), context.now(), problem.label(), References.named(reference));
            }
        }
    }
}
