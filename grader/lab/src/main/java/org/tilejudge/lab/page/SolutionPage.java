package org.tilejudge.lab.page;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.tilejudge.formats.Letters;
import org.tilejudge.lab.Solution;
import org.tilejudge.lab.view.SolutionView;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.Screen;

/** A page that plays a solution on a board and draws the search. */
public record SolutionPage(Solution solution) {

    /** Returns the whole file. */
    public String html(Language language) {
        return LabPages.TEMPLATES.render("solution", this, language);
    }

    String solver() {
        return Screen.harmless(solution.solver());
    }

    String outcome(Language language) {
        String outcome = Screen.harmless(new SolutionView(solution).outcome().in(language));
        return Character.toUpperCase(outcome.charAt(0)) + outcome.substring(1);
    }

    String tone() {
        if (solution.failure() != null) {
            return solution.failure().verdict().passed() ? "good" : "bad";
        }
        return solution.isOptimal() ? "good" : "mixed";
    }

    String letters() {
        return Letters.write(requireNonNullElse(solution.moves(), List.of()));
    }

    Message whyNoMoves() {
        if (solution.failure() != null) {
            return solution.failure().verdict().passed() ? Message.NONE : Message.of("lab.player.failed");
        }
        return solution.moves() == null
                ? Message.of("lab.player.unreachable")
                : Message.of("lab.player.already-solved");
    }
}
