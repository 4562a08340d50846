package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilejudge.support.UserFiles;

/** A program that was written against a release still compiles and links. */
class StableApiTest {

    private static final List<String> RELEASED = Stream.of("api-1.txt", "api-2.txt")
            .flatMap(name ->
                    UserFiles.text(Path.of("../../testdata/released", name), 1).lines())
            .distinct()
            .toList();

    private static final List<String> TODAY = RELEASED.stream()
            .map(StableApiTest::className)
            .distinct()
            .map(StableApiTest::load)
            .filter(type -> Modifier.isPublic(type.getModifiers()))
            .flatMap(StableApi::of)
            .toList();

    @Test
    void everyReleasedMemberIsStillThere() {
        assertThat(RELEASED)
                .isNotEmpty()
                .filteredOn(line -> !TODAY.contains(line))
                .isEmpty();
    }

    @Test
    void noInterfaceAsksMoreOfThoseWhoImplementIt() {
        assertThat(TODAY)
                .filteredOn(
                        line -> line.contains(" abstract ") && RELEASED.contains(className(line) + " open interface"))
                .isNotEmpty()
                .isSubsetOf(RELEASED);
    }

    private static String className(String line) {
        return line.substring(0, line.indexOf(' '));
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName("org.tilejudge." + name);
        } catch (ClassNotFoundException e) {
            throw new AssertionError(name + " is gone", e);
        }
    }
}
