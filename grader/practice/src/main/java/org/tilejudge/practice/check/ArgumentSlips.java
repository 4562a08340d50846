package org.tilejudge.practice.check;

import java.util.List;
import java.util.Optional;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Signature;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.puzzle.Parity;

/** Finds the slips in the use of a limit or a width, which only a drill gives as arguments, by varying those. */
record ArgumentSlips(DrillCheck check, List<TestCall> light) {

    /** Fewer failures than these may fall on one kind of board by chance. */
    private static final int ENOUGH = 3;

    /** Returns what accounts for the failure of a call. */
    Optional<Message> behind(TestCall failed) {
        return limit(failed).or(() -> shape(failed));
    }

    private Optional<Message> limit(TestCall failed) {
        if (failed.limit().isEmpty() || !light.contains(failed)) {
            return Optional.empty();
        }
        if (isRightWithLimitsChangedBy(1)) {
            return Optional.of(Message.of("practice.slip.limit-early"));
        }
        return Optional.of(Message.of("practice.slip.limit-late"))
                .filter(any -> failed.limit().orElseThrow() > 0 && isRightWithLimitsChangedBy(-1));
    }

    private boolean isRightWithLimitsChangedBy(int change) {
        return check.firstFailure(light.stream()
                        .filter(call -> call.limit().orElseThrow() + change >= 0)
                        .map(call -> call.withLimit(call.limit().orElseThrow() + change))
                        .toList())
                .isEmpty();
    }

    private Optional<Message> shape(TestCall failed) {
        List<TestCall> square = light.stream().filter(ArgumentSlips::isSquare).toList();
        // In the search drills, only boards that aren't square have no path.
        List<TestCall> others = light.stream()
                .filter(call -> !isSquare(call))
                .filter(call -> call.signature() == Signature.SOLVABLE
                        || call.puzzle().stream().allMatch(puzzle -> Parity.reachable(puzzle.start(), puzzle.goal())))
                .toList();
        return !isSquare(failed)
                        && failsOften(others)
                        && check.firstFailure(square).isEmpty()
                ? Optional.of(Message.of("practice.slip.square", square.size()))
                : Optional.empty();
    }

    /** Tells whether several fail, and by nothing so slight as a path that is too long. */
    private boolean failsOften(List<TestCall> calls) {
        List<TestCall> left = calls;
        for (int failures = 0; failures < ENOUGH; failures++) {
            Optional<CheckFailure> failure = check.firstFailure(left);
            if (failure.isEmpty()
                    || failure.get().call() == null
                    || failure.get().isCostly()
                    || failure.get().isOnlyTooLong()) {
                return false;
            }
            left = left.subList(left.indexOf(failure.get().call()) + 1, left.size());
        }
        return true;
    }

    private static boolean isSquare(TestCall call) {
        return call.boards().values().stream().allMatch(board -> board.rows() == board.columns());
    }
}
