package org.tilejudge.worker.junit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilejudge.kit.Boards;

/** Uses the parts of JUnit that most tests do, with a failure among them. */
final class WarmUpSample {
    @Test
    void plain() {
        assertThrows(NumberFormatException.class, () -> Integer.parseInt("x"));
    }

    @ParameterizedTest
    @CsvSource("1, 1")
    @MethodSource("pairs")
    void parameterised(int number, String text) {
        assertEquals(text, Integer.toString(number));
    }

    @TestFactory
    Stream<DynamicTest> dynamic() {
        return Stream.of(DynamicTest.dynamicTest("one", () -> assertEquals(1, Boards.distance(Boards.goal(2)))));
    }

    static Stream<Object[]> pairs() {
        return Stream.<Object[]>of(new Object[] {2, "2"});
    }
}
