package org.tilejudge.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.support.Digests;
import org.tilejudge.worker.wire.WireWriter;

/**
 * All that a result depends on.
 *
 * @param entry the class to run, or {@code null} to have it found
 * @param efficiencyAgainst the reference whose steps each test's are held against, or {@code null} for no such score
 * @param starter the sources that the instructor gave out, by path, which break none of the template's rules
 */
public record Job(
        Submission submission,
        Problem problem,
        Structure structure,
        Tables tables,
        @Nullable String entry,
        @Nullable String efficiencyAgainst,
        Map<String, String> starter,
        Purpose purpose) {

    /** Copies the starter, in the order of its paths. */
    public Job {
        starter = Collections.unmodifiableMap(new TreeMap<>(starter));
    }

    /** Takes no starter. */
    public Job(
            Submission submission,
            Problem problem,
            Structure structure,
            Tables tables,
            @Nullable String entry,
            @Nullable String efficiencyAgainst) {
        this(submission, problem, structure, tables, entry, efficiencyAgainst, Map.of(), Purpose.VERDICT);
    }

    /** What the runs are for. */
    public enum Purpose {
        VERDICT,
        /**
         * A test of one board gets its {@link TestResult#search}. Its run is slower and may be cut short, so only that
         * counts.
         */
        OBSERVATION,
        /** The same, but only as far as it takes to tell the kind of search. */
        SURVEY,
        /** As {@link #VERDICT}, but a problem's listed tests stop at the first that fails, and the score is then 0. */
        PASS_OR_FAIL,
        /**
         * No mark hangs on it: listed tests stop at the first that runs out of time, and none is run again for that.
         */
        PROBE
    }

    /** Whether breaking the template's rules fails a submission. */
    public enum Structure {
        REQUIRED,
        ADVISORY
    }

    /** Whether a submission may bring answers that were worked out beforehand. */
    public enum Tables {
        ALLOWED,
        /** Large constants or resources make the verdict TV, whatever the policy on structure. */
        REFUSED
    }

    /** Returns the usual job, in which structure is required of a project made from the template. */
    public static Job of(Submission submission, Problem problem) {
        boolean fromTemplate = submission.origin() == Submission.Origin.TEMPLATE;
        Structure structure = fromTemplate ? Structure.REQUIRED : Structure.ADVISORY;
        return new Job(submission, problem, structure, Tables.ALLOWED, submission.entry(), null);
    }

    /** Returns this job with another policy. */
    public Job withStructure(Structure policy) {
        return new Job(submission, problem, policy, tables, entry, efficiencyAgainst, starter, purpose);
    }

    /** Returns this job with another policy. */
    public Job withTables(Tables policy) {
        return new Job(submission, problem, structure, policy, entry, efficiencyAgainst, starter, purpose);
    }

    /** Returns this job with the class to run, by its full or simple name. */
    public Job withEntry(String className) {
        return new Job(submission, problem, structure, tables, className, efficiencyAgainst, starter, purpose);
    }

    /** Returns this job with its steps counted, and scored against those of a reference such as {@code bfs}. */
    public Job withEfficiencyAgainst(String reference) {
        return new Job(submission, problem, structure, tables, entry, reference, starter, purpose);
    }

    /** Returns this job with another purpose. */
    public Job withPurpose(Purpose other) {
        return new Job(submission, problem, structure, tables, entry, efficiencyAgainst, starter, other);
    }

    /** Tells whether steps are counted, for a score or for a limit. */
    public boolean counts() {
        return efficiencyAgainst != null || problem.limits().steps() != null;
    }

    /** Returns a SHA-256, in hexadecimal, that within one release differs when the result could. */
    public String digest() {
        WireWriter out = new WireWriter();
        out.constant(purpose).constant(structure).constant(tables).text(requireNonNullElse(entry, ""));
        out.constant(submission.origin()).text(submission.digest()).text(requireNonNullElse(efficiencyAgainst, ""));
        starter.forEach((path, source) -> out.text(path).text(source));
        return Digests.of(out.text(problem.digest()).toByteArray());
    }
}
