package org.tilejudge.contest.web;

import static java.util.stream.Collectors.joining;

import io.javalin.http.Header;
import java.util.Arrays;
import java.util.List;
import org.tilejudge.view.page.Assets;

/** The style sheets and scripts. The jar has only these parts of CodeMirror; see the filter in the cli's pom. */
final class AssetRoutes {

    private static final String CODEMIRROR_VERSION = "5.65.20";

    /** Where CodeMirror is served, but for the ending. With its version in the path, a browser may keep it. */
    static final String CODEMIRROR = "/codemirror-" + CODEMIRROR_VERSION;

    private static final String JAR = "/META-INF/resources/webjars/codemirror/" + CODEMIRROR_VERSION + "/";
    private static final String CSS = "text/css";
    private static final String SCRIPT = "text/javascript";

    private AssetRoutes() {}

    static List<Route> routes() {
        String licence = "/*! CodeMirror\n" + read(JAR, "LICENSE") + "*/\n";
        return List.of(
                ours(
                        "/style.css",
                        CSS,
                        read("/org/tilejudge/view/page/", "page.css")
                                + read("", "contest.css", "editor.css", "wall.css")),
                ours("/script.js", SCRIPT, read("", "contest.js")),
                ours("/editor.js", SCRIPT, read("", "editor.js")),
                lasting(CODEMIRROR + ".css", CSS, licence + read(JAR, "lib/codemirror.css")),
                lasting(
                        CODEMIRROR + ".js",
                        SCRIPT,
                        licence
                                + read(
                                        JAR,
                                        "lib/codemirror.js",
                                        "mode/clike/clike.js",
                                        "addon/edit/matchbrackets.js")));
    }

    private static Route ours(String path, String type, String text) {
        return Route.get(path, Route.Access.ANYONE, request -> request.text(type, text));
    }

    private static Route lasting(String path, String type, String text) {
        return Route.get(path, Route.Access.ANYONE, request -> {
            request.http().header(Header.CACHE_CONTROL, "max-age=31536000, immutable");
            request.text(type, text);
        });
    }

    private static String read(String folder, String... names) {
        return Arrays.stream(names)
                .map(name -> Assets.read(AssetRoutes.class, folder + name))
                .collect(joining("\n"));
    }
}
