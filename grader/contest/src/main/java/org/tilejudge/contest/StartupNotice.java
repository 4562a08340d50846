package org.tilejudge.contest;

import java.io.IOException;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.OrganiserService;
import org.tilejudge.contest.web.ServerAddress;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/** What a server says when it has started: where it is, and how to sign in. */
public record StartupNotice(ContestServer server, ServerAddress site) {
    /** Writes the fields. */
    public void write(Json json) throws IOException {
        json.put("url", server.url().toString())
                .put("port", server.port())
                .objects(
                        "codes",
                        server.passes(),
                        (pass, to) -> to.put("role", Texts.word(pass.holder().role()))
                                .put("id", pass.holder().id())
                                .put("code", pass.code()));
    }

    /** Prints it for a person. */
    public void print(Screen screen) {
        ContestContext venue = server.venue();
        screen.verbatim().line(Screen.Tone.STRONG, venue.contest().title());
        screen.line("Open " + server.url() + " in a browser. The board for a projector is at /board?wall")
                .line("");
        if (server.passes().isEmpty()) {
            screen.line("The codes were shown at the first start. If the organiser's is lost, add"
                    + " --new-organiser-code.");
        } else {
            screen.line("Sign in with a code. Note them now, since they can't be shown again.");
            server.passes()
                    .forEach(pass -> screen.verbatim()
                            .add(Screen.Tone.STRONG, "  " + pass.code() + "  ")
                            .line(pass.holder().id()));
        }
        screen.line("");
        if (new OrganiserService(venue).contestants().isEmpty()) {
            screen.line("To make the contestants' codes, upload a roster at /organiser/people");
        }
        if (venue.schedule().start() == null) {
            screen.line("The contest starts when you say so at /organiser");
        }
        if (!site.isExposed()) {
            screen.line(Screen.Tone.FAINT, "Only this machine can connect. For a whole room, see --host and --url.");
        } else if (!server.url().getScheme().equals("https")) {
            screen.line(
                    Screen.Tone.MIXED,
                    "Codes and submissions travel unencrypted. Outside a network that you trust, use a TLS proxy.");
        }
        if (site.proxy() == null && site.host().isAnyLocalAddress()) {
            screen.line("On other machines, put this machine's name or address in place of localhost.");
        }
        screen.line(Screen.Tone.FAINT, "Ctrl+C stops the server, and nothing is lost.");
    }
}
