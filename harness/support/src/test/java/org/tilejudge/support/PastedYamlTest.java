package org.tilejudge.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PastedYamlTest {
    @Test
    void takesNoBreakSpacesFromAWebPageForSpacesButNotWithinAValue() {
        String value = Yaml.foreign("a.yaml", "a:\n\u00a0\u00a0b:\u00a0c\u00a0d")
                .get("a")
                .get("b")
                .as(String::strip);

        assertThat(value).isEqualTo("c\u00a0d");
    }
}
