package org.tilejudge.worker.junit;

import java.lang.reflect.AnnotatedElement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.tilejudge.worker.wire.Observation;

/** Describes the tests of a plan by what they and their containers declare. */
record TestNames(TestPlan plan) {
    private static final int MOST_NAME_CHARS = 200;

    /** Returns the tests and the factories that aren't disabled. */
    List<Observation.FoundTest> leaves() {
        return plan.getRoots().stream()
                .flatMap(engine -> plan.getDescendants(engine).stream())
                .filter(node -> plan.getChildren(node).isEmpty())
                .filter(node ->
                        declarations(node).noneMatch(each -> AnnotationSupport.isAnnotated(each, Disabled.class)))
                .map(this::describe)
                .toList();
    }

    Observation.FoundTest describe(TestIdentifier test) {
        List<String> names = new ArrayList<>(
                ancestry(test).map(TestIdentifier::getDisplayName).toList());
        Collections.reverse(names);
        // The engine and the class would only make every name longer.
        String name = String.join(": ", names.subList(Math.min(2, names.size() - 1), names.size()));
        String method = ancestry(test)
                .flatMap(node -> node.getSource().stream())
                .flatMap(source -> source instanceof MethodSource own
                        ? Stream.of(own.getJavaClass().getSimpleName() + "." + own.getMethodName())
                        : Stream.empty())
                .reduce((inner, outer) -> outer)
                .orElse("");
        Duration time = declarations(test)
                .flatMap(each -> AnnotationSupport.findAnnotation(each, Timeout.class).stream())
                .findFirst()
                .map(timeout -> Duration.ofNanos(timeout.unit().toNanos(timeout.value())))
                .orElse(Duration.ZERO);
        return new Observation.FoundTest(
                test.getUniqueId(),
                name.substring(0, Math.min(name.length(), MOST_NAME_CHARS)),
                method,
                !test.isTest(),
                time);
    }

    private Stream<TestIdentifier> ancestry(TestIdentifier node) {
        return Stream.concat(Stream.of(node), plan.getParent(node).stream().flatMap(this::ancestry));
    }

    private Stream<AnnotatedElement> declarations(TestIdentifier node) {
        return ancestry(node).flatMap(each -> each.getSource().stream()).flatMap(source -> {
            if (source instanceof MethodSource method) {
                return Stream.of(method.getJavaMethod());
            }
            return source instanceof ClassSource type ? Stream.of(type.getJavaClass()) : Stream.empty();
        });
    }
}
