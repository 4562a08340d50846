package org.tilejudge.judge;

import static java.util.Objects.requireNonNullElse;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.tilejudge.formats.Format;
import org.tilejudge.worker.wire.WireWriter;

/**
 * All that a result depends on.
 *
 * @param entry the class to run, or {@code null} to have it found
 * @param efficiencyAgainst the reference whose steps each test's are held against, or {@code null} for no such score
 */
public record Job(
        Submission submission,
        Problem problem,
        Structure structure,
        @Nullable String entry,
        @Nullable String efficiencyAgainst) {

    /** Whether breaking the template's rules fails a submission. */
    public enum Structure {
        REQUIRED,
        ADVISORY
    }

    /** Returns the usual job, in which structure is required of a project made from the template. */
    public static Job of(Submission submission, Problem problem) {
        boolean fromTemplate = submission.origin() == Submission.Origin.TEMPLATE;
        return new Job(
                submission, problem, fromTemplate ? Structure.REQUIRED : Structure.ADVISORY, submission.entry(), null);
    }

    /** Returns this job with another policy. */
    public Job withStructure(Structure policy) {
        return new Job(submission, problem, policy, entry, efficiencyAgainst);
    }

    /** Returns this job with the class to run, by its full or simple name. */
    public Job withEntry(String className) {
        return new Job(submission, problem, structure, className, efficiencyAgainst);
    }

    /** Returns this job with its steps counted, and scored against those of a reference such as {@code bfs}. */
    public Job withEfficiencyAgainst(String reference) {
        return new Job(submission, problem, structure, entry, reference);
    }

    /** Tells whether steps are counted, for a score or for a limit. */
    public boolean counts() {
        return efficiencyAgainst != null || problem.limits().steps() != null;
    }

    /** Returns a SHA-256, in hexadecimal, that within one release differs when the result could. */
    public String digest() {
        WireWriter out = new WireWriter();
        out.constant(structure).text(requireNonNullElse(entry, "")).constant(submission.origin());
        out.list(
                submission.sources().entrySet(),
                (file, to) -> to.text(file.getKey()).text(file.getValue()));
        out.files(submission.files()).text(requireNonNullElse(efficiencyAgainst, ""));
        Format format = problem.format();
        out.constant(format.layout())
                .constant(format.notation())
                .text(format.unreachable())
                .board(format.goal());
        out.constant(problem.wants()).text(problem.limits().toString());
        out.list(
                problem.tests(),
                (test, to) -> to.text(test.name()).text(test.input()).number(Double.doubleToLongBits(test.weight())));
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(out.toByteArray()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
