package org.tilejudge.practice.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilejudge.judge.Limits;
import org.tilejudge.message.InputException;

/** In the tables, a semicolon parts the words of a command line. */
class TypedCallTest {

    @ParameterizedTest
    @EnumSource
    void everyCallThatACheckPrintsIsReadBack(Drill drill) {
        Cases cases = drill.cases();
        for (TestCall call :
                Stream.concat(cases.light().stream(), cases.large().stream()).toList()) {
            for (List<String> words :
                    List.of(List.of(call.expression()), List.of(call.words().split(" ")))) {
                TestCall read = TypedCall.read(drill, words);

                assertThat(read.line()).as("%s", words).isEqualTo(call.line());
                assertThat(read.expectation()).isEqualTo(call.expectation());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            astar        | 867254301                                   | 867254301 123456780
            astar        | 8;6;7;2;5;4;3;x;1                           | 867254301 123456780
            astar        | 8 6 7 2 5 4 3 0 1;1 2 3 8 0 4 7 6 5         | 867254301 123804765
            astar        | 867;254;301                                 | 867254301 123456780
            astar        | 867254301 123804765                         | 867254301 123804765
            astar        | 867254301;->;123804765                      | 867254301 123804765
            astar        | ８６７２５４３０１                          | 867254301 123456780
            astar        | 8，6，7，2，5，4，3，0，1                   | 867254301 123456780
            astar        | 8, 6, 7, 2, 5, 4, 3, 0, 1                   | 867254301 123456780
            astar        | 1;2;3/4;0;5                                 | 123/405 123/450
            astar        | 123405;2                                    | 12/34/05 12/34/50
            astar        | 123/405;012345                              | 123/405 012/345
            bfs-distance | board = [[1,2,3],[4,0,5]]                   | 123/405 123/450
            bfs-distance | [1,;2,;3,;4,;0,;5];3                        | 123/405 123/450
            bfs-path     | print(new Solution().path(new int[]{1,2,0,3})) | 1203 1230
            dls          | 123046758;3                                 | 123046758 123456780 3
            dls          | 1;2;3;0;4;6;7;5;8;12                        | 123046758 123456780 12
            dls          | 123405;3;5                                  | 123/405 123/450 5
            rank         | 201                                         | 2,0,1
            rank         | 2;0;1                                       | 2,0,1
            rank         | unrank(5, 3)                                | unrank 5 3
            """)
    void inputIsReadAsPeopleTypeIt(String drill, String typed, String read) {
        assertThat(TypedCall.read(Drill.named(drill), List.of(typed.split(";"))).words())
                .isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            astar      | 123405                  | 6 tiles make no square
            astar      | 123456788               | 8
            astar      | 123456780;4             | 9 tiles don't make two or more rows of 4
            astar      | 123/405;2               | 123/405 is 3 wide, not 2
            astar      | 123456780;123/450       | 2x3
            astar      | 123456780;3;4           | doesn't fit String path(int[] start, int[] goal, int width)
            astar      | distance({1,2,0,3}, 2)  | astar has no method distance
            neighbours | 123456780;123456780     | doesn't fit
            neighbours | 1/0                     | at least two rows and two columns
            dls        | 123046758               | the limit is missing
            dls        | 123046758;-1            | limit:
            idastar    | 213456780               | promises that there is one
            rank       | 1;2;3                   | [1,2,3] is no permutation of 0 to 2
            rank       | unrank;6;3              | rank:
            rank       | unrank;0;13             | n:
            """)
    void otherInputIsRefusedWithItsCauseAndAnExample(String drill, String typed, String cause) {
        assertThatThrownBy(() -> TypedCall.read(Drill.named(drill), List.of(typed.split(";"))))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(cause, "tilejudge practice run " + drill);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            iddfs+;123046758 | iddfs+
            4;123046758      | bfs-distance
            4                | bfs-distance
            rank;2;0;1       | rank
            4;1;3;0;2        |
            123046758        |
            unrank;3;3       |
            path({1,2,0,3})  |
            """)
    void theFirstWordMayNameTheDrill(String typed, String drill) {
        assertThat(TypedCall.drillBefore(List.of(typed.split(";"))).map(Drill::id))
                .isEqualTo(Optional.ofNullable(drill));
    }

    @Test
    void aCallHasTheLimitsOfTheTestsOfItsSize() {
        for (Drill drill : Drill.values()) {
            Cases cases = drill.cases();

            assertThat(cases.light().stream().limit(5).map(cases::limitsFor)).containsOnly(Limits.DEFAULT);
            assertThat(cases.large()).allMatch(call -> cases.limitsFor(call).equals(cases.largeLimits()));
        }
    }
}
