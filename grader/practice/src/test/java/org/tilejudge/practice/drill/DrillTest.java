package org.tilejudge.practice.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.message.Language;
import org.tilejudge.puzzle.ShortestPaths;

class DrillTest {

    @ParameterizedTest
    @EnumSource
    void bothLanguagesHaveTheSameParts(Drill drill) {
        Lesson english = Lesson.of(drill, Language.ENGLISH);
        Lesson chinese = Lesson.of(drill, Language.CHINESE);
        assertThat(chinese.hints()).hasSameSizeAs(english.hints()).hasSizeGreaterThan(1);
        assertThat(chinese.followUps()).hasSameSizeAs(english.followUps()).hasSizeGreaterThan(1);
        assertThat(parts(english)).allMatch(part -> part.matches("\\p{ASCII}+"));
        assertThat(parts(chinese)).allMatch(part -> part.matches("(?s).*\\p{IsHan}.*"));
        assertThat(chinese.statement().lines().filter(line -> line.startsWith("- ")))
                .isNotEmpty()
                .allMatch(line -> line.matches(".*\\p{IsHan}.*"));
    }

    @ParameterizedTest
    @CsvSource({"iddfs+, IDDFS_PLUS", "BFS-Path, BFS_PATH", "1, NEIGHBOURS", "１１, IDASTAR"})
    void aDrillGoesByItsNameOrNumber(String typed, Drill drill) {
        assertThat(Drill.named(typed)).isEqualTo(drill);
    }

    @Test
    void theTestsAreTheSameEveryTime() {
        assertThat(Drill.ASTAR.cases()).isEqualTo(Drill.ASTAR.cases());
    }

    @Test
    void anyShortestPathIsRightAndALongerOneIsNot() {
        Expectation opposite = SearchCase.of(Board.parse("03/21"), Board.parse("12/30"))
                .askPath()
                .expectation();
        assertThat(List.of("\"rdlurd\"", "\"DRULDR\"")).allMatch(opposite::accepts);
        assertThat(List.of("\"rdlurdud\"", "\"r,d\"", "\"\"", "null", "6")).noneMatch(opposite::accepts);
    }

    @Tag("slow")
    @Test
    void theRecordedDistancesAreThoseOfThePatternDatabases() {
        for (SearchCase search : List.of(SearchCase.DEEP, SearchCase.WIDE, SearchCase.FAR, SearchCase.HARD)) {
            assertThat(ShortestPaths.distance(new Puzzle(search.start(), search.goal())))
                    .hasValue(search.distance());
        }
    }

    private static List<String> parts(Lesson lesson) {
        List<String> parts = new ArrayList<>(List.of(lesson.title(), lesson.prompt(), lesson.cost()));
        parts.addAll(lesson.hints());
        lesson.followUps().forEach(each -> parts.addAll(List.of(each.question(), each.answer())));
        return parts;
    }
}
