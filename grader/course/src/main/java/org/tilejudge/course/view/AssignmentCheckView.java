package org.tilejudge.course.view;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.student.AssignmentCheck;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** What {@code assignment verify} prints. */
public record AssignmentCheckView(AssignmentCheck check) {
    /** Prints the points of both, and then what is wrong. */
    public void print(Screen screen) {
        screen.line(Screen.Tone.STRONG, check.assignment().titleIn(screen.language()))
                .line("");
        Table table = new Table(
                Message.of("course.column.part"),
                Message.of("course.verify.solution"),
                Message.of("course.verify.starter"),
                Message.of("course.column.out-of"));
        for (int index = 0; index < check.assignment().parts().size(); index++) {
            Mark own = check.solution().grade().marks().get(index);
            table.row(
                    own.part().id(),
                    requireNonNullElse(own.points(), "-"),
                    requireNonNullElse(
                            check.starter().grade().marks().get(index).points(), "-"),
                    own.part().points());
        }
        table.print(screen);
        screen.line("");
        check.faults().forEach(fault -> screen.block("", fault));
        if (check.faults().isEmpty()) {
            screen.line(
                    Screen.Tone.of(Verdict.AC),
                    Message.of("course.verify.passed", check.assignment().points()));
        }
        check.assignment()
                .warnings()
                .forEach(warning -> screen.line(Screen.Tone.MIXED, Message.of("text.note", warning)));
    }

    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("passed", check.faults().isEmpty())
                .put("maxPoints", check.assignment().points().value())
                .put("solutionPoints", check.solution().grade().soFar().value())
                .put("starterPoints", check.starter().grade().soFar().value())
                .values("faults", check.faults())
                .values("notes", check.assignment().warnings());
    }
}
