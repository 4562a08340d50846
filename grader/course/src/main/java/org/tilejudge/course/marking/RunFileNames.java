package org.tilejudge.course.marking;

import org.tilejudge.course.Person;
import org.tilejudge.exercise.Part;

/** Where a report folder has what runs one student's code. */
public final class RunFileNames {
    /** The folder of run descriptions. */
    public static final String RUNS = "runs";
    /** The folder of adapters and their drafts. */
    public static final String ADAPTERS = "adapters";

    private RunFileNames() {}

    /** Returns the path of a student's run description for a part. */
    public static String description(Person student, Part part) {
        return RUNS + "/" + student.fileName() + "." + part.id() + ".yaml";
    }

    /** Returns the path of a student's adapter. */
    public static String adapter(Person student) {
        return ADAPTERS + "/" + student.fileName() + ".java";
    }
}
