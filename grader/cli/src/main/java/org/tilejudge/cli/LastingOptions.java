package org.tilejudge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.store.InputCopies;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/**
 * What one run of {@code grade} passes on to the next. The sheets, the encodings and what is asked hold until they are
 * given again. A call that names a student, or no download, keeps the limits and the language too.
 */
final class LastingOptions {
    private static final String LANG = Flags.spelling(Flags.LANG) + "=";
    private static final List<Option> WHAT_IS_ASKED =
            List.of(CourseFlags.ASSIGNMENT, ProblemFlags.PROBLEM, ProblemFlags.TESTS);
    private static final List<Option> HOW_IT_RUNS =
            Flags.all(SubmissionFlags.LIMITS, List.of(SubmissionFlags.SOLVER, SubmissionFlags.ISOLATION));

    private final Call typed;
    private final Path out;
    private final boolean keepsAll;
    private final boolean hasOwnAssignment;

    private record Setting(Option option, String value) {
        /** Two settings about the same thing have one subject, and only the later of them holds. */
        String subject() {
            return option.equals(CourseFlags.ENCODING_OF)
                    ? value.substring(0, value.lastIndexOf('=') + 1)
                    : Flags.spelling(option);
        }
    }

    LastingOptions(Call typed, List<Path> downloads, Path out) {
        this.typed = typed;
        this.out = out;
        this.keepsAll = typed.has(AppealFlags.STUDENT) || downloads.isEmpty();
        this.hasOwnAssignment =
                downloads.stream().anyMatch(download -> Files.exists(download.resolve(AssignmentFile.USUAL_NAME)));
    }

    static List<String> of(Call call) {
        return Stream.concat(
                        Arrays.stream(call.line().getOptions())
                                .filter(CourseFlags.ALL::contains)
                                .map(CourseFlags::lasting),
                        Stream.of(LANG + call.terminal().language().locale().getLanguage()))
                .toList();
    }

    /** Returns the call with the last run's options that still hold, and says which those are and which are dropped. */
    Call after(LastRun last) {
        Terminal terminal = keepsAll && typed.terminal().asked() == null ? inLanguageOf(last) : typed.terminal();
        List<String> kept = new ArrayList<>();
        List<Setting> given = settings(of(typed));
        for (Setting setting : settings(last.options())) {
            String name = Flags.spelling(setting.option);
            boolean isGiven = given.stream().anyMatch(own -> own.subject().equals(setting.subject()));
            if (!isGiven && holds(setting.option)) {
                kept.add(name + "=" + valueHere(setting));
            } else if (!isGiven || (Flags.isRepeatable(setting.option) && !given.contains(setting))) {
                terminal.errors()
                        .line(Message.of("cli.grade.dropped-option", isGiven ? name + " " + setting.value : name));
            }
        }
        if (!kept.isEmpty() && !keepsAll) {
            terminal.errors().line(Message.of("cli.grade.kept-options", String.join(" ", kept)));
        }
        return new Call(typed.manual(), typed.line(), terminal).after(kept);
    }

    private String valueHere(Setting setting) {
        return CourseFlags.isPath(setting.option, setting.value)
                ? InputCopies.locate(out, setting.value).toString()
                : setting.value;
    }

    private Terminal inLanguageOf(LastRun last) {
        return last.options().stream()
                .filter(option -> option.startsWith(LANG))
                .flatMap(option -> Language.find(option.substring(LANG.length())).stream())
                .findFirst()
                .map(typed.terminal()::speaking)
                .orElse(typed.terminal());
    }

    private boolean holds(Option option) {
        if (option.equals(SubmissionFlags.ISOLATION) && typed.has(QueueFlags.QUEUE)) {
            return false;
        }
        boolean isAssignment = option.equals(CourseFlags.ASSIGNMENT);
        if (!WHAT_IS_ASKED.contains(option) && !HOW_IT_RUNS.contains(option)) {
            return true;
        }
        if (keepsAll) {
            return !typed.has(CourseFlags.ASSIGNMENT) || option.equals(SubmissionFlags.ISOLATION);
        }
        return WHAT_IS_ASKED.contains(option)
                && WHAT_IS_ASKED.stream().noneMatch(typed::has)
                && (isAssignment || !hasOwnAssignment);
    }

    /** An appeal under an earlier release stored its own options after the ones that they overruled. */
    private static List<Setting> settings(List<String> options) {
        Map<String, Setting> bySubject = new LinkedHashMap<>();
        for (String text : options) {
            String[] parts = text.split("=", 2);
            CourseFlags.ALL.stream()
                    .filter(option ->
                            parts.length == 2 && Flags.spelling(option).equals(parts[0]))
                    .map(option -> new Setting(option, parts[1]))
                    .forEach(setting ->
                            bySubject.put(Flags.isRepeatable(setting.option) ? text : setting.subject(), setting));
        }
        return List.copyOf(bySubject.values());
    }
}
