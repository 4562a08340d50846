package org.tilejudge.judge.internal.program;

import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Knows the programs that IDEs and build tools write into a new project. */
final class HelloWorld {
    /** The longest, with its comments, has less than half of this. */
    private static final int MOST_CHARS = 2000;

    private static final String PRINT = "(?:System\\.out|IO)\\.print(?:ln|f)?";
    private static final String GREETING = "\"(?i:Hello,? ?(?:world|and welcome)[!.]?)\"";

    /** Gradle's. */
    private static final String GETTER = "(?:public String getGreeting\\(\\)\\{return" + GREETING + ";\\})?";

    private static final String GREET = PRINT + "\\((?:" + GREETING + "|String\\.format\\(" + GREETING
            + "\\)|new \\w++\\(\\)\\.getGreeting\\(\\))\\);";

    /** IntelliJ's, since 2023. */
    private static final String LOOP =
            Pattern.quote("for(int i=1;i<=5;i++){") + PRINT + Pattern.quote("(\"i = \"+i);}");

    private static final String MAIN = "(?:public )?(?:static )?void main\\([^)]*+\\)(?:throws Exception)?" + "\\{(?:"
            + GREET + "(?:" + LOOP + ")?)?\\}";

    /** Eclipse may add the constructor. */
    private static final String CLASS =
            "(?:public )?(?:final )?class [^{ ]++\\{(?:(?:public|private) \\w++\\(\\)\\{\\})?" + GETTER + MAIN + "\\}";

    private static final Pattern SOURCE =
            Pattern.compile("(?:(?:package|import) [^;]++;)*+(?:" + CLASS + "|" + MAIN + ")");

    private HelloWorld() {}

    /** Returns the paths of the sources that are as they were written for the student, comments aside. */
    static Set<String> among(SourceSet sources) {
        return sources.texts().entrySet().stream()
                .filter(file -> file.getValue().length() <= MOST_CHARS)
                .map(Map.Entry::getKey)
                .filter(path ->
                        SOURCE.matcher(sources.outline(path).withoutLayout()).matches())
                .collect(toSet());
    }
}
