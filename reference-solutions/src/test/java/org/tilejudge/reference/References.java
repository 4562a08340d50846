package org.tilejudge.reference;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Solver;

/** The references by name, read from the services files as the judge reads them. */
final class References {

    private References() {}

    static <T> Map<String, T> all(Class<T> service) {
        Map<String, T> byClass = new HashMap<>();
        ServiceLoader.load(service)
                .forEach(found -> byClass.put(found.getClass().getName(), found));
        Map<String, T> byName = new LinkedHashMap<>();
        try (InputStream in = References.class.getResourceAsStream("/META-INF/services/" + service.getName())) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split(" # "))
                    .forEach(classAndName -> byName.put(classAndName[1], byClass.get(classAndName[0])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return byName;
    }

    static Solver solver(String name) {
        return all(Solver.class).get(name);
    }

    static Heuristic heuristic(String name) {
        return all(Heuristic.class).get(name);
    }

    static Set<String> solverNames() {
        return all(Solver.class).keySet();
    }
}
