package org.tilejudge.judge.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the file that has a test's answer. */
public final class AnswerFiles {

    private AnswerFiles() {}

    /** Takes the names in the test's folder. Judges' data often spells the endings in capitals. */
    public static Optional<String> among(List<String> names, String test) {
        return Stream.of(".ans", ".out")
                .map(test::concat)
                .flatMap(
                        wanted -> names.stream().filter(name -> name.startsWith(test) && wanted.equalsIgnoreCase(name)))
                .findFirst();
    }
}
