package org.tilejudge.judge.internal.program;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Submission;

/** Runs a class {@code Solution} as interview sites do: {@code java.util} is imported, and our driver calls it. */
public final class SolutionDriver {
    /** The class that a problem's driver declares. */
    public static final String CLASS = "JudgeDriver";

    private static final Pattern SOLUTION = Pattern.compile("\\bclass\\s+Solution\\b");
    private static final Pattern PACKAGE = Pattern.compile("^\\s*package\\s+[^;\\s]+\\s*;", Pattern.MULTILINE);
    /** On a line that is there already, so that errors keep their line numbers. */
    private static final String IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

    private SolutionDriver() {}

    /** Returns the job with the problem's driver in its submission, where both call for that. */
    public static Job added(Job job) {
        Submission submission = job.submission();
        String driver = job.problem().driver();
        Optional<Map.Entry<String, String>> solution = submission.sources().entrySet().stream()
                .filter(file -> !driver.isEmpty()
                        && SOLUTION.matcher(file.getValue()).find()
                        && !file.getValue().contains("org.tilejudge.api"))
                .findFirst();
        if (solution.isEmpty()) {
            return job;
        }
        String text = solution.get().getValue();
        Optional<MatchResult> header = PACKAGE.matcher(text).results().findFirst();
        int start = header.map(MatchResult::end).orElse(0);
        Map<String, String> sources = new TreeMap<>(submission.sources());
        sources.put(solution.get().getKey(), text.substring(0, start) + IMPORTS + text.substring(start));
        sources.put(CLASS + ".java", header.map(line -> line.group().strip()).orElse("") + driver);
        Submission driven = new Submission(submission.name(), submission.origin(), sources, submission.files(), null);
        return new Job(driven, job.problem(), job.structure(), job.tables(), CLASS, job.efficiencyAgainst());
    }
}
