package org.tilejudge.exercise;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;

/** Draws a part's tests. Ask for the public ones first, since the hidden ones avoid their random boards. */
final class DrawnTests {
    private final DrawingKeys keys;
    private final TestMaker maker;
    private final @Nullable SlipMixer slips;

    /** Takes the problem as the part poses it, and as it stands with its own tests. */
    DrawnTests(DrawingKeys keys, Draw draw, Problem posed, Problem base, Scoring scoring) {
        this.keys = keys;
        maker = keys.maker(posed, base);
        // A longer path costs nothing where any will do, and a matched reference's own length hangs on its ties.
        boolean wantsShortPaths = posed.puzzles().wants() != Problem.Wants.ANY && !(scoring instanceof Scoring.Match);
        slips = draw == Draw.TARGETED && wantsShortPaths ? new SlipMixer(posed, keys.range(posed)) : null;
    }

    List<TestCase> examples(String id) {
        List<TestCase> tests = maker.make("public", keys.publicTests(), id);
        return slips == null ? tests : slips.intoPublic(tests);
    }

    List<TestCase> hidden(String seed) {
        List<TestCase> tests = maker.make("hidden", keys.hiddenTests(), seed);
        return slips == null ? tests : slips.intoHidden(tests, seed);
    }
}
