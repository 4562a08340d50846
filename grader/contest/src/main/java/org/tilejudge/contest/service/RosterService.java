package org.tilejudge.contest.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.store.EntrantStore;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Screen;

/** Enrols contestants, and makes codes. */
public record RosterService(ContestContext context) {

    private static final int MOST_CONTESTANTS = 5000;
    private static final int MOST_NAME_CHARS = 100;
    private static final String ORGANISER = "organiser";

    /** Who in a roster gets a code. Whoever has had theirs revoked gets none. */
    public enum Issue {
        NEWCOMERS,
        EVERYBODY
    }

    /** The codes that a roster has given, and those in it who stay without one. */
    public record Enrolled(List<SignInCode> codes, List<Entrant> revoked) {}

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

    /** Reads the people of a roster. */
    public List<Person> read(ReceivedFile roster) {
        if (!Sheet.isWorkbook(roster.name())
                && Texts.decode(roster.bytes(), roster.encoding()).chars().anyMatch(c -> c == '\uFFFD' || c == 0)) {
            throw new InputException(Message.of("contest.roster.encoding", roster.name(), roster.encoding()));
        }
        return context
                .folder()
                .read(roster.name(), roster.bytes(), file -> Roster.of(Sheet.read(file, roster.encoding())))
                .stream()
                .map(Roster.Entry::person)
                .toList();
    }

    /** Adds people, all or none. Those who are there keep their submissions, and take the name that is given now. */
    public Enrolled enrol(List<Person> people, Issue issue) {
        if (people.isEmpty()) {
            throw new InputException(Message.of("contest.roster.empty"));
        }
        checkContestantLimit(people.size());
        EntrantStore entrants = context.entrants();
        return context.database().atomically(() -> {
            Enrolled enrolled = new Enrolled(new ArrayList<>(), new ArrayList<>());
            for (Person person : people) {
                String id = tidy(person.id());
                Optional<Entrant> known = entrants.find(Entrant.Role.CONTESTANT, id);
                // In other capitals, it may as well be meant as somebody else's.
                known.filter(owner -> !owner.id().equals(id)).ifPresent(owner -> checkNotAnothers(person));
                String name = person.name().isBlank() ? known.map(Entrant::name).orElse(id) : tidy(person.name());
                Entrant entrant = entrants.enrol(Entrant.Role.CONTESTANT, id, name);
                if (known.isPresent() && !entrant.admitted()) {
                    enrolled.revoked.add(entrant);
                } else if (known.isEmpty() || issue == Issue.EVERYBODY) {
                    enrolled.codes.add(entrants.issue(entrant));
                }
            }
            checkContestantLimit(contestants().size());
            return enrolled;
        });
    }

    /** Refuses somebody whose id is there already, under another name. */
    public void checkNotAnothers(Person person) {
        Optional<Entrant> owner = context.entrants()
                .find(Entrant.Role.CONTESTANT, tidy(person.id()))
                .filter(known -> !person.name().isBlank() && !known.name().equals(tidy(person.name())));
        if (owner.isPresent()) {
            throw new InputException(Message.of(
                    "contest.roster.id-taken",
                    person.id(),
                    owner.get().name(),
                    owner.get().id()));
        }
    }

    /** Gives a contestant another name. */
    public void rename(Entrant contestant, String name) {
        context.entrants().enrol(contestant.role(), contestant.id(), tidy(name));
    }

    /** Returns the contestants, the disqualified among them. */
    public List<Entrant> contestants() {
        return context.entrants().all().stream()
                .filter(entrant -> entrant.role() == Entrant.Role.CONTESTANT)
                .toList();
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
