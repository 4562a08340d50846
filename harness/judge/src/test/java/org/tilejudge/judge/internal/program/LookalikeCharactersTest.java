package org.tilejudge.judge.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/** Compiles code that was typed with a Chinese input method, or copied from a page. */
class LookalikeCharactersTest {

    @AutoClose
    private static final TestBuilds BUILDS = new TestBuilds();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int a = 1；                   | 10 ； ;
            Math.max（1，2）;             | 9 （ (, 11 ， ,, 13 ） )
            if (true) ｛ ｝               | 11 ｛ {, 13 ｝ }
            String s = “你好，世界；”;    | 12 “ ", 19 ” "
            String s = "你好，世界”;      | 18 ” "
            char c = ‘，’;                | 10 ‘ ', 12 ’ '
            int【】 a;                    | 4 【 [, 5 】 ]
            Math。abs(1);                 | 5 。 .
            int a = １;                   | 9 １ 1
            Math.ａbs(1);                 | 6 ａ a
            /* （； */ f("，")； // 。    | 16 ； ;
            """)
    void eachIsNamedWithItsPlaceAndItsAscii(String statement, String named) throws IOException {
        List<String> expected = Stream.of(named.split(", (?=\\d)"))
                .map(each -> each.split(" "))
                .map(words -> "Main.java:2:%s: %s (U+%04X) is a full-width character; type the ASCII %s in its place"
                        .formatted(words[0], words[1], words[1].codePointAt(0), words[2]))
                .toList();

        assertThat(errors(statement).english().lines().filter(line -> line.contains("(U+")))
                .containsExactlyElementsOf(expected);
    }

    @Test
    void spacesAndDashesAreNamedInBothLanguages() throws IOException {
        Message errors = errors("int\u3000a =\u00a0−1;");

        assertThat(errors.english())
                .startsWith("Main.java:2:4: this is a full-width space (U+3000)")
                .contains("2:8: this is a special space (U+00A0)", "2:9: − (U+2212) only looks like ASCII; type -");
        assertThat(errors.in(Language.CHINESE)).contains("全角空格", "输入法");
    }

    @Test
    void thoseInStringsCommentsAndNamesAreNotBlamedForAnotherError() throws IOException {
        assertThat(errors("int 和＿１ = \"（“；”）\"; char c = '，'; // 。").english())
                .startsWith("Main.java:2: incompatible types")
                .doesNotContain("U+", "input method");
    }

    @Test
    void onlyTheFirstFewAreListed() throws IOException {
        assertThat(errors("；".repeat(8)).english())
                .contains("2:5: ；", "and 3 more such")
                .doesNotContain("2:6:");
    }

    @Test
    void aFileInGbkIsToldWhereAndHowToLearnMore() throws IOException {
        String misread = new String("int a = 1；// 和".getBytes(Charset.forName("GBK")), UTF_8);

        assertThat(errors(misread).english().lines().findFirst().orElseThrow())
                .startsWith("Main.java:2:10: this character isn't ASCII")
                .contains("full-width punctuation", "--encoding GBK");
    }

    private static Message errors(String statement) throws IOException {
        Submission submission =
                Submission.ofSource("Main.java", TestBuilds.program("Main", "\r\n" + statement + "\r\n"));
        ProgramBuilder builder =
                BUILDS.builder(submission, EntryPoint.Wanted.of(EntryPoint.Kind.PROGRAM, null), ProvidedCode.NONE);
        return assertThrows(CompileError.class, () -> builder.build(Job.Tables.ALLOWED))
                .reason();
    }
}
