package org.tilejudge.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.ProjectClasses;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Turns the operands of {@code compare} into its rows: a reference, a program, or each solver of a project. */
final class ComparedSolvers {
    static final Option SOLVER = Flags.repeatable("solver", "CLASS", Message.of("lab.option.solver"));

    private final BatchJudge lab;
    private final Board goal;
    private final boolean isGoalBinding;
    private final Call call;
    private final List<String> classes;
    private final Map<String, InputException> notFound = new LinkedHashMap<>();
    private final Set<String> found = new HashSet<>();
    private final List<Submission> projects = new ArrayList<>();
    private final List<Owned> solvers = new ArrayList<>();
    private final List<Message> leftOut = new ArrayList<>();

    private record Owned(Submission owner, BatchProgram program) {}

    /** Prepares them all. A class that is named must be in one of the submissions, and each must have one. */
    ComparedSolvers(BatchJudge lab, List<Submission> submissions, Board goal, Call call) {
        this.lab = lab;
        this.goal = goal;
        this.isGoalBinding = call.has(Flags.GOAL);
        this.call = call;
        this.classes = call.values(SOLVER, Function.identity());
        for (Submission submission : submissions) {
            // In "p --solver A p --solver B", the second p asks for nothing more.
            if (classes.size() < 2 || !projects.contains(submission)) {
                programsOf(submission).forEach(program -> solvers.add(new Owned(submission, program)));
            }
            if (submission.origin() != Submission.Origin.REFERENCE && !projects.contains(submission)) {
                projects.add(submission);
            }
        }
        notFound.keySet().removeAll(found);
        if (!notFound.isEmpty()) {
            throw notFound.values().iterator().next();
        }
    }

    List<BatchProgram> solvers() {
        return toldApart(solvers);
    }

    /** Prepares the projects' heuristics. */
    List<BatchProgram> heuristics() {
        List<Owned> heuristics = new ArrayList<>();
        for (Submission project : projects) {
            kept(lab.heuristics(project)).forEach(program -> heuristics.add(new Owned(project, program)));
        }
        return toldApart(heuristics);
    }

    /** Says which of the classes that have been prepared can't be run. */
    List<Message> leftOut() {
        return leftOut.stream().distinct().toList();
    }

    private List<BatchProgram> programsOf(Submission submission) {
        if (submission.entry() == null && !classes.isEmpty()) {
            return chosen(submission);
        }
        if (submission.entry() != null || call.has(RunFlag.RUN)) {
            return List.of(RunFlag.solver(lab, submission, null, goal, isGoalBinding, call));
        }
        return named(submission, kept(lab.solvers(submission)));
    }

    private List<BatchProgram> chosen(Submission submission) {
        List<BatchProgram> programs = new ArrayList<>();
        List<InputException> missing = new ArrayList<>();
        for (String name : classes) {
            try {
                BatchProgram program = RunFlag.solver(lab, submission, name, goal, isGoalBinding, call);
                programs.add(program.named(program.simpleClassName()));
                found.add(name);
            } catch (InputException refusal) {
                if (!Reasons.isMissingClass(refusal)) {
                    throw refusal;
                }
                missing.add(refusal);
                notFound.putIfAbsent(name, refusal);
            }
        }
        if (programs.isEmpty()) {
            throw missing.get(0);
        }
        return named(submission, programs);
    }

    private List<BatchProgram> kept(ProjectClasses classesOfOne) {
        leftOut.addAll(classesOfOne.leftOut());
        return classesOfOne.programs();
    }

    /** A source file with one solver goes by the name that was typed. */
    private static List<BatchProgram> named(Submission submission, List<BatchProgram> programs) {
        return programs.size() == 1 && submission.name().endsWith(".java")
                ? List.of(programs.get(0).named(submission.name()))
                : programs;
    }

    /** Classes of one name get their packages, or else the names of their projects. */
    private static List<BatchProgram> toldApart(List<Owned> all) {
        return all.stream()
                .map(each -> each.program().named(distinctName(each, all)))
                .toList();
    }

    private static String distinctName(Owned one, List<Owned> all) {
        String name = one.program().name();
        List<Owned> namesakes = all.stream()
                .filter(other -> other.program().name().equals(name))
                .toList();
        boolean needsPackage = namesakes.stream()
                .anyMatch(other -> other.owner().equals(one.owner())
                        && !other.program().className().equals(one.program().className()));
        boolean needsProject = namesakes.stream()
                .anyMatch(other -> !other.owner().name().equals(one.owner().name()));
        return (needsProject ? one.owner().name() + "/" : "")
                + (needsPackage ? one.program().className() : name);
    }
}
