package org.tilejudge.contest.file;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.exercise.Draw;
import org.tilejudge.exercise.NamedProblem;
import org.tilejudge.exercise.PartReader;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Yaml;

/**
 * Reads a contest's problems. Their keys are those of an assignment's parts, so {@code grade} can make the same tests.
 */
record ContestProblemKeys(
        Path folder, String seed, Draw draw, Ranking ranking, SubmissionRules rules, ProvidedCode provided) {

    private static final Pattern HEADING = Pattern.compile("\\A\\s*# +(\\S.*)\\R?");

    /** A shipped statement ends with how it scores by itself, and a contest has its own rules. */
    private static final Pattern SCORE = Pattern.compile("(?ms)^## (Score|得分)$.*");

    ContestProblem problem(String label, Yaml yaml) {
        yaml.only(Stream.concat(Stream.of("problem", "title", "limits"), PartReader.DRAWING.stream())
                .toArray(String[]::new));
        Yaml named = yaml.get("problem");
        NamedProblem chosen = named.as(typed -> NamedProblem.read(typed, folder));
        Optional<Path> own = Optional.ofNullable(chosen.folder());
        Problem base = chosen.problem();
        if (own.isEmpty() && !(base.question() instanceof Question.Puzzles)) {
            throw named.fault(Message.of("contest.file.public-tests"));
        }
        PartReader part = new PartReader(label, yaml, () -> seed, draw, typed -> chosen, Path::of);
        Map<Language, ContestProblem.Statement> statements = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            String text = own.map(
                            path -> Problems.statement(path, language.locale()).orElse(""))
                    .orElseGet(() -> SCORE.matcher(Problems.statement(base.id(), language.locale()))
                            .replaceFirst(""));
            statements.put(language, statement(text, yaml, base));
        }
        return new ContestProblem(
                label,
                statements,
                (ranking == Ranking.ICPC ? part.asTheProblemScores() : part.forOptimality()).providing(provided),
                ranking,
                rules,
                new ContestProblem.Source(chosen.folder(), draw, part.drawing()));
    }

    /** A statement's own heading is the title in its language. */
    private static ContestProblem.Statement statement(String text, Yaml yaml, Problem base) {
        Matcher heading = HEADING.matcher(text);
        String usual = heading.find() ? heading.group(1).strip() : base.title();
        return new ContestProblem.Statement(yaml.value("title", String::strip).orElse(usual), heading.replaceFirst(""));
    }
}
