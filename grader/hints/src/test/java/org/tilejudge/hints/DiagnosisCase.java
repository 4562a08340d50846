package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Language;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** A file of {@code testdata/diagnoses}, whose README explains the comments. */
record DiagnosisCase(Path file, String text) {
    static final Path FOLDER = Path.of("../../testdata/diagnoses");

    static DiagnosisCase read(Path file) {
        return new DiagnosisCase(file, UserFiles.text(file, 1));
    }

    static DiagnosisCase named(String name) {
        return read(FOLDER.resolve(name + ".java"));
    }

    /** Returns a problem with limits that a search which never ends soon reaches. */
    static Problem brief(String id) {
        Problem problem = Problems.named(id);
        return problem.withLimits(
                problem.limits().withTime(Duration.ofMillis(1500)).withMemory(Size.mib(64)));
    }

    Job job() {
        return Job.of(
                Submission.ofSource(UserFiles.name(file), text),
                brief(comment("problem").orElseThrow()));
    }

    List<Cause> causes() {
        return Arrays.stream(UserFiles.name(requireNonNull(file.getParent())).split("\\+"))
                .filter(word -> !word.equals("none"))
                .map(word -> Texts.choice(word, Cause.values()))
                .toList();
    }

    void check(Diagnosis diagnosis) {
        String about = file + ": " + diagnosis.hints() + diagnosis.smallest();
        assertThat(diagnosis.smallest()).as(about).isNotNull();
        assertThat(diagnosis.hints()).as(about).extracting(Hint::cause).isEqualTo(causes());
        for (Hint hint : diagnosis.hints()) {
            String evidence = hint.evidence().english();
            assertThat(hint.evidence().in(Language.CHINESE)).as(about).containsPattern("\\p{IsHan}");
            comment("says").ifPresent(piece -> assertThat(evidence).as(about).contains(piece));
        }
        if (causes().size() == 1) {
            Hint.Place place = diagnosis.hints().get(0).place();
            assertThat(place == null ? 0 : place.line()).as(about).isEqualTo(markedLine());
        }
    }

    private long markedLine() {
        return text.contains("// Here.")
                ? text.substring(0, text.indexOf("// Here.")).lines().count()
                : 0;
    }

    private Optional<String> comment(String key) {
        return Pattern.compile("(?m)^// " + key + ": (.*)")
                .matcher(text)
                .results()
                .map(line -> line.group(1))
                .findFirst();
    }
}
