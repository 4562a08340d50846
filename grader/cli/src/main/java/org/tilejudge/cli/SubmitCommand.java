package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.contest.client.ContestAddress;
import org.tilejudge.contest.client.ContestClient;
import org.tilejudge.contest.client.SubmissionView;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Screen;

/** Sends a submission to a contest, and shows its tests as they arrive. */
final class SubmitCommand implements Command {
    private static final String SERVER_VARIABLE = "TILEJUDGE_SERVER";
    private static final String CODE_VARIABLE = "TILEJUDGE_CODE";

    private static final Option SERVER = Flags.valued("server", "URL", Message.of("cli.submit.option.server"));
    private static final Option PROBLEM = Flags.valued("problem", "LABEL", Message.of("cli.submit.option.problem"));
    private static final Option CODE = Flags.valued("code", "CODE", Message.of("cli.submit.option.code"));

    private static final Option ALLOW_HTTP = Flags.flag("allow-http", Message.of("cli.submit.option.allow-http"));
    private static final Option NO_WAIT = Flags.flag("no-wait", Message.of("cli.submit.option.no-wait"));

    @Override
    public Manual manual() {
        return new Manual(
                "submit",
                "SUBMISSION",
                Message.of("cli.submit.summary"),
                Message.of("cli.submit.details"),
                List.of(
                        SERVER,
                        PROBLEM,
                        SubmissionFlags.SOLVER,
                        SubmissionFlags.ENCODING,
                        CODE,
                        ALLOW_HTTP,
                        NO_WAIT,
                        Flags.JSON),
                List.of(
                        "submit Main.java --server https://contest.example.org --problem A",
                        "submit my-project --problem B --solver AStarSolver"));
    }

    @Override
    public Exit run(Call call) {
        Submission submission =
                Submissions.read(UserFiles.of(call.operand()), SubmissionFlags.encoding(call), InputLimits.DEFAULT);
        String address = given(call, SERVER, SERVER_VARIABLE).orElseThrow(() -> call.lacks(SERVER));
        ContestAddress server = call.has(ALLOW_HTTP) ? ContestAddress.trusted(address) : ContestAddress.safe(address);
        try {
            String code = given(call, CODE, CODE_VARIABLE).orElseGet(() -> ask(call.terminal()));
            Language language = call.has(Flags.JSON)
                    ? Language.ENGLISH
                    : call.terminal().screen().language();
            return submit(call, submission, server, new ContestClient(server, code, language));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static Exit submit(Call call, Submission submission, ContestAddress server, ContestClient client)
            throws InterruptedException {
        JsonNode receipt = client.submit(
                submission,
                call.value(PROBLEM, Function.identity()).orElseGet(client::onlyProblem),
                requireNonNullElse(SubmissionFlags.className(call), ""));
        SubmissionView view = new SubmissionView(
                call.has(Flags.JSON)
                        ? call.terminal().errors()
                        : call.terminal().screen());
        view.received(receipt, server);
        if (call.has(NO_WAIT)) {
            call.answer(receipt, SubmissionView::write, (same, screen) -> {});
            return Exit.DONE;
        }
        JsonNode judged = client.await(receipt, view::tests);
        call.answer(judged, SubmissionView::write, (same, screen) -> view.finish(judged));
        return Exit.after(SubmissionView.verdict(judged));
    }

    private static Optional<String> given(Call call, Option option, String variable) {
        return call.value(option, Function.identity())
                .or(() -> Optional.ofNullable(call.terminal().environment().get(variable)))
                .filter(text -> !text.isBlank());
    }

    /** Without an echo where there is a console, and else from stdin. */
    @SuppressWarnings("SystemConsoleNull")
    private static String ask(Terminal terminal) {
        terminal.errors().add(Screen.Tone.PLAIN, terminal.language().text("cli.submit.code") + " ");
        terminal.err().flush();
        java.io.Console console = System.console();
        if (console != null && terminal.interactive() && terminal.in().equals(System.in)) {
            return new String(requireNonNullElse(console.readPassword(), new char[0]));
        }
        try {
            String line = new BufferedReader(Texts.reader(terminal.in(), UTF_8)).readLine();
            terminal.err().println();
            return requireNonNullElse(line, "");
        } catch (IOException e) {
            throw InputErrors.unusable("stdin", e);
        }
    }
}
