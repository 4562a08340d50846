package org.tilejudge.course.view;

import org.tilejudge.course.Person;
import org.tilejudge.course.grading.SimilarPair;

/** Where a class's pages lie in its output folder. */
public final class Links {
    /** The instructor's page. */
    public static final String INDEX = "index.html";
    /** The folder to hand back, a page each. */
    public static final String STUDENTS = "students";
    /** Similar submissions, side by side. */
    public static final String PAIRS = "pairs";
    /** Pages with the hidden tests shown. */
    public static final String APPEALS = "appeals";

    private Links() {}

    /** Returns the path of the page that a student gets. */
    public static String student(Person student) {
        return STUDENTS + "/" + student.fileName() + ".html";
    }

    /** Returns the path of a student's page with everything shown. */
    public static String appeal(Person student) {
        return APPEALS + "/" + student.fileName() + ".html";
    }

    /** Returns the path of a pair's page. */
    public static String pair(SimilarPair pair) {
        return PAIRS + "/" + pair.first().fileName()
                + (pair.second() == null ? ".references" : "+" + pair.second().fileName()) + ".html";
    }
}
