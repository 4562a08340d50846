package org.tilejudge.formats.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.InvalidBoardException;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

class UserBoardsTest {

    @ParameterizedTest
    @ValueSource(
            strings = {"", "12345", "[[1,2],[3,0]", "1 2/3", "12a0", "12345678901", "1290", "1200", "1233", "1130"})
    void theBundleSaysWhatTheApiSaysAboutText(String text) {
        assertSameWords(catchThrowable(() -> Board.parse(text)));
        assertThatThrownBy(() -> UserBoards.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessage(catchThrowable(() -> Board.parse(text)).getMessage());
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "2, 2", "1000, 1000"})
    void theBundleSaysWhatTheApiSaysAboutShapes(int rows, int columns) {
        assertSameWords(catchThrowable(() -> Board.of(rows, columns, 0)));
    }

    @Test
    void aKeyThatTheApiNeverUsesIsNotBelieved() {
        assertThat(UserBoards.reasonOf(new InvalidBoardException("mine", "board.mine"))
                        .english())
                .isEqualTo("mine");
    }

    @Test
    void aFormatNamesTheLineOfABadBoardInEitherLanguage() {
        Format format = new Format(Layout.COMPACT, Notation.LENGTH, "-1", Board.parse("1230"));

        Throwable refusal = catchThrowable(() -> format.readInput("1230\n1290"));

        assertThat(refusal)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("line 2: tile 9 is not among this board's 0 to 3");
        assertThat(Message.reasonOf(refusal).in(Language.CHINESE)).isEqualTo("第 2 行：数字 9 不在这个棋盘的 0 到 3 之内");
    }

    private static void assertSameWords(Throwable refusal) {
        Message reason = UserBoards.reasonOf(refusal);
        assertThat(reason.key()).startsWith("board.");
        assertThat(reason.english()).isEqualTo(refusal.getMessage());
        assertThat(reason.in(Language.CHINESE)).containsPattern("\\p{IsHan}");
    }
}
