package org.tilejudge.contest;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.tilejudge.contest.view.ClassExport;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.run.GradingOptions;
import org.tilejudge.course.run.GradingRequest;
import org.tilejudge.course.run.GradingRun;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.support.Progress;
import org.tilejudge.support.ZipWriter;

/** Grades the export of problem A, as an organiser would. */
public final class ExportedClass {

    private ExportedClass() {}

    public static List<Grade> grades(Testbed bed, Path folder, Judge judge) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter writer = new ZipWriter(bytes);
        new ClassExport(bed.context(), bed.context().contest().problem("A")).write("", writer);
        writer.finish();
        Path unpacked = folder.resolve("class-A");
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = unpacked.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
        GradingOptions options = GradingOptions.of(unpacked, folder.resolve("report"))
                .with(new GradingOptions.Judging(() -> judge, Sandbox.AUTO, 1));
        try (GradingRun run = GradingRun.open(options)) {
            return run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE).grades();
        }
    }
}
