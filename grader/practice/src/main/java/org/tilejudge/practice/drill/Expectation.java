package org.tilejudge.practice.drill;

import java.util.List;
import org.tilejudge.message.Message;

/** What makes an answer right. Answers are text, as the driver writes them: {@code 5}, {@code [1,0]}, {@code "ul"}. */
public sealed interface Expectation permits Expectation.Exactly, AllNeighbours, ValidPath {

    /** Says what is wanted. */
    Message wanted();

    /** Tells whether an answer is right. */
    boolean accepts(String answer);

    /** Says what is the matter with a wrong answer, where that isn't plain from what is wanted. */
    default List<Message> explain(String answer) {
        return List.of();
    }

    /** There is one right answer. */
    record Exactly(String value) implements Expectation {

        static Exactly of(Object value) {
            return new Exactly(value instanceof int[] array ? TestCall.array(array) : value.toString());
        }

        @Override
        public Message wanted() {
            return Message.verbatim(value);
        }

        @Override
        public boolean accepts(String answer) {
            return value.equals(answer);
        }
    }
}
