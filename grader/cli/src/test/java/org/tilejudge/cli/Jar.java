package org.tilejudge.cli;

import java.io.IOException;
import org.junit.jupiter.api.condition.OS;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.nio.file.Path;
/** The built jar, in a JVM of its own. */
final class Jar {
    static final Path FILE = Path.of("../../target/tilejudge.jar").toAbsolutePath();
    static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Jar() {}

    static ProcessBuilder command(Path folder, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", FILE.toString()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("TILEJUDGE_LANG", "en");
        return builder;
    }

    /** Runs a student's own build, and returns what it printed. */
    static String mavenTest(Path project) throws IOException, InterruptedException {
        Path mvn = Path.of(System.getProperty("maven.home"), "bin", OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn");
        ProcessBuilder builder = new ProcessBuilder(mvn.toString(), "-B", "test");
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        return Outcome.of(builder.directory(project.toFile()).redirectErrorStream(true)).out();
    }
}
