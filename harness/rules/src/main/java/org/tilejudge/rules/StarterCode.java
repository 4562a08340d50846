package org.tilejudge.rules;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The code that an instructor gave to all students. It breaks no rule, though what a student adds to it may.
 *
 * @param sources the text of each file, by its path
 */
public record StarterCode(Map<String, String> sources) {
    private static final Pattern PACKAGE = Pattern.compile("^\\s*package\\s+([^;\\s]+)\\s*;", Pattern.MULTILINE);

    /**
     * Tells whether a finding is the instructor's doing.
     *
     * @param source the student's text of the file that the finding is in, or empty
     */
    public boolean accountsFor(Violation found, String source) {
        int slash = found.file().lastIndexOf('/');
        if (found.rule().equals(RootPackageRule.ID)) {
            String stray = found.file().substring(0, Math.max(0, slash)).replace('/', '.');
            return sources.values().stream().anyMatch(given -> packageOf(given).equals(stray));
        }
        String name = "/" + found.file().substring(slash + 1);
        Optional<String> line =
                source.lines().skip(Math.max(0, found.line() - 1)).findFirst().map(String::strip);
        return line.isPresent()
                && sources.entrySet().stream()
                        .filter(given -> ("/" + given.getKey()).endsWith(name))
                        .flatMap(given -> given.getValue().lines())
                        .anyMatch(given -> given.strip().equals(line.get()));
    }

    private static String packageOf(String source) {
        return PACKAGE.matcher(source)
                .results()
                .findFirst()
                .map(line -> line.group(1))
                .orElse("");
    }
}
