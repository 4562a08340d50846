package org.tilejudge.contest.web;

import java.util.List;
import org.tilejudge.judge.Problem;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.view.page.Assets;

/** Code to begin with in the editor. */
enum Starter {
    SOLVER,
    PROGRAM,
    /** The class that a problem's driver calls. */
    SOLUTION;

    /** Returns those that fit a problem. */
    static List<Starter> of(Problem problem) {
        Starter plain = problem.driver().isEmpty() ? PROGRAM : SOLUTION;
        return problem.question().boardFormat().isPresent() ? List.of(SOLVER, plain) : List.of(plain);
    }

    String label(Language language) {
        return language.text("contest.starter.label." + Texts.word(this));
    }

    String source(Language language) {
        return Assets.read(Starter.class, "starters/" + Texts.word(this) + ".java.txt")
                .replace("@COMMENT@", language.text("contest.starter.comment." + Texts.word(this)));
    }
}
