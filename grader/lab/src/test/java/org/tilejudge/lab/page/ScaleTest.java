package org.tilejudge.lab.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScaleTest {

    @Test
    void closeFiguresGetALinearScaleFromZero() {
        Scale scale = Scale.fitting(List.of(3.0, 22.0));
        assertThat(scale.ticks()).containsExactly(0.0, 5.0, 10.0, 15.0, 20.0, 25.0);
        assertThat(scale.share(10)).isEqualTo(0.4);
    }

    @Test
    void aLogarithmicScaleKeepsAPlaceForZero() {
        Scale scale = Scale.fitting(List.of(0.0, 2.0, 900.0));
        assertThat(scale.ticks()).containsExactly(0.0, 1.0, 10.0, 100.0, 1000.0);
        assertThat(scale.ticks())
                .map(tick -> Math.round(100 * scale.share(tick)))
                .containsExactly(0L, 25L, 50L, 75L, 100L);
    }

    @Test
    void labelsHaveThreeDigits() {
        assertThat(List.of(0.0, 0.1 * 3, 0.001, 120.0, 999.9, 181_440.0, 1e7))
                .map(Scale::label)
                .containsExactly("0", "0.3", "0.001", "120", "1k", "181k", "10M");
    }

    @Test
    void tinyFiguresGetAnExponent() {
        assertThat(List.of(1e-6, 0.00025, 0.0009999)).map(Scale::label).containsExactly("1e-6", "2.5e-4", "0.001");
    }
}
