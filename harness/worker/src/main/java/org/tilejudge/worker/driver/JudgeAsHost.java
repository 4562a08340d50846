package org.tilejudge.worker.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.tilejudge.kit.host.KitHost;
import org.tilejudge.message.Message;
import org.tilejudge.worker.gate.CallCounts;
import org.tilejudge.worker.steps.StepCounter;
import org.tilejudge.worker.steps.StepProfile;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;

/** Gives the kit what only the judge has: the seed, the clock, and the counts of calls and steps. */
final class JudgeAsHost extends KitHost {
    private final SubmissionCaller caller;
    private final long seed;

    JudgeAsHost(SubmissionCaller caller, long seed) {
        this.caller = caller;
        this.seed = seed;
    }

    @Override
    public long seed() {
        return seed;
    }

    /** The judge hears of the board first, since a run that passes a limit has no last word. */
    @Override
    public void onBoard(String board, Runnable check) {
        caller.observe(new Observation.OnBoard(board));
        check.run();
        caller.observe(new Observation.OnBoard(""));
    }

    @Override
    public <T> T uncharged(Supplier<T> work) {
        return caller.uncharged(work);
    }

    @Override
    public Map<String, Long> calls() {
        List<String> methods = caller.context().loader().tests().countedMethods();
        Map<String, Long> calls = new HashMap<>();
        for (int method = 0; method < methods.size(); method++) {
            calls.put(methods.get(method), CallCounts.of(method));
        }
        return calls;
    }

    @Override
    public long steps() {
        if (!StepProfile.isOn()) {
            caller.observe(new Observation.Tested(Observation.Tested.Outcome.NEEDS_STEPS, Message.NONE));
            caller.context().end(Ending.FINISHED);
            return super.steps();
        }
        StepCounter.pause();
        long steps = StepProfile.stepsSoFar();
        StepCounter.resume();
        return steps;
    }
}
