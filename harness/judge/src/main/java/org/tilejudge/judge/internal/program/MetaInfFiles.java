package org.tilejudge.judge.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.Texts;

/** What a submission says about itself under {@code META-INF}, in whatever folder that lies. */
record MetaInfFiles(Map<String, ByteBuffer> resources) {

    /** Returns the classes that its services files list. */
    Set<String> registered(Class<?> service) {
        return lines("META-INF/services/" + service.getName())
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .collect(toSet());
    }

    /** Returns the classes of a kind that its services files list, or the main classes that its manifests name. */
    Set<String> listed(EntryPoint.Kind kind) {
        return kind == EntryPoint.Kind.PROGRAM
                ? manifestValues("Main-Class:").collect(toSet())
                : registered(kind.service());
    }

    /** Returns the class that a manifest names for a driver to call. */
    Optional<String> solutionClass() {
        return manifestValues(SolutionDriver.MANIFEST_KEY)
                .filter(SourceVersion::isName)
                .findFirst();
    }

    private Stream<String> manifestValues(String key) {
        return lines("META-INF/MANIFEST.MF")
                .filter(line -> line.startsWith(key))
                .map(line -> line.substring(key.length()).strip());
    }

    private Stream<String> lines(String name) {
        return resources.entrySet().stream()
                .filter(file -> ("/" + file.getKey()).endsWith("/" + name))
                .flatMap(file -> Texts.decode(Bytes.of(file.getValue()), UTF_8).lines());
    }
}
