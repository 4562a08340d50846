package solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Solver;
import org.tilejudge.rules.StarterCode;
import org.tilejudge.rules.TemplateRules;
import org.tilejudge.rules.Violation;

/** Runs the structure rules that the judge runs. */
class StructureTest {

    @Test
    void theProjectKeepsToTheRules() throws IOException, URISyntaxException {
        // The API is compiled into the same folder as your classes, wherever Maven or an IDE puts them.
        Path classes = Path.of(
                Solver.class.getProtectionDomain().getCodeSource().getLocation().toURI());

        StarterCode starter = new StarterCode(sources("src/test/resources/assignment/starter"));
        Map<String, String> own = sources("src/main/java");
        List<Violation> findings =
                TemplateRules.check(classes, registered(classes), TemplateRules.ROOT_PACKAGE).stream()
                        .filter(finding -> !starter.accountsFor(finding, own.getOrDefault(finding.file(), "")))
                        .toList();

        if (!findings.isEmpty()) {
            fail(describe(findings));
        }
    }

    private static Map<String, String> sources(String folder) throws IOException {
        Path root = Path.of(folder);
        Map<String, String> sources = new HashMap<>();
        try (Stream<Path> paths = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                sources.put(
                        root.relativize(file).toString().replace('\\', '/'),
                        new String(Files.readAllBytes(file), UTF_8));
            }
        }
        return sources;
    }

    private static Set<String> registered(Path classes) throws IOException {
        Path services = classes.resolve("META-INF/services/" + Solver.class.getName());
        Set<String> names = new HashSet<>();
        if (Files.exists(services)) {
            for (String line : Files.readAllLines(services)) {
                names.add(line.replaceFirst("#.*", "").strip());
            }
        }
        names.remove("");
        return names;
    }

    private static String describe(List<Violation> findings) {
        StringBuilder text = new StringBuilder("The judge would give TV and the score 0:\n");
        for (Violation finding : findings) {
            String place = finding.line() > 0 ? finding.file() + ":" + finding.line() : finding.file();
            text.append(place + " [" + finding.rule() + "] " + finding.message() + "\n");
        }
        return text.toString();
    }
}
