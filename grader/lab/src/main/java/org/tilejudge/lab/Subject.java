package org.tilejudge.lab;

import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.internal.check.Allowance;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.Setting;

/** A solver or heuristic that is ready to run. */
public final class Subject {

    private final String name;
    private final Engine engine;
    private final Program program;
    private final Limits limits;
    private final Setting setting;

    Subject(String name, Engine engine, Program program, Limits limits, Setting setting) {
        this.name = name;
        this.engine = engine;
        this.program = program;
        this.limits = limits;
        this.setting = setting;
    }

    /** Returns what to call it in a report. */
    public String name() {
        return name;
    }

    /** Returns the isolation that it runs under. */
    public Isolation isolation() {
        return setting.isolation();
    }

    /** Returns what a reader of its results should be told. */
    public List<String> notes() {
        return setting.notes();
    }

    Runner open(Board goal) {
        return new Runner(engine.open(program, limits.memory()), new Allowance(limits), goal);
    }
}
