package org.tilejudge.judge.internal.bytecode;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilejudge.support.Texts;

/**
 * The allow-list opens whole packages, so a class that a new JDK adds would be decided in silence. Here it fails a
 * test. Look at what it can reach, decide it in the allow-list, and run this with {@code -Dtilejudge.regenerate}.
 */
class JdkClassesTest {

    private static final Path LIST =
            Path.of("src/test/resources/org/tilejudge/judge/internal/bytecode/jdk-classes.txt");
    private static final String HEAD =
            "# What the allow-list makes of each public class of JDK 17 and 25. JdkClassesTest writes this.\n";
    private static final int WIDTH = 120;

    /** Returns the internal names of the public classes that the allow-list must decide, nested ones too. */
    static List<String> publicClasses() throws IOException {
        List<String> names = new ArrayList<>();
        for (String name : List.of("java.base", "java.logging", "java.management", "java.desktop")) {
            Module module = ModuleLayer.boot().findModule(name).orElseThrow();
            try (ModuleReader reader =
                            ModuleFinder.ofSystem().find(name).orElseThrow().open();
                    Stream<String> files = reader.list()) {
                files.filter(file -> file.endsWith(".class") && file.contains("/"))
                        .filter(file ->
                                !name.equals("java.desktop") || file.matches("java/(awt(/geom)?|beans.*)/[^/]+"))
                        .filter(file -> module.isExported(packageOf(file)))
                        .map(file -> file.replace(".class", ""))
                        .filter(type -> TypeResolver.library(type)
                                .filter(JdkClassesTest::isPublic)
                                .isPresent())
                        .forEach(names::add);
            }
        }
        return names;
    }

    @Test
    void everyPublicClassIsAllowedOrForbiddenForAReason() throws IOException {
        assertThat(publicClasses())
                .hasSizeGreaterThan(1500)
                .filteredOn(type -> decision(type).contains("unlisted"))
                .isEmpty();
    }

    @Test
    void everyPublicClassIsListedAsItIsDecided() throws IOException {
        int jdk = Runtime.version().feature();
        assumeTrue(jdk == 17 || jdk >= 25, "the JDKs between have preview classes that are gone again");
        Map<String, String> listed = read();
        if (System.getProperty("tilejudge.regenerate") != null) {
            publicClasses().forEach(type -> listed.put(type, decision(type)));
            write(listed);
        }

        assertThat(publicClasses().stream()
                        .filter(type -> !decision(type).equals(listed.get(type)))
                        .map(type -> type + " is now " + decision(type)))
                .isEmpty();
    }

    /** Names each kind of rule that the class or any of its members has. */
    private static String decision(String type) {
        return Stream.concat(
                        Stream.of(AllowList.SHIPPED.ruleFor(type)),
                        AllowList.SHIPPED.members().getOrDefault(type, Map.of()).values().stream())
                .map(JdkClassesTest::word)
                .distinct()
                .sorted()
                .collect(joining(", "));
    }

    private static String word(Rule rule) {
        if (rule instanceof Rule.Forbid forbid) {
            return "forbidden (" + Texts.word(forbid.advice()) + ")";
        }
        return rule instanceof Rule.Allow || rule instanceof Rule.Retire ? "allowed" : "stood in for";
    }

    private static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getDeclaringClass() == null || isPublic(type.getDeclaringClass()));
    }

    private static String packageOf(String type) {
        return type.substring(0, type.lastIndexOf('/')).replace('/', '.');
    }

    /** A heading has a package and a decision, and the indented lines below it have the classes. */
    private static Map<String, String> read() throws IOException {
        Map<String, String> listed = new TreeMap<>();
        String[] heading = {};
        for (String line : Files.readAllLines(LIST)) {
            if (!line.startsWith(" ")) {
                heading = line.split(": ", 2);
                continue;
            }
            for (String name : line.strip().split(" ", -1)) {
                listed.put(heading[0].replace('.', '/') + "/" + name, heading[1]);
            }
        }
        return listed;
    }

    private static void write(Map<String, String> listed) throws IOException {
        Map<String, List<String>> groups = new TreeMap<>();
        listed.forEach(
                (type, decision) -> groups.computeIfAbsent(packageOf(type) + ": " + decision, none -> new ArrayList<>())
                        .add(type.substring(type.lastIndexOf('/') + 1)));
        StringBuilder text = new StringBuilder(HEAD);
        groups.forEach((heading, names) -> {
            text.append(heading).append("\n ");
            for (String name : names) {
                boolean full = text.length() - text.lastIndexOf("\n") + name.length() > WIDTH;
                text.append(full ? "\n  " : " ").append(name);
            }
            text.append('\n');
        });
        Files.writeString(LIST, text);
    }
}
