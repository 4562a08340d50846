package org.tilejudge.course.feedback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.tilejudge.course.Person;
import org.tilejudge.course.feedback.Delivery.Addressee;
import org.tilejudge.course.grading.GradedWork;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.message.Language;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipWriter;

/** Gathers the pages of settled grades, from any thread. They wait on disk until it is known who may get which. */
public final class FeedbackZip {
    /** Its name in the report folder. */
    public static final String FILE = "feedback.zip";

    private final ReportFolder out;
    private final Language language;
    private final Map<Person, Recipient> recipients = new ConcurrentHashMap<>();
    private final Map<Page, Path> drafts = new ConcurrentHashMap<>();

    private record Page(Person student, Addressee addressee) {}

    private record Packed(Path draft, Delivery.Packing packing) {}

    /** Starts one for a pass over a class. */
    public FeedbackZip(ReportFolder out, Language language) {
        this.out = out;
        this.language = language;
    }

    /**
     * Takes a student's page.
     *
     * @param pages makes a page of the same work, for when it must be headed by the name of their group
     */
    public void add(GradedWork work, String page, Function<Feedback, String> pages) {
        Recipient recipient = Recipient.of(work);
        Person student = recipient.student();
        recipients.put(student, recipient);
        if (recipient.isSettled()) {
            drafts.put(new Page(student, Addressee.STUDENT), out.setAside(page));
            if (recipient.isInAGroup() && recipient.cameThroughASystem()) {
                drafts.put(new Page(student, Addressee.GROUP), out.setAside(pages.apply(ofGroup(work.feedback()))));
            }
        }
    }

    /** Publishes the zip, and returns those of these students whom it doesn't reach. */
    public List<LeftOut> write(List<Person> students) {
        List<Recipient> all =
                students.stream().map(recipients::get).filter(Objects::nonNull).toList();
        // Only an appeal in a new folder leaves no last run, and it grades nobody but those who appeal.
        Deliveries deliveries = new Deliveries(
                all,
                LastRun.read(out.file("")).isPresent() ? Deliveries.Scope.WHOLE_CLASS : Deliveries.Scope.SOME_STUDENTS);
        Map<String, Packed> files = new TreeMap<>();
        List<LeftOut> leftOut = new ArrayList<>();
        for (Recipient recipient : all) {
            Delivery delivery = deliveries.to(recipient);
            if (delivery instanceof Delivery.Named named) {
                Path draft = requireNonNull(drafts.get(new Page(recipient.student(), named.addressee())));
                files.putIfAbsent(named.file(), new Packed(draft, named.packing()));
            } else if (delivery instanceof Delivery.Refused refused) {
                leftOut.add(new LeftOut(recipient.student(), refused.reason()));
            }
        }
        out.publish(FILE, bytes -> write(files, bytes));
        drafts.values().forEach(UserFiles::discard);
        return List.copyOf(leftOut);
    }

    private void write(Map<String, Packed> files, OutputStream bytes) throws IOException {
        ZipWriter zip = ZipWriter.undated(bytes);
        for (Map.Entry<String, Packed> file : files.entrySet()) {
            zip.add(file.getKey(), content(file.getValue()));
        }
        zip.finish();
    }

    private byte[] content(Packed packed) throws IOException {
        byte[] page = Files.readAllBytes(packed.draft);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (packed.packing == Delivery.Packing.ZIP) {
            ZipWriter.undated(bytes).add("feedback.html", page).finish();
            return bytes.toByteArray();
        }
        if (packed.packing == Delivery.Packing.PAGE_TO_RENAME) {
            bytes.write(("<!-- " + language.text("course.feedback.rename") + " -->\n").getBytes(UTF_8));
        }
        bytes.write(page);
        return bytes.toByteArray();
    }

    private static Feedback ofGroup(Feedback feedback) {
        Grade own = feedback.grade();
        Grade shared = new Grade(
                Person.of(own.student().group(), ""),
                own.status(),
                own.points(),
                own.verdict(),
                own.message(),
                own.marks(),
                own.adjustments(),
                own.receipt(),
                own.override());
        return new Feedback(
                shared, feedback.runs(), feedback.findings(), feedback.diagnoses(), feedback.comments(), List.of());
    }
}
