package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

class WatchTest {

    @Test
    void aRoundThatIsRefusedStillAnswersInJson() throws IOException {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal =
                Terminal.of(InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), false, Map.of());
        Call call = Call.parse(new JudgeCommand().manual(), List.of("--watch", "--json"), terminal);

        Exit exit = Watch.onceOrOnEachSave(
                call, call.line().getOptions()[0], () -> Submission.ofSource("A.java", ""), submission -> {
                    Thread.currentThread().interrupt();
                    throw new InputException(Message.verbatim("two classes could be run"));
                });

        assertThat(Thread.interrupted()).isTrue();
        assertThat(new Outcome(exit.code(), out.toString(), "")
                        .json()
                        .get("error")
                        .asText())
                .isEqualTo("two classes could be run");
        assertThat(err.toString()).contains("two classes could be run");
    }
}
