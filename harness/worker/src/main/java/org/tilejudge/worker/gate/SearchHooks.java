package org.tilejudge.worker.gate;

import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.observe.SearchRecorder;
import org.tilejudge.worker.wire.CollectionCall;

/** What the judge has a submission call in an observed run. Each place in its code has a number, its site. */
public final class SearchHooks {

    private static final CollectionCall[] CALLS = CollectionCall.values();

    private SearchHooks() {}

    /** A method of a collection has returned. The call is a {@link CollectionCall}, by its ordinal. */
    public static void called(
            @Nullable Object result, @Nullable Object receiver, @Nullable Object argument, int call, int site) {
        SearchRecorder recorder = SearchRecorder.current();
        if (recorder != null) {
            recorder.called(CALLS[call], site, receiver, argument, result);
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
