package org.tilejudge.course.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.tilejudge.message.Language;
import org.tilejudge.support.BundledFiles;

/** A project's README, in a reader's language. */
final class ProjectReadme {

    static final String NAME = "README.md";

    private static final String TEXTS = "org/tilejudge/course/student/texts/";

    private ProjectReadme() {}

    /** Returns that of a project whose classes implement our {@code Solver}. */
    static byte[] ofTemplate(Language language) {
        return language == Language.ENGLISH
                ? BundledFiles.read(StudentProject.TEMPLATE + "/" + NAME)
                : text("template", language);
    }

    /** Returns that of an assignment that has classes of its own. */
    static byte[] ofOwnApi(Language language) {
        return text("own-api", language);
    }

    /** Returns a README whose commands use the project's own launchers, and that says how to run those. */
    static byte[] withLaunchers(byte[] readme, Language language) {
        String text = new String(readme, UTF_8).replaceAll("(?m)^tilejudge ", "./tilejudge ");
        int firstSection = text.indexOf("\n## ") + 1;
        return new StringBuilder(text)
                .insert(firstSection, new String(text("launchers", language), UTF_8) + "\n")
                .toString()
                .getBytes(UTF_8);
    }

    private static byte[] text(String name, Language language) {
        return BundledFiles.read(TEXTS + name + "." + language.locale().toLanguageTag() + ".md");
    }
}
