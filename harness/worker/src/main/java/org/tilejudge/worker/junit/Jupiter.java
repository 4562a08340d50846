package org.tilejudge.worker.junit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URL;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.IncompleteExecutionException;
import org.opentest4j.MultipleFailuresError;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** JUnit with its Jupiter engine alone. It finds no listener, extension or setting on the class path. */
public final class Jupiter {
    private static final String EXTENSIONS = "META-INF/services/" + Extension.class.getName();
    private static final Pattern LOCAL_CLASS = Pattern.compile("\\$\\d");

    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());

    /** Held here, since a logger that nobody holds forgets its settings. */
    private static final Logger LOG = Logger.getLogger("org.junit");

    private Jupiter() {}

    /** Returns the loader through which JUnit finds the tests, and the one extension of ours. */
    public static ClassLoader contextLoader(ClassLoader ofTheTests) {
        return new ClassLoader(ofTheTests) {
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return name.equals(EXTENSIONS)
                        ? Collections.enumeration(List.of(requireNonNull(Jupiter.class.getResource("extensions.txt"))))
                        : super.getResources(name);
            }
        };
    }

    /** Reports the tests and the factories of these classes. A class that can't be linked is reported as a factory. */
    public static void discover(Collection<String> classes, Consumer<Observation> report) {
        for (String name :
                classes.stream().filter(LOCAL_CLASS.asPredicate().negate()).toList()) {
            try {
                TestPlan plan = plan(DiscoverySelectors.selectClass(name), Task.Unit.Action.DISCOVER);
                new TestNames(plan).leaves().forEach(report);
            } catch (RuntimeException | LinkageError unlinked) {
                report.accept(new Observation.FoundTest(
                        "[engine:junit-jupiter]/[class:" + name + "]", name, name + ".", true, Duration.ZERO));
            }
        }
    }

    /** Returns the run of one test or factory. That gives what it failed of, if it didn't pass. */
    public static Callable<Optional<Throwable>> prepare(Task.Unit task, Consumer<Observation> report) {
        TestPlan plan = plan(DiscoverySelectors.selectUniqueId(task.id()), task.action());
        TestListener listener = new TestListener(task, new TestNames(plan), report);
        return () -> {
            LAUNCHER.execute(plan, listener);
            return listener.failure();
        };
    }

    /** Tells a failed assertion or assumption. The guard keeps a submission from making one of these. */
    public static boolean isVerdictOfTheTest(Throwable thrown) {
        return thrown instanceof AssertionFailedError
                || thrown instanceof MultipleFailuresError
                || thrown instanceof IncompleteExecutionException;
    }

    /** Pays for JUnit's start, before any clock runs and before the heap is measured. */
    public static void warmUp() {
        // A submission may put handlers of its own on the loggers above.
        LOG.setUseParentHandlers(false);
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(contextLoader(usual));
        List<Observation> found = new ArrayList<>();
        discover(List.of(WarmUpSample.class.getName()), found::add);
        try {
            for (Observation test : found) {
                for (Task.Unit.Action action : List.of(Task.Unit.Action.EXPAND, Task.Unit.Action.RUN)) {
                    prepare(new Task.Unit(action, ((Observation.FoundTest) test).id(), 0), ignored -> {})
                            .call();
                }
            }
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        Thread.currentThread().setContextClassLoader(usual);
    }

    /** JUnit's own timeouts go by the wall clock, so the judge holds them as limits on processor time instead. */
    private static TestPlan plan(DiscoverySelector selector, Task.Unit.Action action) {
        return LAUNCHER.discover(LauncherDiscoveryRequestBuilder.request()
                .selectors(selector)
                .enableImplicitConfigurationParameters(false)
                .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
                .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
                .configurationParameter(
                        "junit.jupiter.extensions.autodetection.enabled",
                        String.valueOf(action == Task.Unit.Action.EXPAND))
                .build());
    }
}
