package org.tilejudge.exercise;

import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.judge.Job;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/** The rules that hold for a submission in every part of an assignment or a contest. */
public record SubmissionRules(StructurePolicy structure, Job.Tables tables) {

    /** Where there is only a problem, as under {@code judge}. */
    public static final SubmissionRules USUAL =
            new SubmissionRules(new StructurePolicy.OfTheTemplate(), Job.Tables.ALLOWED);

    /** For our own references, and for probes. */
    public static final SubmissionRules NONE = new SubmissionRules(new StructurePolicy.Advisory(), Job.Tables.ALLOWED);

    /** Reads the keys {@code structure} and {@code tables} of a file. */
    public static SubmissionRules read(Yaml file, StructurePolicy usual) {
        return new SubmissionRules(
                file.value("structure", StructurePolicy::parse).orElse(usual),
                file.choice("tables", Job.Tables.REFUSED));
    }

    /** Returns the keys that {@link #read} reads. */
    public Map<String, Object> keys() {
        return new TreeMap<>(Map.of("structure", structure.word(), "tables", Texts.word(tables)));
    }

    /** Returns these rules with another policy on structure. */
    public SubmissionRules with(StructurePolicy other) {
        return new SubmissionRules(other, tables);
    }
}
