package org.tilejudge.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.rules.Project.places;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BanRuleTest {

    private final Project project;

    BanRuleTest(@TempDir Path folder) {
        project = new Project(folder);
    }

    @Test
    void filesAreBanned() {
        assertEachBreaks(
                "no-files",
                "new Scanner(new File(\"in\"));",
                "new FileReader(\"in\");",
                "new FileOutputStream(\"out\");",
                "new PrintWriter(\"out\", \"UTF-8\");",
                "new PrintStream(\"out\");",
                "new RandomAccessFile(\"table\", \"r\");",
                "java.nio.file.Files.readAllBytes(java.nio.file.Path.of(\"table\"));",
                "Function<String, File> open = File::new;",
                "new File(\"in\") {};");
    }

    @Test
    void theNetworkIsBanned() {
        assertEachBreaks(
                "no-network",
                "new java.net.Socket();",
                "java.net.URI.create(\"\").toURL().openStream();",
                "java.net.http.HttpClient.newHttpClient();",
                "java.nio.channels.SocketChannel.open();");
    }

    @Test
    void processesAreBanned() {
        assertEachBreaks(
                "no-processes",
                "new ProcessBuilder(\"solve\").start();",
                "Runtime.getRuntime().exec(new String[0]);",
                "Supplier<Object> self = ProcessHandle::current;");
    }

    @Test
    void reflectionIsBanned() {
        assertEachBreaks(
                "no-reflection",
                "Class.forName(\"Table\");",
                "Board.class.getDeclaredField(\"tiles\").setAccessible(true);",
                "getClass().getMethods();",
                "getClass().getClassLoader().loadClass(\"Table\");",
                "java.lang.invoke.MethodHandles.lookup().findClass(\"Table\");");
    }

    @Test
    void standardOutputIsBanned() {
        assertEachBreaks(
                "no-stdout",
                "System.out.println(1); System.out.println(2);",
                "List.of().forEach(System.out::println);",
                "Runnable outer = () -> { Runnable inner = () -> System.out.println(); };",
                "Runnable kept = (Runnable & Serializable) () -> System.out.println();",
                "new PrintStream(new FileOutputStream(FileDescriptor.out));",
                "System.setOut(System.err);",
                "try { hashCode(); } finally { System.out.flush(); }");
    }

    @Test
    void aFindingNamesTheMemberAndTheFix() {
        assertThat(project.withSolver("System.out.println();", "").check())
                .singleElement()
                .extracting(Violation::message)
                .asString()
                .contains("System.out", "print debug text to System.err");
    }

    /** Puts the statements in a method that the solver calls, one to a line from line 3 on. */
    private void assertEachBreaks(String rule, String... statements) {
        project.withSolver("work();", "void work() throws Exception {\n" + String.join("\n", statements) + "}");

        assertThat(places(project.check()))
                .containsExactlyElementsOf(IntStream.range(0, statements.length)
                        .mapToObj(index -> rule + " solver/MySolver.java:" + (index + 3))
                        .toList());
    }
}
