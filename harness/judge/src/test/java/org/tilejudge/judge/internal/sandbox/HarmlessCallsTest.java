package org.tilejudge.judge.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Task;

@Tag("slow")
class HarmlessCallsTest {

    @Test
    void harmlessPartsOfTheJdkBehaveAsUnderPlainJava(@TempDir Path scratch) throws Exception {
        String source = GuardedWorkers.sample("Harmless");
        Map<String, String> data = Map.of("words.properties", "up = north");

        try (GuardedWorkers workers = new GuardedWorkers();
                WorkerSession session = workers.open(GuardedWorkers.code(source, data, scratch))) {
            RunOutcome run = session.runObserved(GuardedWorkers.call("", Task.Main.Stdin.PIPED))
                    .run();
            assertThat(run.ending()).isEqualTo(Ending.FINISHED);
            assertThat(run.stdout())
                    .endsWith("by channel")
                    .isEqualTo(GuardedWorkers.underPlainJava(source, data, scratch));
        }
    }
}
