package org.tilejudge.course.page;

import org.tilejudge.view.page.Assets;

/** The parts of Prism that split Java into tokens. The jar has only these; see the filter in the cli's pom. */
final class PrismScript {
    private static final String HOME = "/META-INF/resources/webjars/prismjs/1.30.0/";

    private PrismScript() {}

    /** Returns a script that sets {@code window.Prism}, declares nothing, and leaves the page alone. */
    static String forJava() {
        return String.join(
                "\n",
                "/*! Prism",
                read("LICENSE") + "*/",
                "window.Prism = { manual: true };",
                "(() => {",
                read("components/prism-core.min.js"),
                read("components/prism-clike.min.js"),
                read("components/prism-java.min.js"),
                "})();\n");
    }

    private static String read(String name) {
        return Assets.read(PrismScript.class, HOME + name);
    }
}
