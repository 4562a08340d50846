package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

class BloomTest {

    @Test
    void aFullFilterMissesNoMemberAndMistakesAboutOneStrangerIn100() {
        BloomFilter filter = new BloomFilter(10_000, 0);
        IntStream.range(0, 10_000).forEach(filter::add);

        assertThat(IntStream.range(0, 10_000).filter(filter::mightContain).count())
                .isEqualTo(10_000);
        assertThat(IntStream.range(10_000, 110_000).filter(filter::mightContain).count())
                .isBetween(900L, 1500L);
    }

    @Test
    void anotherSeedMistakesOtherStrangers() {
        BloomFilter first = new BloomFilter(10_000, 1);
        BloomFilter second = new BloomFilter(10_000, 2);
        IntStream.range(0, 10_000).forEach(first::add);
        IntStream.range(0, 10_000).forEach(second::add);

        assertThat(IntStream.range(10_000, 110_000)
                        .filter(stranger -> first.mightContain(stranger) && second.mightContain(stranger))
                        .count())
                .isLessThan(50);
    }

    @Test
    void aFailureCountsThreeRoundsLaterFromLimit10UntilTheLastResort() {
        FailureMemory failures = new BloomFailures();
        List<Integer> limitsThatPrune = new ArrayList<>();
        for (int limit = 0; limit < 60; limit++) {
            failures.startRound(limit);
            if (failures.rulesOut(7, 1)) {
                limitsThatPrune.add(limit);
            }
            if (Set.of(6, 7, 20, 52, 53).contains(limit)) {
                failures.remember(7, 2);
            }
        }

        assertThat(limitsThatPrune).containsExactly(10, 23, 55);
    }

    @Test
    void falsePositivesCanLoseTheOptimum() {
        assertThat(Oracle.of("123456780").excess(new IddfsBloomSolver(), Board.parse("812473650")))
                .isEqualTo(2);
    }

    @Test
    void theyLoseItOnFewBoards() {
        Oracle oracle = Oracle.of("123456780");

        assertThat(oracle.at(16, 100))
                .filteredOn(start -> oracle.excess(new IddfsBloomSolver(), start) > 0)
                .hasSizeLessThan(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/", "123405678/", "12/30", "503/142", "1203/4567", "98765/43210"})
    void otherShapesGetAValidPath(String goal) {
        Oracle oracle = Oracle.within(16, goal);

        for (Board start : oracle.upTo(16, 1)) {
            assertThat(oracle.excess(new IddfsBloomSolver(), start)).isNotNegative();
        }
    }
}
