package org.tilejudge.course.run;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** A random class in one course system's layout, which knows what each student has truly earned. */
final class SyntheticClass {
    private static final List<String> SYLLABLES = List.of("ka", "lo", "mi", "nu", "pe", "ri", "so", "tu", "va", "zy");

    final List<Student> students = new ArrayList<>();
    final boolean hasStray;
    private final Layout layout;
    private final Term term;
    private final Random random;
    private final boolean groupsAreNamed;
    private int fileNumber = 9000;

    enum Layout {
        CANVAS,
        MOODLE,
        GERMAN_MOODLE,
        BLACKBOARD,
        CHAOXING,
        GITHUB
    }

    /** The earned points are those of the last work of theirs or their group's, or {@code null} while there is none. */
    static final class Student {
        int number;
        String name;
        String group = "";
        String cell = "";
        Integer earned;

        String id() {
            return String.valueOf(20270000 + number);
        }
    }

    SyntheticClass(Layout layout, Term term, Random random) {
        this.layout = layout;
        this.term = term;
        this.random = random;
        this.hasStray = random.nextInt(4) == 0;
        boolean inGroups = random.nextBoolean();
        // Where a download names a group but not its members, the instructor may forget to.
        this.groupsAreNamed = !inGroups || layout != Layout.CANVAS || random.nextBoolean();
        for (int number = 1, size = 1 + random.nextInt(9); number <= size; number++) {
            Student student = new Student();
            student.number = number;
            student.name = "Syn" + SYLLABLES.get(number) + " " + SYLLABLES.get(random.nextInt(10)) + "ton";
            student.group = inGroups ? "Crew " + SYLLABLES.get(random.nextInt(4)) : "";
            student.cell = List.of("", "", "", "0.00", "55.00", "100.00", isMoodle() ? "" : "EX")
                    .get(random.nextInt(7));
            students.add(student);
        }
    }

    boolean isMoodle() {
        return layout == Layout.MOODLE || layout == Layout.GERMAN_MOODLE;
    }

    /** Tells whether the roster shows every group, so that nothing but a stray file leaves a doubt. */
    boolean isClear() {
        return groupsAreNamed && !hasStray;
    }

    /** Writes a download in which the first student, and some others, hand in. */
    void download(String folder) {
        Set<String> done = new HashSet<>();
        for (Student student : students) {
            if (done.add(student.group.isEmpty() ? student.id() : student.group)
                    && (student.number == 1 || random.nextInt(3) == 0)) {
                int earned = 25 * random.nextInt(5);
                term.write(folder + "/" + path(student), Term.earning(earned));
                students.stream()
                        .filter(other ->
                                other == student || (!student.group.isEmpty() && other.group.equals(student.group)))
                        .forEach(member -> member.earned = earned);
            }
        }
        if (hasStray) {
            term.write(folder + "/untitled.docx", "");
        }
        writeSheets();
    }

    private String path(Student student) {
        String sender = student.group.isEmpty() ? student.name : student.group;
        // A group's number in Moodle is its own, and here some participant's too.
        int inMoodle = student.group.isEmpty() ? student.number : 1 + SYLLABLES.indexOf(student.group.substring(5));
        fileNumber++;
        return switch (layout) {
            case CANVAS ->
                "%s_%d_%d_Main.java"
                        .formatted(sender.replace(" ", "").toLowerCase(Locale.ROOT), 100 + student.number, fileNumber);
            case MOODLE, GERMAN_MOODLE -> sender + "_" + inMoodle + "_assignsubmission_file/Main.java";
            case BLACKBOARD ->
                "Lab_%s_attempt_2027-01-10-10-%02d-00_Main.java".formatted(student.id(), fileNumber - 9000);
            case CHAOXING -> student.id() + "-" + student.name + "/Main.java";
            case GITHUB ->
                "lab-" + (student.group.isEmpty() ? student.id() : sender.replace(' ', '-')) + "/src/Main.java";
        };
    }

    private void writeSheets() {
        if (layout == Layout.MOODLE) {
            term.sheet(
                    "moodle",
                    rows(
                            "Identifier,Full name,ID number,Status,Group,Grade,Maximum grade",
                            student ->
                                    worksheetRow(student, "Participant ", "No submission", "Submitted for grading")));
        } else if (layout == Layout.GERMAN_MOODLE) {
            term.sheet("roster", rows("id,name", student -> student.id() + "," + student.name));
            term.sheet(
                    "moodle",
                    rows(
                            "ID,Vollständiger Name,Matrikel,Status,Gruppe,Bewertung,Bestwertung",
                            student -> worksheetRow(student, "Teilnehmer/in", "Keine Abgabe", "Abgegeben")));
        } else {
            term.sheet(
                    "roster", rows("id,group", student -> student.id() + "," + (groupsAreNamed ? student.group : "")));
            term.sheet(
                    "canvas",
                    rows(
                            "Student,ID,SIS User ID,Section,Lab (7)",
                            student -> String.join(
                                    ",", student.name, "" + (100 + student.number), student.id(), "A", student.cell)));
        }
    }

    private static String worksheetRow(Student student, String participant, String nothing, String submitted) {
        return String.join(
                ",",
                participant + student.number,
                student.name,
                student.id(),
                student.earned == null ? nothing : submitted,
                student.group,
                student.cell,
                "100.00");
    }

    private String rows(String heading, Function<Student, String> row) {
        return students.stream().map(row).collect(joining("\n", heading + "\n", "\n"));
    }

    /** Returns the grades of the upload, in the order of the students. */
    List<String> uploaded() {
        return isMoodle()
                ? term.cells("moodle-upload.csv", layout == Layout.MOODLE ? "Grade" : "Bewertung")
                : term.cells("canvas-upload.csv", "Lab (7)");
    }
}
