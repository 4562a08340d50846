package org.tilejudge.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

class QueueCodecTest {
    static Stream<Problem> problems() {
        Problem poj = Problems.named("poj1077");
        return Stream.of(
                Problems.named("leetcode773"),
                Problems.named("uva10181"),
                Problem.of(
                                "h",
                                "",
                                new Question.Estimates(poj.format().goal(), Question.Estimates.Aim.FEW_NODES, "paper"),
                                poj.limits(),
                                List.of())
                        .withRemarks(List.of(Message.of("text.at", "7", Message.of("text.moves", 7)))),
                poj.withQuestion(new Question.UnitTests(
                                Submission.ofSource("T.java", "// 测试"),
                                Map.of("A.java", ""),
                                List.of("A"),
                                Map.of("a", 2.5),
                                "seed"))
                        .providing(new ProvidedCode(
                                List.of(new Library("a.jar", ByteBuffer.wrap(new byte[] {1, -2}))),
                                Map.of("G.java", ""))),
                poj.withQuestion(
                        new Question.Api(Map.of("A.java", ""), Question.Api.Extras.ALLOWED, List.of("java.io.*"))),
                poj.withQuestion(new Question.Tokens(List.of("case_sensitive"))),
                poj.withQuestion(new Question.Checked(Submission.ofSource("C.java", "// 检查"), poj.format())));
    }

    @ParameterizedTest
    @MethodSource("problems")
    void aJobArrivesWhole(Problem problem) throws IOException {
        Job job = Job.of(References.named("table"), problem).withEfficiencyAgainst("bfs");

        assertThat(QueueCodec.read(QueueCodec.write(job), Job.class)).isEqualTo(job);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "amqp://u:se@cret@127.0.0.1",
                "amqp://u:12/secret@127.0.0.1",
                "http://u:secret@127.0.0.1",
                "u:secret@127.0.0.1",
                "amqp://u:secret:x@127.0.0.1",
                "amqp://u:sec ret@127.0.0.1"
            })
    void aMalformedUrlIsNeverQuoted(String url) {
        assertThatThrownBy(() -> new Broker(url, null))
                .hasMessageStartingWith("expected amqp://")
                .hasNoCause()
                .message()
                .doesNotContain("ret");
    }

    @Test
    void aMissingBrokerIsNamedWithoutItsPassword() throws IOException {
        int port = LoopbackBroker.freePort();

        assertThatThrownBy(
                        () -> new QueueJudge(new Broker("amqp://u:secret@127.0.0.1:" + port + "/", null), line -> {}))
                .isInstanceOf(InputException.class)
                .message()
                .contains("127.0.0.1:" + port)
                .doesNotContain("secret")
                .hasLineCount(1);
    }
}
