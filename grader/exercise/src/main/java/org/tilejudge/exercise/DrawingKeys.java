package org.tilejudge.exercise;

import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Problem;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** The keys of a part that say how its tests are drawn. */
record DrawingKeys(Yaml yaml) {
    private static final int HIDDEN_TESTS = 10;
    private static final int PUBLIC_TESTS = 3;
    private static final int MOST_TESTS = 200;

    /** Takes the problem as the part poses it, and as it stands with its own tests. */
    TestMaker maker(Problem posed, Problem base) {
        return new TestMaker(
                posed,
                range(posed),
                goals(posed),
                yaml.find("unreachable")
                        .map(value -> value.choice(TestMaker.Unreachable.values()))
                        .orElseGet(() -> TestMaker.Unreachable.in(base)));
    }

    TestMaker.Range range(Problem posed) {
        Board goal = posed.format().goal();
        return yaml.value("distances", text -> TestMaker.Range.parse(text, goal))
                .orElseGet(() -> TestMaker.Range.usual(goal));
    }

    /** A goal is stated by the part, or by a problem whose input has none. */
    TestMaker.Goals goals(Problem posed) {
        return yaml.find("goal").isPresent() || posed.format().layout() != Layout.START_AND_GOAL
                ? TestMaker.Goals.FIXED
                : TestMaker.Goals.ANY;
    }

    /** Tells whether hidden tests are to be drawn even where the problem has its own. */
    boolean asksForHiddenTests() {
        return yaml.find("distances").or(() -> yaml.find("hidden-tests")).isPresent();
    }

    int publicTests() {
        return count("public-tests", 0).orElse(PUBLIC_TESTS);
    }

    int hiddenTests() {
        return count("hidden-tests", 1).orElse(HIDDEN_TESTS);
    }

    private Optional<Integer> count(String key, int least) {
        return yaml.value(key, text -> Texts.integer(text, least, MOST_TESTS));
    }
}
