package org.tilejudge.exercise;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.board.UserBoards;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.Yaml;

/** The keys that several kinds of part have. */
record PartKeys(Yaml yaml) {

    /** Returns the goal that is given, or else the usual one of the size that is. */
    Optional<Board> goal() {
        Optional<Board> sized = yaml.value("size", PartKeys::usualGoal);
        return yaml.value("goal", text -> {
                    Board goal = text.strip().equalsIgnoreCase(Shape.SPIRAL)
                            ? sized.map(Shape::of).orElse(new Shape(3, 3)).spiralGoal()
                            : TestMaker.playable(UserBoards.parse(text));
                    if (sized.isPresent() && !Shape.of(goal).equals(Shape.of(sized.get()))) {
                        throw new InputException(
                                Message.of("exercise.goal-and-size", Shape.of(goal), Shape.of(sized.get())));
                    }
                    return goal;
                })
                .or(() -> sized);
    }

    static Board usualGoal(String size) {
        return TestMaker.playable(Shape.parse(size).goal());
    }

    @Nullable
    String className() {
        return yaml.value("class", RunKeys::className).orElse(null);
    }

    Limits limits(Limits usual) {
        return yaml.find("limits").map(own -> LimitKeys.read(own, usual)).orElse(usual);
    }

    /** Refuses any of these keys, which mean nothing for this kind of part. */
    void refuse(Message what, String... keys) {
        for (String key : keys) {
            if (yaml.find(key).isPresent()) {
                throw yaml.get(key).fault(Message.of("exercise.meaningless-key", what));
            }
        }
    }
}
