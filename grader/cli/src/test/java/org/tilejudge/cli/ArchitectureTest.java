package org.tilejudge.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the project to its layers. */
class ArchitectureTest {

    private static final JavaClasses OURS = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.tilejudge");

    @ParameterizedTest
    @CsvSource({
        "api, ''",
        "reference, api",
        "formats, api",
        "puzzle, api",
        "rules, api",
        "worker, api formats",
        "judge, api formats puzzle rules worker",
        "lab, api formats puzzle reference worker judge",
        "course, api formats puzzle judge lab",
        "report, api formats puzzle judge lab course",
        "queue, api judge lab course",
        "practice, api formats puzzle judge lab course report",
        "contest, api formats puzzle judge lab course report",
        "cli, api formats puzzle judge lab course report practice contest queue"
    })
    void dependenciesPointOneWay(String module, String below) {
        String[] allowed = Arrays.stream((module + " " + below).split(" "))
                .map(name -> "org.tilejudge." + name + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("org.tilejudge." + module + "..")
                .should()
                .onlyDependOnClassesThat(
                        resideOutsideOfPackage("org.tilejudge..").or(resideInAnyPackage(allowed)))
                .check(OURS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"api", "reference", "formats", "puzzle", "worker"})
    void whatRunsInAChildNeedsOnlyTheJdk(String module) {
        classes()
                .that()
                .resideInAPackage("org.tilejudge." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.tilejudge..", "java..", "javax.tools..", "com.sun..", "org.jspecify..")
                .check(OURS);
    }

    @ParameterizedTest
    @CsvSource({
        "org.objectweb.asm.., org.tilejudge.judge.internal.bytecode",
        "com.tngtech.archunit.., org.tilejudge.rules",
        "gg.jte.., ..page",
        "io.javalin.., org.tilejudge.contest..",
        "org.jdbi.., org.tilejudge.contest..",
        "com.rabbitmq.., org.tilejudge.queue",
        "org.apache.commons.cli.., org.tilejudge.cli",
        "org.apache.commons.compress.., org.tilejudge.judge.submission"
    })
    void eachLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(OURS);
    }

    @Test
    void theJudgeKnowsTheWorkerOnlyByItsMessages() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.tilejudge.worker..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..worker.stage", "..worker.gate", "..worker.driver", "..worker.meter", "..worker.compiler")
                .check(OURS);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.tilejudge.(**)").should().beFreeOfCycles().check(OURS);
    }
}
