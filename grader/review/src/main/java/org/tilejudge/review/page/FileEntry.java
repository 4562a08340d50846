package org.tilejudge.review.page;

import org.tilejudge.course.document.FileKind;
import org.tilejudge.course.intake.Attempt;

/** One file of an attempt. */
record FileEntry(Attempt attempt, String path) {
    String name() {
        return FileKind.nameOf(path);
    }

    FileKind kind() {
        return FileKind.of(path);
    }

    boolean isCode() {
        return kind() == FileKind.SOURCE;
    }
}
