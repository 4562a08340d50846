package org.tilejudge.judge.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.internal.io.Bundle;
import org.tilejudge.judge.internal.io.Places;

/** Reads problems. Whatever is wrong with one is a {@link BadInputException} that names the file and line. */
public final class Problems {

    private static final String SHIPPED = "org/tilejudge/problems";

    private Problems() {}

    /** Returns the ids of the problems that ship. */
    public static List<String> ids() {
        return Bundle.names(SHIPPED).stream()
                .filter(path -> path.endsWith("/" + ProblemFile.NAME))
                .map(path -> path.substring(0, path.indexOf('/')))
                .toList();
    }

    /** Returns a problem that ships. */
    public static Problem named(String id) {
        List<String> ids = ids();
        if (!ids.contains(id)) {
            throw BadInputException.unknown("problem", id, ids);
        }
        return ProblemFile.read(id, new Folder.Shipped(SHIPPED + "/" + id));
    }

    /** Reads a folder with {@code problem.yaml} and {@code tests/*.in}. */
    public static Problem read(Path folder) {
        return ProblemFile.read(Places.name(folder), new Folder.OnDisk(Places.existing(folder)));
    }

    /** Returns the folder that a user's word for a problem stands for, or nothing if it is an id. */
    public static Optional<Path> folder(String typed, Path base) {
        Path path = Places.of(typed);
        boolean isPath = path.getParent() != null || (Files.isDirectory(base.resolve(path)) && !ids().contains(typed));
        return isPath ? Optional.of(base.resolve(path)) : Optional.empty();
    }

    /** Returns the problem with a folder's {@code *.in} files as its tests, all of one weight. */
    public static Problem withTests(Problem problem, Path folder) {
        return problem.withTests(
                TestFiles.read(new Folder.OnDisk(Places.existing(folder)), problem.format(), problem.boards()));
    }
}
