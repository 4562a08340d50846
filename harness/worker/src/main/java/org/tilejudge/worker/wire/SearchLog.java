package org.tilejudge.worker.wire;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run did with boards, in order and uninterpreted.
 *
 * @param complete whether the events go on to the end of the run
 */
public record SearchLog(List<Channel> channels, List<Event> events, boolean complete) {

    /** The most events that a log holds. */
    public static final int MOST_EVENTS = 300_000;

    /** The site of what no one instruction does: a listener's calls, and the numbers in a node's fields. */
    public static final int NO_SITE = -1;

    /** What happens on a channel. */
    public enum Kind {
        PUT,
        TAKE,
        LOOK,
        /** A collection is asked whether it has a board. Only the tally tells of it. */
        ASK,
        /** All of a collection is gone through. Only the tally tells of it. */
        SCAN,
        CLEAR,
        /** The event's board was in the collection, and its array has come back with other tiles. */
        CHANGE,
        /** A recursive method is called. */
        CALL,
        /** The last call went through its moves, and made no further call. */
        DEAD_END,
        /** A method returns a number for a board, or a node has one in a field. */
        NUMBER,
        ROUND,
        GENERATED,
        EXPANDED,
        PRUNED
    }

    /**
     * One kind of event at one instruction.
     *
     * @param site the instruction, by the number that the judge gave it
     * @param path stands for the fields that lead from an object to its board or its number
     * @param isWhole whether every event is in the log, which leaves out those that can't be a search's
     */
    public record Channel(Kind kind, int site, int path, boolean isWhole, Tally tally) {}

    /**
     * A channel's sums over the whole run, which go on when the log is full.
     *
     * @param idle takes and calls that were no expansion, or questions whose board was there
     * @param childless takes after which nothing was put into a queue or a list
     * @param scanned the elements that were gone through
     * @param collection the last that was used
     * @param size that collection's, when it was last asked
     */
    public record Tally(long count, long idle, long childless, long scanned, int collection, int size) {}

    /**
     * One event.
     *
     * @param channel an index among the channels
     * @param board as {@link PackedBoards} has it
     * @param node the same for the same object
     * @param collection the same for the same collection
     * @param number the value of a number, the depth of a call or of a listener's node, or a round's limit
     */
    public record Event(int channel, long board, int node, int collection, double number) {}

    /** Returns an event's channel. */
    public Channel channelOf(Event event) {
        return channels.get(event.channel());
    }

    static SearchLog read(WireReader in) throws IOException {
        List<Channel> channels = in.list(each -> new Channel(
                each.constant(Kind.values()),
                each.integer(),
                each.integer(),
                each.integer() != 0,
                new Tally(each.number(), each.number(), each.number(), each.number(), each.integer(), each.integer())));
        List<Event> events = new ArrayList<>();
        for (int left = in.atMost(MOST_EVENTS); left > 0; left--) {
            events.add(new Event(
                    in.atMost(channels.size() - 1),
                    in.number(),
                    in.integer(),
                    in.integer(),
                    Double.longBitsToDouble(in.number())));
        }
        return new SearchLog(channels, events, in.integer() != 0);
    }

    void write(WireWriter out) {
        out.list(channels, (channel, to) -> {
            Tally tally = channel.tally();
            to.constant(channel.kind())
                    .integer(channel.site())
                    .integer(channel.path())
                    .integer(channel.isWhole() ? 1 : 0);
            to.number(tally.count())
                    .number(tally.idle())
                    .number(tally.childless())
                    .number(tally.scanned());
            to.integer(tally.collection()).integer(tally.size());
        });
        out.list(
                events,
                (event, to) -> to.integer(event.channel())
                        .number(event.board())
                        .integer(event.node())
                        .integer(event.collection())
                        .number(Double.doubleToLongBits(event.number())));
        out.integer(complete ? 1 : 0);
    }
}
