package org.tilejudge.course.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.Texts;

/** The start of an adapter, with the student's methods that it is likely to call. */
final class AdapterDraft {
    private static final int MOST_LISTED = 25;
    /** A type's name, or else a declaration with its name and its parameters. */
    private static final Pattern MEMBER =
            Pattern.compile("\\b(?:class|enum|record|interface)\\s+(\\w+)|(?<=[;{}])\\s*+(?:@\\w+\\s++)*+"
                    + "((?:[\\w<>\\[\\],.?]++\\s++){0,6}?(\\w++)\\s*+\\(([^()]*+)\\))"
                    + "\\s*+(?:throws[^{;]*+)?\\{");

    private static final Set<String> STATEMENTS =
            Set.of("if", "for", "while", "switch", "catch", "synchronized", "main");
    private static final Pattern SEARCH = Pattern.compile("(?i)solv|search|bfs|dfs|star|breadth|depth|ida|greedy|^run");
    private static final Pattern RESULT = Pattern.compile(
            "(?i)path|solution|print|moves|steps|parent|prev|father|get(state|board|tiles|grid|puzzle)");
    private static final Pattern BOARD = Pattern.compile("\\[\\s*]|String|List<");

    private record Member(String place, String declaration, int likelihood) {}

    private AdapterDraft() {}

    static String of(Submission submission) {
        List<Member> likely = submission.sources().entrySet().stream()
                .flatMap(source -> members(source.getKey(), new JavaSource(source.getValue()).code()).stream())
                .filter(member -> member.likelihood > 0)
                .sorted(comparingInt(member -> -member.likelihood))
                .limit(MOST_LISTED)
                .toList();
        String packagePrefix = likely.stream()
                .limit(1)
                .map(member -> new JavaSource(
                                requireNonNull(submission.sources().get(member.place.replaceFirst(":\\d+$", ""))))
                        .packagePrefix())
                .collect(joining());
        return new String(BundledFiles.read("org/tilejudge/course/student/texts/adapter.java.txt"), UTF_8)
                .replace(
                        "@PACKAGE@",
                        packagePrefix.isEmpty() ? "" : "package " + packagePrefix.replaceFirst("\\.$", ";\n\n"))
                .replace("@STUB@", Reasons.STUB)
                .replace(
                        "@METHODS@",
                        likely.stream()
                                .map(member -> "//   " + inAComment(member.place + "  " + member.declaration))
                                .collect(joining("\n")));
    }

    private static List<Member> members(String path, String code) {
        List<Member> members = new ArrayList<>();
        Set<String> types = new HashSet<>();
        for (Matcher found = MEMBER.matcher(code); found.find(); ) {
            String name = found.group(3);
            if (name == null) {
                types.add(found.group(1));
            } else if (!STATEMENTS.contains(name)) {
                boolean takesBoard = BOARD.matcher(found.group(4)).find();
                int likelihood = (SEARCH.matcher(name).find() ? 3 : 0)
                        + (RESULT.matcher(name).find() ? 2 : 0)
                        + (types.contains(name) ? (takesBoard ? 3 : 1) : 0);
                long line = code.substring(0, found.start(3) + 1).lines().count();
                members.add(new Member(
                        path + ":" + line,
                        found.group(2),
                        likelihood == 0 || !takesBoard ? likelihood : likelihood + 1));
            }
        }
        return members;
    }

    /** A file's name could otherwise end the comment, by a line break or a Unicode escape. */
    private static String inAComment(String text) {
        return Texts.clip(text.replaceAll("[\\s\\p{Cntrl}]+", " ").replace('\\', '/'), 160);
    }
}
