package org.tilejudge.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageTest {

    @ParameterizedTest
    @CsvSource({"0, 0 moves, 0 步", "1, 1 move, 1 步", "2, 2 moves, 2 步", "12345, 12345 moves, 12345 步"})
    void aCountHasItsPluralAndNoGrouping(int count, String english, String chinese) {
        Message moves = Message.of("text.moves", count);

        assertThat(List.of(moves.english(), moves.in(Language.CHINESE))).containsExactly(english, chinese);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ex. 2", "Good. Depth: see page 2; 3 days late", "it's {0} and {1,number}", "text.moves"})
    void whatAUserWroteStaysAsItIs(String text) {
        assertThat(Message.verbatim(text).in(Language.CHINESE)).isEqualTo(text);
        assertThat(Message.of("text.moves", 2).at(text).in(Language.CHINESE)).isEqualTo(text + "：2 步");
    }

    @Test
    void englishIsEnglishOnAChineseMachine() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.SIMPLIFIED_CHINESE);
        ResourceBundle.clearCache();
        try {
            assertThat(Message.of("text.boards", 2).english()).isEqualTo("2 boards");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void clausesAreJoinedFoundAndLeftOutByTheirKeys() {
        Message moves = Message.of("text.moves", 1);
        Message all = Message.NONE.and(moves).and(Message.NONE).and(Message.of("text.boards", 2));

        assertThat(all.in(Language.CHINESE)).isEqualTo("1 步；2 个棋盘");
        assertThat(all.at("here").find("text.moves")).contains(moves);
        assertThat(all.without("text.moves").english()).isEqualTo("2 boards");
    }

    @Test
    void aFirstLineIsCutInTheReadersLanguage() {
        Message lines =
                Message.join(Message.Separator.LINES, List.of(Message.of("text.boards", 2), Message.verbatim("more")));

        assertThat(lines.firstLine(6).english()).isEqualTo("2 boar...");
        assertThat(lines.firstLine(6).in(Language.CHINESE)).isEqualTo("2 个棋盘");
    }
}
