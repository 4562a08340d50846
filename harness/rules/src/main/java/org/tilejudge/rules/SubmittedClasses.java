package org.tilejudge.rules;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.api.Solver;

/** Imports the classes that the rules apply to, and makes sure that none is missed. */
final class SubmittedClasses {

    /** A student's build compiles these beside the student's own. */
    private static final Set<String> SUPPLIED_PACKAGES =
            Set.of(Solver.class.getPackageName(), TemplateRules.class.getPackageName());

    private SubmittedClasses() {}

    static JavaClasses read(Path classes) {
        try {
            JavaClasses all = Files.isDirectory(classes)
                    ? importAll(classFiles(classes.toRealPath()), classes)
                    : importJar(classes);
            return all.that(DescribedPredicate.describe("submitted", SubmittedClasses::isSubmitted));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + classes + " as a folder or a jar of classes: " + e, e);
        }
    }

    private static boolean isSubmitted(JavaClass type) {
        return !SUPPLIED_PACKAGES.contains(type.getPackageName())
                && !type.getName().equals("module-info");
    }

    /** ArchUnit would read a jar through the JDK's cache of URLs, which keeps it open and never sees it change. */
    private static JavaClasses importJar(Path jar) throws IOException {
        Path folder = Files.createTempDirectory("tilejudge-rules");
        List<Path> copies = new ArrayList<>();
        try (FileSystem entries = FileSystems.newFileSystem(jar)) {
            for (Path entry : classFiles(entries.getPath("/"))) {
                Path copy = folder.resolve(copies.size() + ".class");
                copies.add(copy);
                Files.copy(entry, copy);
            }
            return importAll(copies, jar);
        } catch (ProviderNotFoundException e) {
            throw new IOException("it is neither", e);
        } finally {
            for (Path copy : copies) {
                Files.deleteIfExists(copy);
            }
            Files.delete(folder);
        }
    }

    /** Leaves out a multi-release jar's second versions, and the module descriptor, which is no class. */
    private static List<Path> classFiles(Path root) throws IOException {
        Path metadata = root.resolve("META-INF");
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(path -> path.toString().endsWith(".class")
                            && !path.endsWith("module-info.class")
                            && !path.startsWith(metadata)
                            && Files.isRegularFile(path))
                    .toList();
        }
    }

    private static JavaClasses importAll(List<Path> files, Path source) {
        if (files.isEmpty()) {
            throw new IllegalArgumentException("there are no class files in " + source + "; compile first");
        }
        JavaClasses imported = new ClassFileImporter().importPaths(files);
        if (imported.size() != files.size()) {
            throw new IllegalArgumentException("ArchUnit imported " + imported.size() + " of the " + files.size()
                    + " class files in " + source + ". The rest are damaged, repeated or built for a newer Java;"
                    + " delete them and compile again with --release 17");
        }
        return imported;
    }
}
