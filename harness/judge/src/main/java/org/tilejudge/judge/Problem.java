package org.tilejudge.judge;

import java.util.List;
import org.tilejudge.formats.Format;
import org.tilejudge.judge.internal.digest.Digests;
import org.tilejudge.worker.wire.WireWriter;

/**
 * What to solve, how to write it, and within what limits.
 *
 * @param boards how many boards an input may hold
 */
public record Problem(
        String id, String title, Format format, Boards boards, Wants wants, Limits limits, List<TestCase> tests) {

    /** How many boards an input holds. */
    public enum Boards {
        ONE,
        MANY
    }

    /** Which paths count. */
    public enum Wants {
        /** Any valid path scores 1. */
        ANY,
        /** Only a shortest path, or its length, is right. */
        SHORTEST,
        /** A valid path scores the optimal length over its own. */
        RATIO
    }

    /** Refuses a problem on which no score could be given. */
    public Problem {
        tests = List.copyOf(tests);
        if (tests.isEmpty()) {
            throw new BadInputException("the problem " + id + " has no tests");
        }
    }

    /** Returns a SHA-256, in hexadecimal, of its format, its limits and its tests. */
    public String digest() {
        WireWriter out = new WireWriter();
        out.text(format.layout().name()).text(format.notation().name());
        out.text(format.unreachable()).board(format.goal()).text(wants.name()).text(limits.toString());
        out.list(
                tests,
                (test, to) -> to.text(test.name()).text(test.input()).number(Double.doubleToLongBits(test.weight())));
        return Digests.of(out.toByteArray());
    }

    /** Returns this problem with other limits. */
    public Problem withLimits(Limits others) {
        return new Problem(id, title, format, boards, wants, others, tests);
    }

    /** Returns this problem with other tests. */
    public Problem withTests(List<TestCase> others) {
        return new Problem(id, title, format, boards, wants, limits, others);
    }
}
