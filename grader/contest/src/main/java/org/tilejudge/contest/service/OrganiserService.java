package org.tilejudge.contest.service;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Contest;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.store.EntrantStore;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Screen;

/** The organisers' actions: enrolling, rescheduling, announcing and rejudging. */
public record OrganiserService(ContestContext context) {
    private static final int MOST_CONTESTANTS = 5000;
    private static final int MOST_NAME_CHARS = 100;
    private static final int MOST_ANNOUNCED_CHARS = 2000;
    private static final String ORGANISER = "organiser";

    /** Who in a roster gets a code. */
    public enum Issue {
        NEWCOMERS,
        EVERYBODY
    }

    /**
     * Checks that the stored data fit the contest file, submits the pace-setters, and requeues judge errors.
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
        contest.paceSetters().forEach(this::submitPaceSetter);
        Predicate<StoredSubmission> outdated = outdated();
        rejudge(submission -> isFault(submission) || (ours.contains(submission.owner()) && outdated.test(submission)));
    }

    /** Tells whether the organiser has a code. */
    public boolean organiserHasCode() {
        return context.entrants()
                .find(Entrant.Role.ORGANISER, ORGANISER)
                .filter(Entrant::admitted)
                .isPresent();
    }

    /** Makes the organiser's code, in place of any earlier one. */
    public SignInCode issueOrganiserCode() {
        return context.entrants().issue(context.entrants().enrol(Entrant.Role.ORGANISER, ORGANISER, ORGANISER));
    }

    /** Adds the people of a roster, all or none. */
    public List<SignInCode> enrol(ReceivedFile roster, Issue issue) {
        if (!Sheet.isWorkbook(roster.name())
                && Texts.decode(roster.bytes(), roster.encoding()).chars().anyMatch(c -> c == '\uFFFD' || c == 0)) {
            throw new InputException(Message.of("contest.roster.encoding", roster.name(), roster.encoding()));
        }
        return enrol(
                context
                        .folder()
                        .read(roster.name(), roster.bytes(), file -> Roster.of(Sheet.read(file, roster.encoding())))
                        .stream()
                        .map(Roster.Entry::person)
                        .toList(),
                issue);
    }

    /** Adds people, all or none. Those who are there keep their submissions, and take the name that is given now. */
    public List<SignInCode> enrol(List<Person> people, Issue issue) {
        if (people.isEmpty()) {
            throw new InputException(Message.of("contest.roster.empty"));
        }
        checkContestantLimit(people.size());
        EntrantStore entrants = context.entrants();
        return context.database().atomically(() -> {
            List<SignInCode> newCodes = new ArrayList<>();
            for (Person person : people) {
                String id = tidy(person.id());
                Optional<Entrant> known = entrants.find(Entrant.Role.CONTESTANT, id);
                String name = person.name().isBlank() ? known.map(Entrant::name).orElse(id) : tidy(person.name());
                Entrant entrant = entrants.enrol(Entrant.Role.CONTESTANT, id, name);
                if (known.isEmpty() || issue == Issue.EVERYBODY) {
                    newCodes.add(entrants.issue(entrant));
                }
            }
            checkContestantLimit(contestants().size());
            return newCodes;
        });
    }

    /** Returns the contestants, the disqualified among them. */
    public List<Entrant> contestants() {
        return context.entrants().all().stream()
                .filter(entrant -> entrant.role() == Entrant.Role.CONTESTANT)
                .toList();
    }

    /** Changes the times. */
    public void reschedule(BiFunction<Schedule, Instant, Schedule> change) {
        context.contestStore()
                .reschedule(context.contest().planned(), schedule -> change.apply(schedule, context.now()));
    }

    /** Posts an announcement. */
    public void announce(String text) {
        if (text.isBlank() || text.length() > MOST_ANNOUNCED_CHARS) {
            throw new InputException(Message.of("contest.refusal.announcement-length", MOST_ANNOUNCED_CHARS));
        }
        context.contestStore().announce(new Announcement(context.now(), text.strip()));
    }

    /** Has these submissions judged again. */
    public void rejudge(Predicate<StoredSubmission> chosen) {
        context.dispatcher()
                .rejudge(context.submissions().all().stream()
                        .filter(submission ->
                                context.contest().find(submission.problem()).isPresent() && chosen.test(submission))
                        .toList());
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

    private static void checkContestantLimit(int contestants) {
        if (contestants > MOST_CONTESTANTS) {
            throw new InputException(Message.of("contest.roster.too-many", MOST_CONTESTANTS));
        }
    }

    private static String tidy(String text) {
        if (text.isBlank() || text.length() > MOST_NAME_CHARS) {
            throw new InputException(Message.of("contest.roster.name-length", MOST_NAME_CHARS, Texts.clip(text)));
        }
        return Screen.harmless(text.strip());
    }
}
