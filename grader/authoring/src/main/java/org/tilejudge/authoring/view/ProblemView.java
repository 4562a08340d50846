package org.tilejudge.authoring.view;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.message.Message;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/**
 * One problem.
 *
 * @param statement in Markdown, or {@code null} if it has none
 */
public record ProblemView(Problem problem, @Nullable String statement) {
    /** Writes the fields. */
    public void write(Json json) throws IOException {
        facts(problem, json);
        json.put("statement", statement).values("notes", problem.notes());
    }

    /** Prints the statement and the limits. */
    public void print(Screen screen) {
        requireNonNullElse(statement, "# " + problem.title())
                .lines()
                .filter(line -> !line.startsWith("```"))
                .forEach(line -> screen.line(
                        line.startsWith("#") ? Screen.Tone.STRONG : Screen.Tone.PLAIN,
                        line.replaceFirst("^#+ ", "").replace("**", "")));
        Limits limits = problem.limits();
        screen.line("")
                .line(Message.of(
                        "authoring.limits",
                        Message.of("text.tests", problem.tests().size()),
                        Figures.seconds(limits.time()),
                        limits.memory()));
        problem.remarks().forEach(note -> screen.line(Screen.Tone.FAINT, note));
    }

    static void facts(Problem problem, Json json) throws IOException {
        json.put("id", problem.id())
                .put("title", problem.title())
                .put(
                        "goal",
                        problem.question()
                                .boardFormat()
                                .map(format -> Layout.compact(format.goal()))
                                .orElse(null))
                .put("wants", ProblemText.wants(problem.question()))
                .put("testCount", problem.tests().size())
                .put("timeLimitMillis", problem.limits().time().toMillis())
                .put("memoryLimitBytes", problem.limits().memory().bytes());
    }

    static Message wanted(Problem problem) {
        return switch (problem.puzzles().wants()) {
            case ANY -> Message.of("authoring.wants.any");
            case SHORTEST ->
                problem.format().notation() == Notation.LENGTH
                        ? Message.of("authoring.wants.length")
                        : Message.of("authoring.wants.shortest");
            case RATIO -> Message.of("authoring.wants.ratio");
        };
    }
}
