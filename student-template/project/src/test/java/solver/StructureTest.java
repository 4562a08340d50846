package solver;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Solver;
import org.tilejudge.rules.TemplateRules;
import org.tilejudge.rules.Violation;

/** Runs the structure rules that the judge runs. */
class StructureTest {

    @Test
    void theProjectKeepsToTheRules() throws IOException, URISyntaxException {
        // The API is compiled into the same folder as your classes, wherever Maven or an IDE puts them.
        Path classes = Path.of(
                Solver.class.getProtectionDomain().getCodeSource().getLocation().toURI());

        List<Violation> findings = TemplateRules.check(classes, registered(classes), TemplateRules.ROOT_PACKAGE);

        if (!findings.isEmpty()) {
            fail(describe(findings));
        }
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
