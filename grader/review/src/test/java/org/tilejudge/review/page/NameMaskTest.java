package org.tilejudge.review.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.Person;

class NameMaskTest {

    @ParameterizedTest
    @CsvSource({
        "张 三, 张 三_file, … …_file",
        "Li Ling, Li Ling.zip, … ….zip",
        "Anne-Marie Dupont, dupontannemarie_Main.java, ………_Main.java"
    })
    void everyPartOfASyntheticNameIsHidden(String name, String label, String masked) {
        assertThat(NameMask.over(label, List.of(Person.of("20270001", name)))).isEqualTo(masked);
    }
}
