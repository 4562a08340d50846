package org.tilejudge.cli;

import java.net.InetAddress;
import java.net.URL;
import java.net.UnknownHostException;
import org.apache.commons.cli.Option;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.web.ServerAddress;

/** The flags that say where a server listens. Each command has a usual port of its own, which its manual names. */
final class ServerFlags {
    static final Option PORT = Flags.valued("port", "N", Message.of("cli.server.option.port"));
    static final Option HOST = Flags.valued("host", "ADDRESS", Message.of("cli.server.option.host"));
    static final Option URL = Flags.valued("url", "URL", Message.of("cli.server.option.url"));

    static final Option ISOLATION = Flags.valued("isolation", "auto|os|jvm", Message.of("cli.server.option.isolation"));

    private ServerFlags() {}

    static ServerAddress address(Call call, int usualPort) {
        return new ServerAddress(
                call.value(HOST, ServerFlags::host).orElseGet(InetAddress::getLoopbackAddress),
                call.value(PORT, Texts::integer).orElse(usualPort),
                call.value(URL, ServerAddress::origin).orElse(null));
    }

    static Sandbox sandbox(Call call, ServerAddress site) {
        Sandbox asked = SubmissionFlags.sandbox(call);
        return asked == Sandbox.AUTO && site.isExposed() ? Sandbox.OS : asked;
    }

    /** Where others can reach a server, its judge needs bubblewrap unless the call says otherwise. */
    static LocalJudge judge(Call call, ServerAddress site) {
        Sandbox sandbox = sandbox(call, site);
        try {
            return LocalJudge.start(sandbox);
        } catch (InputException e) {
            if (sandbox == SubmissionFlags.sandbox(call)) {
                throw e;
            }
            throw new InputException(Message.of("cli.server.needs-bubblewrap", Message.reasonOf(e)), e);
        }
    }

    private static InetAddress host(String typed) {
        try {
            return InetAddress.getByName(typed);
        } catch (UnknownHostException e) {
            throw new InputException(Message.of("cli.server.no-address", Texts.clip(typed)), e);
        }
    }
}
