package org.tilejudge.contest;

import java.io.IOException;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.RosterService;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;
import org.tilejudge.web.ServerAddress;

/** What a server says when it has started: where it is, and how to sign in. */
public record StartupNotice(ContestServer server, ServerAddress address) {
    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("url", server.url().toString())
                .put("port", server.port())
                .objects(
                        "codes",
                        server.newCodes(),
                        (issued, to) -> to.put(
                                        "role", Texts.word(issued.holder().role()))
                                .put("id", issued.holder().id())
                                .put("code", issued.code()));
    }

    /** Prints it for a person. */
    public void print(Screen screen) {
        ContestContext context = server.context();
        screen.line(Screen.Tone.STRONG, context.contest().title());
        screen.line(Message.of("contest.startup.open", server.url())).line("");
        if (server.newCodes().isEmpty()) {
            screen.line(Message.of("contest.startup.codes-shown"));
        } else {
            screen.line(Message.of("contest.startup.codes"));
            server.newCodes()
                    .forEach(issued -> screen.add(Screen.Tone.STRONG, "  " + issued.code() + "  ")
                            .line(issued.holder().id()));
        }
        screen.line("");
        if (new RosterService(context).contestants().isEmpty()) {
            screen.line(Message.of("contest.startup.roster"));
        }
        if (context.schedule().start() == null) {
            screen.line(Message.of("contest.startup.not-started"));
        }
        address.printAdvice(server.url(), screen);
        screen.line(Screen.Tone.FAINT, Message.of("contest.startup.stop"));
    }
}
