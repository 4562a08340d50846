package org.tilejudge.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.report.Screen;
import org.tilejudge.report.Table;

class LanguageTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "test 03: move 1 of 2, down, takes the blank off the board; no moves lead to this goal | 测试点 03：2"
                        + " 步中的第 1 步（向下）把空格移出了棋盘；这个目标不可达",
                "a.yaml:3: the key 'wrong answer' is missing | a.yaml:3：缺少键“wrong answer”",
                "\"Enter board: \" is no answer: expected the number of moves alone | “Enter board: ”不是答案：应只输出步数",
                "1 of 1 test passed | 1 个测试点中通过 1 个",
                "Open $1 {0}.html. | 请打开 $1 {0}.html。",
                "incompatible types: int and String; see above. | incompatible types: int and String; see above."
            })
    void ourWordsAreTranslatedAndOthersKept(String english, String chinese) {
        assertThat(Language.CHINESE.translate(english)).isEqualTo(chinese);
        assertThat(Language.ENGLISH.translate(english)).isEqualTo(english);
    }

    @Test
    void aPhraseIsFilledWithItsPlural() {
        assertThat(Language.ENGLISH.say("{#0} of {#1} test(s) passed", 0, 1)).isEqualTo("0 of 1 test passed");
        assertThat(Language.ENGLISH.say("{#0} move(s)", 2)).isEqualTo("2 moves");
        assertThat(Language.CHINESE.say("{#0} move(s)", 2)).isEqualTo("2 步");
    }

    @Property(seed = "1", tries = 300)
    void anyTextSurvives(
            @ForAll @StringLength(max = 1200) @Chars({':', ';', '.', ' ', '\n', '"', '\'', '$', '\\', '7', '棋'})
                    String text) {
        assertThat(Language.CHINESE.translate(text)).isEqualTo(text);
    }

    @Test
    void columnsLineUpWithWideCharacters() {
        StringWriter out = new StringWriter();

        new Table("student", "points")
                .row(new Table.Name("test"), 5)
                .row("学生甲", 100)
                .print(new Screen(new PrintWriter(out), Screen.Colour.OFF, Language.CHINESE));

        assertThat(out.toString().lines()).containsExactly("学生    得分", "test       5", "学生甲   100");
    }
}
