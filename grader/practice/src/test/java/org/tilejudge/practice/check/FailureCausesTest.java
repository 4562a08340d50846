package org.tilejudge.practice.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;

/** Candidates' mistakes get their causes and no others, and right solutions get none even when they are probed. */
@Tag("slow")
class FailureCausesTest {

    private static final Set<String> SAMPLE = Set.of("the limit allows one move more", "the width is taken for three");

    @AutoClose
    private static final Judge JUDGE = LocalJudge.start();

    @TestFactory
    Stream<DynamicTest> aSampleOfMistakesGetTheirCauses() {
        return mistakes(SAMPLE::contains);
    }

    @Tag("exhaustive")
    @TestFactory
    Stream<DynamicTest> soDoAllTheOthers() {
        return mistakes(name -> !SAMPLE.contains(name));
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NEIGHBOURS", "SOLVABLE", "RANK"})
    void noRightSolutionGetsACause(Drill drill) {
        Collection<TestCall> oneOfEachShape = drill.cases().light().stream()
                .collect(Collectors.toMap(
                        call -> Shape.of(call.puzzle().orElseThrow().goal()),
                        Function.identity(),
                        (first, last) -> last))
                .values();
        for (String source : List.of(drill.model(), candidate(drill))) {
            Submission right = Submission.ofSource("Solution.java", source);
            assertThat(new DrillCheck(JUDGE, drill, right).run().failure()).isNull();
            assertThat(oneOfEachShape)
                    .hasSize(3)
                    .allSatisfy(call -> assertThat(FailureCauses.of(
                                    drill, right, new CheckFailure(Verdict.WA, call, null, List.of(), "", ""), JUDGE))
                            .isEqualTo(FailureCauses.NONE));
        }
    }

    private static Stream<DynamicTest> mistakes(Predicate<String> wanted) {
        return EditedSolution.entries("mistakes.yaml").entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .map(entry -> DynamicTest.dynamicTest(entry.getKey(), () -> check(entry.getValue())));
    }

    private static void check(Yaml mistake) {
        Drill drill = mistake.only("drill", "edits", "causes").get("drill").as(Drill::named);
        Submission submission = EditedSolution.of(candidate(drill), mistake);

        FailureCauses found = FailureCauses.of(
                drill,
                submission,
                new DrillCheck(JUDGE, drill, submission).run().failure(),
                JUDGE);

        assertThat(Stream.concat(
                                found.remarks().stream().map(Message::key),
                                found.diagnosis().hints().stream().map(hint -> Texts.word(hint.cause())))
                        .collect(joining(" ")))
                .isEqualTo(mistake.value("causes", String::strip).orElse(""));
    }

    private static String candidate(Drill drill) {
        return UserFiles.text(EditedSolution.FOLDER.resolve("candidates/" + drill.id() + ".java.txt"), 1);
    }
}
