package org.tilejudge.course.feedback;

import org.tilejudge.message.Message;

/** How a student's page gets to them. */
sealed interface Delivery {

    /** Whose name heads a page. */
    enum Addressee {
        STUDENT,
        GROUP
    }

    /** What a file of the zip holds. */
    enum Packing {
        PAGE,
        /** The page, behind a line that says how to open it under whatever name it gets. */
        PAGE_TO_RENAME,
        /** A zip with the page. */
        ZIP
    }

    /** By a file with this name. */
    record Named(String file, Addressee addressee, Packing packing) implements Delivery {}

    /** It can't, or not to them alone. */
    record Refused(Message reason) implements Delivery {}
}
