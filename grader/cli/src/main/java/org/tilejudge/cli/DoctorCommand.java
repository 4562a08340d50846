package org.tilejudge.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import org.tilejudge.judge.doctor.Doctor;
import org.tilejudge.message.Message;
import org.tilejudge.support.Release;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** Checks this machine. */
final class DoctorCommand implements Command {
    @Override
    public Manual manual() {
        return new Manual(
                "doctor",
                "",
                Message.of("cli.doctor.summary"),
                Message.of("cli.doctor.details"),
                List.of(Flags.JSON),
                List.of("doctor"));
    }

    @Override
    public Exit run(Call call) {
        call.noOperands();
        List<Doctor.Finding> findings = Doctor.examine();
        call.answer(
                findings,
                (all, json) -> json.put("version", Release.version()).objects("checks", all, DoctorCommand::write),
                (all, screen) -> all.forEach(finding -> print(finding, screen)));
        return findings.stream().anyMatch(finding -> finding.state() == Doctor.State.BROKEN) ? Exit.FAILED : Exit.DONE;
    }

    private static void write(Doctor.Finding finding, Json json) throws IOException {
        json.put("name", finding.name())
                .put("state", Texts.word(finding.state()))
                .put("message", finding.message())
                .put("remedy", finding.remedy());
    }

    private static void print(Doctor.Finding finding, Screen screen) {
        Screen.Tone tone = switch (finding.state()) {
            case OK -> Screen.Tone.GOOD;
            case WEAK -> Screen.Tone.MIXED;
            case BROKEN -> Screen.Tone.BAD;
        };
        screen.add(tone, Table.left(screen.language().text("cli.doctor.state." + Texts.word(finding.state())), 8))
                .line(finding.message());
        screen.block(" ".repeat(8), requireNonNullElse(finding.remedy(), Message.NONE));
    }
}
