package org.tilejudge.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;

class ShapeTest {

    @ParameterizedTest
    @ValueSource(strings = {"2x4", "2X4", "2×4", " 2 x 4 "})
    void rowsComeBeforeColumns(String text) {
        assertThat(Shape.parse(text)).isEqualTo(new Shape(2, 4)).hasToString("2x4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "3", "3x", "x3", "3*3", "-2x4", "2x4x2", "1000x2", "99999999999x2"})
    void otherTextIsRefusedWithAnExample(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.parse(text))
                .withMessage("'%s' is not a shape; write rows and columns from 1 to 999, as in 2x4", text);
    }

    @Test
    void aShapeThatNoBoardHasIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.parse("0x3"))
                .withMessageContaining("not 0x3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Shape(65536, 65536))
                .withMessageContaining("more cells");
    }

    @Test
    void theGoalHasItsBlankLast() {
        Board goal = Board.parse("1 2 3/4 5 0");
        assertThat(Shape.of(goal).cells()).isEqualTo(6);
        assertThat(Shape.of(goal).goal()).isEqualTo(goal);
    }
}
