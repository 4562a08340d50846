package org.tilejudge.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class JavaSourceTest {
    private final JavaSource source = new JavaSource("""
            // package wrong;
            package a.b;
            import a.b.Two;
            @SuppressWarnings({"x", "}"})
            class One { char brace = '}'; /* class Hidden { */
                int[] field = {Lost.VALUE};
                int size() { return lost(); }
            }
            record Two(int x) { String text() { return "class Three {\\" }"; } }
            """);

    @Test
    void findsTypesAndWordsOutsideCommentsAndLiterals() {
        assertThat(source.types()).containsExactly("a.b.One", "a.b.Two");
        assertThat(source.words()).contains("Lost", "brace").doesNotContain("Hidden", "Three", "wrong");
    }

    @Test
    void editsKeepTheLines() {
        String without = source.without(Set.of("a.b.One"));

        assertThat(new JavaSource(without).types()).containsExactly("a.b.Two");
        assertThat(without).hasLineCount(9).doesNotContain("SuppressWarnings");
        assertThat(new JavaSource(source.movedTo("")).types()).containsExactly("One", "Two");
        assertThat(source.movedTo("c."))
                .startsWith("package c; ")
                .hasLineCount(9)
                .doesNotContain("import");
        assertThat(source.withBodyAt(7, "throw e;").orElseThrow())
                .hasLineCount(9)
                .contains("size() {throw e;")
                .doesNotContain("lost()");
        assertThat(source.withBodyAt(6, "throw e;")).isEmpty();
    }
}
