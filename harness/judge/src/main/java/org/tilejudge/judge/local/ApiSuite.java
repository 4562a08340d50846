package org.tilejudge.judge.local;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.api.ApiCheck;
import org.tilejudge.judge.internal.program.ApiProgramBuilder;
import org.tilejudge.message.Message;

/** The one test of an API, which runs nothing. */
record ApiSuite(Question.Api asked, ApiProgramBuilder.Built built) implements TestSuite {
    private static final int MOST_LISTED = 30;

    @Override
    public void run(Consumer<TestResult> onTest) throws IOException {
        List<Message> differences =
                new ApiCheck(asked, built.stubs(), built.program().classes().byName(), built.written()).differences();
        boolean isKept = differences.isEmpty();
        Message explanation = isKept
                ? Message.of("program.api.kept")
                : Message.join(
                        Message.Separator.LINES,
                        differences.stream().limit(MOST_LISTED).toList());
        onTest.accept(new TestResult(
                "api",
                isKept ? Verdict.AC : Verdict.WA,
                isKept ? 1 : 0,
                Duration.ZERO,
                new Size(0),
                explanation.english(),
                null,
                null,
                "",
                "",
                "",
                Effort.UNKNOWN,
                1,
                explanation,
                "",
                null));
    }
}
