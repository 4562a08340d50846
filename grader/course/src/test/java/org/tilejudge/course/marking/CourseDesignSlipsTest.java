package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.exercise.Part;
import org.tilejudge.hints.Cause;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Divergence;
import org.tilejudge.hints.Hint;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.judge.submission.Submissions;

/** Marks the solutions in {@code testdata/slips} on the sample assignment. */
@Tag("slow")
class CourseDesignSlipsTest {

    private static final Path SLIPS = Path.of("../../testdata/slips");
    private static final Assignment ASSIGNMENT = AssignmentFile.read(
                    Path.of("../../testdata/sample-class/assignment.yaml"))
            .publicView();

    @AutoClose
    private static final Judge JUDGE = LocalJudge.start();

    private static Feedback marked(String slip, Part part) {
        Map<String, String> sources =
                new TreeMap<>(Submissions.read(SLIPS.resolve("right")).sources());
        sources.putAll(Submissions.read(SLIPS.resolve(slip)).sources());
        return new Marker(ASSIGNMENT.with(List.of(part)), JUDGE)
                .mark(
                        InstructorInput.blank(Person.of("s", "")),
                        new Submission(slip, Submission.Origin.LOOSE, sources, Map.of(), null),
                        0);
    }

    private static Diagnosis diagnosis(String slip, String part) {
        return marked(slip, ASSIGNMENT.part(part)).diagnosisOf(ASSIGNMENT.part(part));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "iddfs", "paper"})
    void theRightSolutionIsToldOfNothing(String id) {
        Part part = ASSIGNMENT.part(id);
        Feedback feedback = marked("right", part);

        assertThat(feedback.grade().marks()).extracting(Mark::points).containsExactly(part.points());
        assertThat(feedback.diagnosisOf(part)).isEqualTo(Diagnosis.NONE);
        assertThat(feedback.notices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            shared-array,          bfs,   SHARED_ARRAY
            no-backtrack,          iddfs, NO_BACKTRACK
            visited-across-depths, iddfs, VISITED_ACROSS_DEPTHS
            depth-never-grows,     paper, COST_NOT_COUNTED
            """)
    void aSlipGetsItsCauseAndNoOther(String slip, String part, Cause cause) {
        Feedback feedback = marked(slip, ASSIGNMENT.part(part));

        assertThat(feedback.diagnosisOf(ASSIGNMENT.part(part)).hints())
                .extracting(Hint::cause)
                .containsExactly(cause);
        assertThat(feedback.notices()).extracting(Notice::kind).doesNotContain(Notice.Kind.NO_WORK);
    }

    @ParameterizedTest
    @CsvSource({"no-tie-break, true", "estimate-of-parent, false"})
    void aSearchThatLeavesThePapersIsShownWhere(String slip, boolean isATie) {
        Divergence divergence = requireNonNull(diagnosis(slip, "paper").divergence());

        assertThat(divergence.isATie()).isEqualTo(isATie);
        assertThat(divergence.own().board()).isNotEqualTo(divergence.expected().board());
    }

    @Test
    void anotherAlgorithmIsListedWithItsEvidenceAndCostsNothing() {
        Part bfs = ASSIGNMENT.part("bfs");
        Feedback feedback =
                marked("right", new Part(bfs.id(), bfs.title(), bfs.points(), bfs.exercise(), Algorithm.ASTAR));

        assertThat(feedback.grade().marks()).extracting(Mark::points).containsExactly(bfs.points());
        assertThat(feedback.notices()).singleElement().satisfies(notice -> {
            assertThat(notice.kind()).isEqualTo(Notice.Kind.OTHER_ALGORITHM);
            assertThat(notice.message().english()).contains("asks for A*", "strictly by depth");
        });
    }
}
