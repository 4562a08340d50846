package org.tilejudge.judge.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.message.Message;

class BubblewrapTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 | bwrap: setting up uid map: Permission denied | apparmor_parser -r",
                "1 | bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted | apparmor_parser -r",
                "1 | bwrap: execvp java: No such file or directory | allow user namespaces",
                "0 | bwrap: setting up uid map: Permission denied | allow user namespaces",
                "  | bwrap: setting up uid map: Permission denied | allow user namespaces"
            })
    void appArmorIsBlamedOnlyWhereItRestrictsNamespaces(
            String restricts, String said, String remedy, @TempDir Path folder) throws IOException {
        Path apparmorSwitch = folder.resolve("switch");
        if (restricts != null) {
            Files.writeString(apparmorSwitch, restricts + "\n");
        }

        Message obstacle = Bubblewrap.whyNoStart(Message.verbatim(said), apparmorSwitch);

        assertThat(obstacle.english()).contains(said);
        assertThat(Bubblewrap.remedyFor(obstacle).english()).contains(remedy);
    }
}
