package org.tilejudge.worker.gate;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.observe.SearchRecorder;
import org.tilejudge.worker.wire.CollectionCall;

/** What the judge has a submission call in an observed run. Each place in its code has a number, its site. */
public final class SearchHooks {

    private static final CollectionCall[] CALLS = CollectionCall.values();

    /** A shorter array is a board or a small table, and no frontier. */
    private static final int SHORTEST_QUEUE = 1000;

    private SearchHooks() {}

    /** A method of a collection has returned. The call is a {@link CollectionCall}, by its ordinal. */
    public static void called(
            @Nullable Object result, @Nullable Object receiver, @Nullable Object argument, int call, int site) {
        SearchRecorder recorder = SearchRecorder.current();
        if (recorder != null) {
            recorder.called(CALLS[call], site, receiver, argument, result);
        }
    }

    /** An element of an array has been stored. */
    public static void stored(Object array, int index, int site) {
        SearchRecorder recorder = Array.getLength(array) < SHORTEST_QUEUE ? null : SearchRecorder.current();
        if (recorder != null) {
            recorder.stored(site, array, index);
        }
    }

    /** An element of an array is about to be loaded. */
    public static void loading(@Nullable Object array, int index, int site) {
        SearchRecorder recorder = SearchRecorder.current();
        if (array != null && Array.getLength(array) >= SHORTEST_QUEUE && recorder != null) {
            recorder.loaded(site, array, index);
        }
    }

    /** A method returns a number. It was given these arguments, then its object if it has one, and its class. */
    public static void returned(double value, @Nullable Object[] given, int site) {
        SearchRecorder recorder = SearchRecorder.current();
        if (recorder != null) {
            recorder.returned(site, value, given);
        }
    }

    /** A recursive method starts. */
    public static void entered(@Nullable Object[] given, int site) {
        SearchRecorder recorder = SearchRecorder.current();
        if (recorder != null) {
            recorder.entered(site, given);
        }
    }

    /** A recursive method has gone round a loop that holds its recursive call. */
    public static void looped(int site) {
        SearchRecorder recorder = SearchRecorder.current();
        if (recorder != null) {
            recorder.looped(site);
        }
    }

    /** A recursive method returns. */
    public static void left(int site) {
        SearchRecorder recorder = SearchRecorder.current();
        if (recorder != null) {
            recorder.left(site);
        }
    }
}
