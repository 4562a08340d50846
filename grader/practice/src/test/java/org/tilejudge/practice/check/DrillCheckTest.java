package org.tilejudge.practice.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilejudge.hints.Cause;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Hint;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.Language;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.support.Yaml;

/** Runs right solutions, and the slips that candidates make, in the real sandbox. */
class DrillCheckTest {

    private static final String COSTLY = "BFS_.*|ID.*";
    private static final LocalJudge JUDGE = LocalJudge.start();

    @AfterAll
    static void close() {
        JUDGE.close();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = COSTLY)
    @Tag("slow")
    void aCostlyModelPasses(Drill drill) {
        theModelPasses(drill);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = COSTLY)
    @Tag("slow")
    void theModelPasses(Drill drill) {
        CheckResult result = check(drill, drill.model());
        assertThat(result.failure()).isNull();
        assertThat(result.passed())
                .isEqualTo(drill.cases().light().size() + drill.cases().large().size())
                .isGreaterThan(35);
        assertThat(Optional.ofNullable(result.search()).map(DrillSearch::algorithm))
                .isEqualTo(drill.algorithm());
        assertThat(result.search() == null ? Diagnosis.NONE : result.search().diagnosis())
                .isEqualTo(Diagnosis.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void theStarterCodeCompilesAndFails(Drill drill) {
        Language language = Language.values()[drill.number() % 2];
        CheckResult result = check(drill, drill.starterCode(language));
        assertThat(result.verdict()).isEqualTo(Verdict.WA);
        assertThat(result.passed()).isZero();
    }

    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> eachVariantGetsItsVerdict() {
        return EditedSolution.entries("variants.yaml").entrySet().stream()
                .map(entry -> DynamicTest.dynamicTest(entry.getKey(), () -> checkVariant(entry.getValue())));
    }

    @Test
    @Tag("slow")
    void anEstimateThatIsTooHighIsWarnedOfThoughItPasses() {
        CheckResult result =
                check(Drill.ASTAR, Drill.ASTAR.model().replace("return sum;", "return sum == 1 ? 2 : sum;"));

        assertThat(result.failure()).isNull();
        assertThat(result.search().diagnosis().warnings())
                .extracting(Hint::cause)
                .containsExactly(Cause.OVERESTIMATE);
    }

    @Test
    void theFailingCallCompilesInTheCandidatesOwnMain() {
        String calls = Drill.IDDFS_PLUS.cases().examples().get(0).expression();
        String main = "class Solution { public static void main(String[] a) { new Solution()." + calls + "; }";
        String source = Drill.IDDFS_PLUS
                .model()
                .replace("class Solution {", main)
                .replace("return path.toString();", "System.out.println(\"at \" + limit); return \"u\";");
        CheckFailure failure = check(Drill.IDDFS_PLUS, source).failure();
        assertThat(failure.answer()).isEqualTo("\"u\"");
        assertThat(failure.printed()).isEqualTo("at 3\n");
    }

    private static void checkVariant(Yaml variant) {
        variant.only("drill", "model", "edits", "verdict", "says");
        Drill drill = variant.get("drill").as(Drill::named);
        String source = variant.find("model")
                .map(name -> name.as(Drill::named))
                .orElse(drill)
                .model();

        CheckResult result = new DrillCheck(JUDGE, drill, EditedSolution.of(source, variant)).run();
        CheckFailure failure = result.failure();
        String said = failure == null
                ? ""
                : failure.remarks().stream()
                        .map(remark -> remark.in(Language.ENGLISH))
                        .collect(joining("\n"));
        assertThat(result.verdict().name())
                .as(said)
                .isIn(variant.get("verdict")
                        .as(words -> List.of(words.split(" ")))
                        .toArray());
        assertThat(said).doesNotContain("JudgeDriver");
        variant.find("says").ifPresent(words -> assertThat(said).contains(words.as(String::strip)));
    }

    private static CheckResult check(Drill drill, String source) {
        return new DrillCheck(JUDGE, drill, Submission.ofSource("Solution.java", source)).run();
    }
}
