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
import org.tilejudge.support.Texts;
import org.tilejudge.view.Screen;

/** What organisers do. */
public record OrganiserService(ContestContext venue) {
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
     * Sees to it that the data fit the contest file, that the pace-setters run, and that judge errors get a new try.
     */
    public void open() {
        Contest contest = venue.contest();
        Set<Long> ours = venue.entrants().all().stream()
                .filter(entrant -> entrant.role() != Entrant.Role.CONTESTANT)
                .map(Entrant::number)
                .collect(toSet());
        List<String> labels =
                contest.challenges().stream().map(ContestProblem::label).toList();
        for (StoredSubmission receipt : venue.ledger().all()) {
            if (!ours.contains(receipt.owner()) && !labels.contains(receipt.problem())) {
                throw new InputException("the data folder has submissions to a problem " + receipt.problem()
                        + ", which the contest file lacks; put it back, or name another folder");
            }
        }
        contest.paceSetters().forEach(this::setThePace);
        Predicate<StoredSubmission> outdated = outdated();
        rejudge(receipt -> isFault(receipt) || (ours.contains(receipt.owner()) && outdated.test(receipt)));
    }

    /** Tells whether the organiser has a code. */
    public boolean isStaffed() {
        return venue.entrants()
                .find(Entrant.Role.ORGANISER, ORGANISER)
                .filter(Entrant::admitted)
                .isPresent();
    }

    /** Makes the organiser's code, in place of any earlier one. */
    public SignInCode staff() {
        return venue.entrants().issue(venue.entrants().enrol(Entrant.Role.ORGANISER, ORGANISER, ORGANISER));
    }

    /** Adds the people of a roster, all or none. */
    public List<SignInCode> enrol(ReceivedFile roster, Issue issue) {
        if (Texts.decode(roster.bytes(), roster.encoding()).chars().anyMatch(c -> c == '\uFFFD' || c == 0)) {
            throw new InputException(roster.name() + " isn't text in " + roster.encoding()
                    + "; save it as CSV UTF-8, or choose its encoding");
        }
        return enrol(
                venue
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
            throw new InputException("the roster names nobody; its first row must name the columns, such as id,name");
        }
        checkRoom(people.size());
        EntrantStore entrants = venue.entrants();
        return venue.database().atomically(() -> {
            List<SignInCode> passes = new ArrayList<>();
            for (Person person : people) {
                String id = tidy(person.id());
                Optional<Entrant> known = entrants.find(Entrant.Role.CONTESTANT, id);
                String name = person.name().isBlank() ? known.map(Entrant::name).orElse(id) : tidy(person.name());
                Entrant entrant = entrants.enrol(Entrant.Role.CONTESTANT, id, name);
                if (known.isEmpty() || issue == Issue.EVERYBODY) {
                    passes.add(entrants.issue(entrant));
                }
            }
            checkRoom(contestants().size());
            return passes;
        });
    }

    /** Returns the contestants, the disqualified among them. */
    public List<Entrant> contestants() {
        return venue.entrants().all().stream()
                .filter(entrant -> entrant.role() == Entrant.Role.CONTESTANT)
                .toList();
    }

    /** Changes the times. */
    public void reschedule(BiFunction<Schedule, Instant, Schedule> change) {
        venue.journal().reschedule(venue.contest().planned(), schedule -> change.apply(schedule, venue.now()));
    }

    /** Puts a word on every page. */
    public void announce(String text) {
        if (text.isBlank() || text.length() > MOST_ANNOUNCED_CHARS) {
            throw new InputException("an announcement has 1 to " + MOST_ANNOUNCED_CHARS + " characters");
        }
        venue.journal().announce(new Announcement(venue.now(), text.strip()));
    }

    /** Has these submissions judged again. */
    public void rejudge(Predicate<StoredSubmission> chosen) {
        venue.dispatcher()
                .rejudge(venue.ledger().all().stream()
                        .filter(receipt ->
                                venue.contest().find(receipt.problem()).isPresent() && chosen.test(receipt))
                        .toList());
    }

    /** Returns a test for the submissions that were judged before the contest file or a problem was changed. */
    public Predicate<StoredSubmission> outdated() {
        Map<String, String> bases = venue.contest().challenges().stream()
                .collect(Collectors.toMap(ContestProblem::label, ContestProblem::basis));
        return receipt -> !receipt.waiting()
                && receipt.judgement() != null
                && bases.containsKey(receipt.problem())
                && !receipt.judgement().basis().equals(bases.get(receipt.problem()));
    }

    /** Tells whether the judge has given up on a submission. */
    public static boolean isFault(StoredSubmission receipt) {
        return !receipt.waiting() && receipt.verdict().equals(Optional.of(Verdict.JE));
    }

    private void setThePace(String reference) {
        Entrant entrant = venue.entrants().enrol(Entrant.Role.PACE_SETTER, reference, reference);
        for (ContestProblem challenge : venue.contest().challenges()) {
            if (challenge.problem().question().boardFormat().isPresent()
                    && venue.ledger().identified(entrant, challenge.label()).isEmpty()) {
                venue.ledger()
                        .add(entrant, challenge.label(), venue.now(), challenge.label(), References.named(reference));
            }
        }
    }

    private static void checkRoom(int contestants) {
        if (contestants > MOST_CONTESTANTS) {
            throw new InputException("that is over the limit of " + MOST_CONTESTANTS + " contestants");
        }
    }

    private static String tidy(String text) {
        if (text.isBlank() || text.length() > MOST_NAME_CHARS) {
            throw new InputException(
                    "an id or a name has 1 to " + MOST_NAME_CHARS + " characters, unlike '" + Texts.clip(text) + "'");
        }
        return Screen.harmless(text.strip());
    }
}
