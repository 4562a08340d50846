package org.tilejudge.judge.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.tilejudge.judge.Size;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Usage;

/** The system gives no clock of these workers, as on macOS. */
class WatchdogTest {

    private static final Budget BUDGET =
            new Budget(Duration.ofSeconds(1), Duration.ofSeconds(3), 1 << 20, 1 << 20, 64, Budget.ANY_STEPS);

    private int kills;

    private final Watchdog watchdog = new Watchdog(
            new Watchdog.Watched() {
                @Override
                public Duration cpu() {
                    return Duration.ZERO;
                }

                @Override
                public Optional<Size> resident() {
                    return Optional.empty();
                }

                @Override
                public void kill() {
                    kills++;
                }
            },
            BUDGET,
            Size.mib(64));

    @Test
    void aWorkerThatReportsTooMuchTimeIsKilled() {
        assertThat(runUntilKilled(tick -> report(Ticker.TICK.multipliedBy(tick))))
                .isBetween(Duration.ofSeconds(8), Duration.ofSeconds(9));
        assertThat(watchdog.ending()).map(Ending::kind).contains(Ending.Kind.OUT_OF_TIME);
    }

    @Test
    void aSilentWorkerIsKilledAndNobodyIsBlamed() {
        assertThat(runUntilKilled(tick -> {})).isBetween(Duration.ofSeconds(8), Duration.ofSeconds(9));
        assertThat(watchdog.ending()).map(Ending::kind).contains(Ending.Kind.BROKEN);
    }

    @Test
    void aWorkerThatReportsAlmostNoTimeIsGivenUpInTheEnd() {
        assertThat(runUntilKilled(tick -> report(Duration.ofMillis(tick))))
                .isBetween(Duration.ofSeconds(44), Duration.ofSeconds(45));
        assertThat(watchdog.ending()).map(Ending::kind).contains(Ending.Kind.BROKEN);
    }

    @Test
    void eachBoardOfABatchHasTheWholeBudget() {
        runUntilKilled(tick -> {
            report(Ticker.TICK.multipliedBy(tick));
            if (tick % 10 == 0) {
                watchdog.nextBoard();
            }
        });

        assertThat(kills).isZero();
    }

    private void report(Duration cpu) {
        watchdog.heard(new Usage(cpu, 0));
    }

    /** Returns the time that the ticks stand for, and gives up at ten minutes. */
    private Duration runUntilKilled(IntConsumer worker) {
        int tick = 0;
        while (kills == 0 && tick < 6000) {
            worker.accept(++tick);
            watchdog.tick();
        }
        return Ticker.TICK.multipliedBy(tick);
    }
}
