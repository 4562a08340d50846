package org.tilejudge.authoring.view;

import java.io.IOException;
import java.util.stream.Stream;
import org.tilejudge.authoring.Verification;
import org.tilejudge.message.Message;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/** What {@code problem verify} found. */
public record VerificationView(Verification found) {
    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("id", found.problem())
                .put("passed", found.passed())
                .values("checked", found.checked())
                .values("faults", found.faults())
                .values("notes", found.notes());
    }

    /** Prints the outcome, the faults and what was checked. */
    public void print(Screen screen) {
        screen.add(Screen.Tone.STRONG, found.problem() + ": ");
        screen.line(
                found.passed() ? Screen.Tone.GOOD : Screen.Tone.BAD,
                found.passed()
                        ? Message.of("authoring.verify.ok")
                        : Message.of("authoring.verify.faults", found.faults().size()));
        found.faults().forEach(fault -> screen.block("  ", fault));
        Stream.concat(found.checked().stream(), found.notes().stream())
                .forEach(line -> screen.add(Screen.Tone.PLAIN, "  ").line(Screen.Tone.FAINT, line));
    }
}
