package org.tilejudge.contest.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Question;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/** Says how a contest judges a problem, which may not be how the problem's own statement would. */
public final class JudgingRules {

    private JudgingRules() {}

    /** Returns the rules, a few sentences each. */
    public static List<Message> of(ContestProblem problem) {
        boolean byScore = problem.ranking() == Ranking.SCORE;
        List<Message> rules = new ArrayList<>();
        if (problem.asJudged().question() instanceof Question.Puzzles asked) {
            rules.add(
                    switch (asked.wants()) {
                        case ANY -> Message.of("contest.judging.any");
                        case SHORTEST -> Message.of("contest.judging.shortest");
                        case RATIO ->
                            byScore
                                    ? Message.of("contest.judging.ratio")
                                    : Message.of("contest.judging.no-partial-credit");
                    });
        }
        rules.add(byScore ? Message.of("contest.judging.score") : Message.of("contest.judging.icpc"));
        if (problem.rules().tables() == Job.Tables.REFUSED) {
            rules.add(Message.of("contest.judging.no-tables"));
        }
        if (problem.asJudged().question().boardFormat().isPresent()) {
            structure(problem.rules().structure()).ifPresent(rules::add);
        }
        if (problem.source().folder() != null) {
            rules.add(Message.of("contest.judging.prevails"));
        }
        return rules;
    }

    /** Returns a problem's statement with the rules behind it, as Markdown. */
    public static String afterStatement(ContestProblem problem, Language language) {
        return problem.statement(language).markdown().stripTrailing()
                + "\n\n## " + language.text("contest.judging.title") + "\n\n"
                + of(problem).stream()
                        .map(rule -> "- " + rule.in(language) + "\n")
                        .collect(joining());
    }

    private static Optional<Message> structure(StructurePolicy policy) {
        Message template = Message.of("contest.judging.template");
        if (policy instanceof StructurePolicy.Costs costs) {
            return Optional.of(Message.of("contest.judging.template-costs", template, costs.points()));
        }
        return policy instanceof StructurePolicy.Required
                ? Optional.of(Message.of("contest.judging.template-required", template))
                : Optional.empty();
    }
}
