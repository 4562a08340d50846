package org.tilejudge.authoring.view;

import java.io.IOException;
import java.util.List;
import org.tilejudge.judge.Problem;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** Problems side by side. */
public record LibraryView(List<Problem> problems) {
    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.objects("problems", problems, ProblemView::facts);
    }

    /** Prints a line for each. */
    public void print(Screen screen) {
        Table table = new Table(
                Message.of("authoring.column.problem"),
                Message.of("authoring.column.board"),
                Message.of("authoring.column.wants"),
                Message.of("authoring.column.tests"),
                Message.of("view.column.time"),
                Message.of("view.column.memory"));
        for (Problem problem : problems) {
            table.row(
                    problem.id(),
                    Shape.of(problem.format().goal()),
                    ProblemView.wanted(problem),
                    problem.tests().size(),
                    Texts.seconds(problem.limits().time()),
                    problem.limits().memory());
        }
        table.print(screen);
        screen.line("").line(Message.of("authoring.list.next"));
    }
}
