package org.tilejudge.cli;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.store.CachingJudge;
import org.tilejudge.course.store.DecisionFile;
import org.tilejudge.course.store.Overrides;
import org.tilejudge.judge.Job;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.view.page.Templates;

/** Holds the project to its layers. */
class ArchitectureTest {

    static final JavaClasses OURS = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.tilejudge");

    /** What every module of the grader may use. */
    private static final String HARNESS = "api message support formats puzzle judge";

    @ParameterizedTest
    @CsvSource({
        "api, ''",
        "message, ''",
        "support, message",
        "reference, api",
        "formats, api message",
        "kit, ''",
        "puzzle, api message support formats kit",
        "rules, api",
        "worker, api message formats kit",
        "judge, api message support formats puzzle reference rules worker",
        "view, harness",
        "web, harness view",
        "exercise, harness",
        "queue, harness",
        "hints, harness view",
        "lab, harness reference worker view",
        "authoring, harness view exercise",
        "course, harness view exercise hints",
        "practice, harness view hints lab",
        "review, harness view exercise course web",
        "contest, harness view web exercise course",
        "cli, harness view web exercise hints lab authoring course practice review contest queue"
    })
    void dependenciesPointOneWay(String module, String below) {
        String[] allowed = Arrays.stream((module + " " + below.replace("harness", HARNESS)).split(" "))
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
    @ValueSource(strings = {"api", "reference", "message", "formats", "worker"})
    void whatRunsInAChildNeedsOnlyTheJdk(String module) {
        classes()
                .that()
                .resideInAPackage("org.tilejudge." + module + "..")
                .and()
                .resideOutsideOfPackage("..worker.junit")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.tilejudge..", "java..", "javax.tools..", "com.sun..", "org.jspecify..")
                .check(OURS);
    }

    @ParameterizedTest
    @CsvSource({
        "org.objectweb.asm.., org.tilejudge.judge.internal.bytecode",
        "com.tngtech.archunit.., org.tilejudge.rules org.tilejudge.judge.internal.api",
        "org.junit.platform.., org.tilejudge.worker.junit",
        "gg.jte.., org.tilejudge.*.page org.tilejudge.hints.view org.tilejudge.contest.web",
        "io.javalin.., org.tilejudge.web.. org.tilejudge.contest.. org.tilejudge.review..",
        "org.jdbi.., org.tilejudge.contest..",
        "org.jsoup.., org.tilejudge.review.document",
        "org.zwobble.., org.tilejudge.review.document",
        "com.rabbitmq.., org.tilejudge.queue",
        "org.apache.commons.cli.., org.tilejudge.cli",
        "org.dhatim.., org.tilejudge.course.sheet",
        "org.apache.commons.compress.., org.tilejudge.judge.submission org.tilejudge.support"
    })
    void eachLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackages(home.split(" "))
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
                        "..worker.context", "..worker.gate", "..worker.driver", "..worker.meter", "..worker.compiler")
                .check(OURS);
    }

    @Test
    void onlyTheJudgeUsesItsInternalPackages() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.tilejudge.judge..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.tilejudge.judge.internal..")
                .check(OURS);
    }

    /** The other modules throw and catch its superclass, which also covers what the modules below the judge refuse. */
    @Test
    void nobodyCatchesOnlyTheJudgesRefusals() {
        assertThat(MainSources.texts())
                .allSatisfy((file, text) ->
                        assertThat(text).as(file.toString()).doesNotContainPattern("catch \\([^)]*BadInputException"));
    }

    @Test
    void theCommandsDecideNoMark() {
        noClasses()
                .that()
                .resideInAPackage("org.tilejudge.cli")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Marker.class,
                        Grader.class,
                        Course.class,
                        Overrides.class,
                        DecisionFile.class,
                        CachingJudge.class)
                .check(OURS);
    }

    @Test
    void onlyAnExerciseTurnsAPartIntoAJob() {
        noClasses()
                .that()
                .resideInAnyPackage("org.tilejudge.cli", "org.tilejudge.course..", "org.tilejudge.contest..")
                .should()
                .callConstructorWhere(target(owner(type(Job.class))))
                .check(OURS);
    }

    @Test
    void zipsHaveOneWriterAndTemplatesOneEngine() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(ZipWriter.class, Templates.class)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(ZipOutputStream|JarOutputStream|ZipArchiveOutputStream|TemplateEngine)")
                .check(OURS);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(MainSources.files("java/.*").stream()
                        .map(UserFiles::name)
                        .filter(name -> !name.equals("package-info.java")))
                .doesNotHaveDuplicates();
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.tilejudge.(**)").should().beFreeOfCycles().check(OURS);
    }
}
