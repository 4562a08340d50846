package org.tilejudge.contest.model;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.web.Refusal;

/**
 * What the contest file says.
 *
 * @param seed from which the hidden tests are drawn
 * @param planned the times before any organiser has changed them
 * @param paceSetters the names of the references that stand on the board
 */
public record Contest(
        String title,
        Ranking ranking,
        Schedule planned,
        ZoneId zone,
        Audience audience,
        Quota quota,
        String seed,
        List<ContestProblem> problems,
        List<String> paceSetters) {

    /** Who may see the board. */
    public enum Audience {
        PUBLIC,
        SIGNED_IN
    }

    /** Returns the problem with this label, in either letter case. */
    public Optional<ContestProblem> find(String label) {
        return problems.stream()
                .filter(each -> each.label().equalsIgnoreCase(label))
                .findFirst();
    }

    /** Returns the problem with this label, which must be there. */
    public ContestProblem problem(String label) {
        return find(label)
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.NOT_FOUND, Message.of("contest.refusal.no-problem", Texts.clip(label))));
    }
}
