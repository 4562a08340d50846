package org.tilejudge.review.page;

import org.tilejudge.course.Person;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.support.Digests;

/** What stands for a student or an attempt in an address. It holds no name, and stays the same after a restart. */
public final class UrlKeys {
    private static final int DIGITS = 12;

    private UrlKeys() {}

    /** Returns a student's. */
    public static String of(Person student) {
        return Digests.ofLines(student.id()).substring(0, DIGITS);
    }

    /** Returns an attempt's. */
    public static String of(Attempt attempt) {
        return Digests.ofLines(
                        attempt.download(),
                        attempt.label(),
                        attempt.items().stream().map(Item::name).toList())
                .substring(0, DIGITS);
    }

    /** Returns a pair's. */
    public static String of(SimilarPair pair) {
        return of(pair.first()) + (pair.second() == null ? "" : of(pair.second()));
    }
}
