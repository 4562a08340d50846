package org.tilejudge.exercise;

import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.judge.Job;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

/**
 * The rules that hold for a submission in every part of an assignment or a contest.
 *
 * @param starter the sources that every student was given, by path
 */
public record SubmissionRules(
        StructurePolicy structure, Job.Tables tables, ExampleRule examples, Map<String, String> starter) {

    /** Where there is only a problem, as under {@code judge}. */
    public static final SubmissionRules USUAL =
            new SubmissionRules(new StructurePolicy.OfTheTemplate(), Job.Tables.ALLOWED, ExampleRule.SHOWN, Map.of());

    /** For our own references, and for probes. */
    public static final SubmissionRules NONE =
            new SubmissionRules(new StructurePolicy.Advisory(), Job.Tables.ALLOWED, ExampleRule.SHOWN, Map.of());

    /** Reads the keys {@code structure}, {@code tables} and {@code examples} of a file. */
    public static SubmissionRules read(Yaml file, StructurePolicy usual) {
        return new SubmissionRules(
                file.value("structure", StructurePolicy::parse).orElse(usual),
                file.choice("tables", Job.Tables.REFUSED),
                file.choice(ExampleRule.KEY, ExampleRule.SHOWN),
                Map.of());
    }

    /** Returns the keys that {@link #read} reads. */
    public Map<String, Object> keys() {
        Map<String, Object> keys = new TreeMap<>(Map.of("structure", structure.word(), "tables", Texts.word(tables)));
        // The default is left out, so that older releases can still read the file.
        if (examples != ExampleRule.SHOWN) {
            keys.put(ExampleRule.KEY, Texts.word(examples));
        }
        return keys;
    }

    /** Returns these rules with another policy on structure. */
    public SubmissionRules with(StructurePolicy other) {
        return new SubmissionRules(other, tables, examples, starter);
    }

    /** Returns these rules with another on examples. */
    public SubmissionRules with(ExampleRule other) {
        return new SubmissionRules(structure, tables, other, starter);
    }

    /** Returns these rules for students who were given these sources. */
    public SubmissionRules withStarter(Map<String, String> given) {
        return new SubmissionRules(structure, tables, examples, given);
    }
}
