package org.tilejudge.cli;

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
}
