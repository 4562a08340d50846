package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilejudge.lab.page.ReportFiles;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.AtomicFiles;
import org.tilejudge.support.Digests;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.UserFiles;

/**
 * The folder that {@code compare --report} writes to. It keeps a list of what was written, so that a later report
 * replaces an earlier one, and never a file that somebody else has written or changed.
 */
record ReportOutput(Path folder) {
    private static final String LIST = ".tilejudge-report";
    private static final String VERSION = "schema: 1";

    /** Checks the folder first, so that no work is lost to a slip. */
    static ReportOutput of(String typed) {
        ReportOutput output =
                new ReportOutput(UserFiles.of(typed).toAbsolutePath().normalize());
        Path nearest = output.folder;
        while (!Files.exists(nearest, LinkOption.NOFOLLOW_LINKS) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new InputException(Message.of("cli.output.unwritable", nearest));
        }
        try {
            output.earlierReport();
        } catch (IOException e) {
            throw InputErrors.unusable(output.folder, e);
        }
        return output;
    }

    /** Says so on stderr, since stdout may be another program's input. */
    void write(Map<String, String> texts, Call call) {
        Map<String, byte[]> files = NewFiles.encoded(texts);
        String list = VERSION + "\n"
                + files.entrySet().stream()
                        .map(file -> entry(file.getKey(), file.getValue()) + "\n")
                        .collect(joining());
        try {
            for (Path earlier : earlierReport()) {
                Files.delete(earlier);
            }
            AtomicFiles.replace(folder.resolve(LIST), out -> out.write(list.getBytes(UTF_8)));
        } catch (IOException e) {
            throw InputErrors.unusable(folder, e);
        }
        NewFiles.write(folder, files);
        call.terminal()
                .errors()
                .line(Message.of("lab.report.wrote", folder.resolve(ReportFiles.PAGE), files.size() - 1));
    }

    /** Returns the files of an earlier report, and refuses if any other has a name that a report needs. */
    private List<Path> earlierReport() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Path list = folder.resolve(LIST);
        List<String> written =
                Files.isRegularFile(list) ? UserFiles.text(list, 1).lines().toList() : List.of();
        List<Path> files;
        try (Stream<Path> all = Files.list(folder)) {
            files = all.filter(file -> ReportFiles.mayInclude(UserFiles.name(file)))
                    .sorted()
                    .toList();
        }
        for (Path file : files) {
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    || !written.contains(VERSION)
                    || !written.contains(entry(UserFiles.name(file), Files.readAllBytes(file)))) {
                throw new InputException(Message.of("lab.report.in-the-way", file));
            }
        }
        return files;
    }

    private static String entry(String name, byte[] content) {
        return Digests.of(content) + "  " + name;
    }
}
