package org.tilejudge.contest.file;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.contest.model.Challenge;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.course.assignment.PartKeys;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.course.assignment.Work;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Language;
import org.tilejudge.support.Yaml;

/**
 * Reads a contest's problems. Their keys are those of an assignment's parts, so {@code grade} can make the same tests.
 */
record ChallengeKeys(Path folder, String seed, Ranking ranking, Policy.Structure structure, Job.Tables tables) {
    private static final List<String> DRAWING = List.of("distances", "unreachable", "hidden-tests", "public-tests");
    private static final Pattern HEADING = Pattern.compile("\\A\\s*# +(\\S.*)\\R?");

    Challenge challenge(String label, Yaml yaml) {
        yaml.only(Stream.concat(Stream.of("problem", "title", "limits"), DRAWING.stream())
                .toArray(String[]::new));
        Yaml named = yaml.get("problem");
        Optional<Path> own = named.as(typed -> Problems.folder(typed, folder));
        Problem base = named.as(typed -> own.map(Problems::read).orElseGet(() -> Problems.named(typed)));
        if (own.isEmpty() && !(base.question() instanceof Question.Puzzles)) {
            throw named.fault("its tests ship with tilejudge, and no others can be drawn; give a folder of your own");
        }
        PartKeys.Named secrecy = new PartKeys.Named(base, own.isPresent() ? Work.Secrecy.HIDDEN : Work.Secrecy.PUBLIC);
        Work.Solving work = new PartKeys(label, yaml, () -> seed, typed -> secrecy).forOptimality();
        List<TestCase> examples =
                work.examples() == null ? List.of() : work.examples().tests();
        Problem posed = work.scored()
                .withTests(Stream.concat(examples.stream(), work.scored().tests().stream())
                        .toList())
                .withQuestion(
                        ranking == Ranking.ICPC
                                ? base.question()
                                : work.scored().question());

        Map<String, String> drawing = new TreeMap<>();
        DRAWING.forEach(key -> yaml.find(key).ifPresent(value -> drawing.put(key, value.as(String::strip))));
        Map<Language, Challenge.Statement> statements = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            String text = own.map(
                            path -> Problems.statement(path, language.locale()).orElse(""))
                    .orElseGet(() -> Problems.statement(base.id(), language.locale()));
            statements.put(language, statement(text, yaml, base));
        }
        return new Challenge(
                label,
                statements,
                posed,
                examples.size(),
                ranking,
                structure,
                tables,
                new Challenge.Source(own.orElse(null), drawing));
    }

    /** A statement's own heading is the title in its language. */
    private static Challenge.Statement statement(String text, Yaml yaml, Problem base) {
        Matcher heading = HEADING.matcher(text);
        String usual = heading.find() ? heading.group(1).strip() : base.title();
        return new Challenge.Statement(
                yaml.find("title").map(value -> value.as(String::strip)).orElse(usual), heading.replaceFirst(""));
    }
}
