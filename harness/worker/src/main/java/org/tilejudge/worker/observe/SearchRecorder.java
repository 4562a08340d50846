package org.tilejudge.worker.observe;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.SearchListener;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.wire.CollectionCall;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.SearchLog;
import org.tilejudge.worker.wire.Task;

/** Records one run. Any thread may call it, but a search that several threads make at once is not logged. */
public final class SearchRecorder {

    /** A place that has had no board in this many calls is about something else. */
    private static final int MOST_CALLS_WITHOUT_A_BOARD = 2000;

    /** A program may hand its search to another thread, and take the answer back. */
    private static final int MOST_HANDOVERS = 2;

    private static volatile @Nullable SearchRecorder current;

    private final Task.Observe task;
    private final OpenLog log;
    private final CollectionObserver collections;
    private final ArrayObserver arrays;
    private final RecursionObserver recursion;
    private final NumberObserver numbers;
    private int[] callsWithoutABoard = new int[0];
    private @Nullable Thread searcher;
    private int handovers;
    private boolean busy;
    private volatile boolean muddled;
    private int sizeAtLastTick;
    private int sizeSent;

    private SearchRecorder(Task.Observe task) {
        this.task = task;
        log = new OpenLog(task.extent());
        BoardFinder finder = new BoardFinder(task.goal());
        numbers = new NumberObserver(log, finder);
        collections = new CollectionObserver(log, finder, numbers, task.goal());
        arrays = new ArrayObserver(collections);
        recursion = new RecursionObserver(log, finder, numbers);
    }

    /** Starts the recorder that a task asks for, or none. */
    public static @Nullable SearchRecorder open(Task task) {
        current = task instanceof Task.Observe observed ? new SearchRecorder(observed) : null;
        return current;
    }

    /** Lets go of the submission's objects. */
    public static void close() {
        current = null;
    }

    /** Returns the recorder of the run that goes on, if that is observed. */
    public static @Nullable SearchRecorder current() {
        return current;
    }

    /** Returns a listener that writes to the log. */
    public SearchListener listener() {
        return new ListenerObserver(log, task.goal(), this);
    }

    /** Takes a call on a collection that has returned. */
    public void called(
            CollectionCall call,
            int site,
            @Nullable Object receiver,
            @Nullable Object argument,
            @Nullable Object result) {
        record(site, () -> collections.called(call, site, receiver, argument, result));
    }

    /** Takes a store into a long array. */
    public void stored(int site, Object array, int index) {
        record(site, () -> arrays.stored(site, array, index));
    }

    /** Takes a load from a long array. */
    public void loaded(int site, Object array, int index) {
        record(site, () -> arrays.loaded(site, array, index));
    }

    /** Takes a number that a method returns. */
    public void returned(int site, double value, @Nullable Object[] given) {
        if (!log.isFull()) {
            record(site, () -> numbers.returned(site, value, given));
        }
    }

    /** Takes the start of a recursive method. */
    public void entered(int site, @Nullable Object[] given) {
        record(site, () -> recursion.entered(site, given));
    }

    /** Takes a turn of a loop in which a recursive method calls itself. */
    public synchronized void looped(int site) {
        if (!busy) {
            recursion.looped(site);
        }
    }

    /** Takes the end of a recursive method. */
    public synchronized void left(int site) {
        if (!busy) {
            recursion.left(site);
        }
    }

    /** Returns the log, for the supervisor. */
    public Observation.Searched soFar() {
        sizeSent = log.size();
        return new Observation.Searched(muddled ? new SearchLog(List.of(), List.of(), false) : log.asItStands());
    }

    /** Tells the supervisor that the log has stopped growing. If the heap then runs out, no later copy is sent. */
    public boolean hasPaused() {
        int before = sizeAtLastTick;
        sizeAtLastTick = log.size();
        return sizeAtLastTick == before && before > 2 * sizeSent;
    }

    /** Runs an observer, which tells whether it saw a board. */
    void record(int site, BooleanSupplier observer) {
        synchronized (this) {
            // A list of the submission's own has hooks too, and those are reached when it is read.
            if (busy || muddled || isAboutSomethingElse(site)) {
                return;
            }
            busy = true;
            try {
                observe(site, observer);
            } finally {
                busy = false;
            }
        }
        if (log.isFull() && task.extent() != Task.Observe.Extent.WHOLE) {
            throw RunContext.current().unwind(Ending.FINISHED);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void observe(int site, BooleanSupplier observer) {
        boolean isHandedOver = searcher != null && searcher != Thread.currentThread();
        boolean interrupts = isHandedOver && recursion.isUnderWay();
        boolean sawABoard;
        try {
            sawABoard = observer.getAsBoolean();
        } catch (RuntimeException ofItsOwnList) {
            sawABoard = false;
        }
        if (site != SearchLog.NO_SITE) {
            callsWithoutABoard[site] = sawABoard ? 0 : callsWithoutABoard[site] + 1;
        }
        if (sawABoard) {
            searcher = Thread.currentThread();
            muddled = interrupts || (isHandedOver && ++handovers > MOST_HANDOVERS);
        }
    }

    private boolean isAboutSomethingElse(int site) {
        if (site >= callsWithoutABoard.length) {
            callsWithoutABoard = Arrays.copyOf(callsWithoutABoard, 2 * site + 1);
        }
        return site != SearchLog.NO_SITE && callsWithoutABoard[site] > MOST_CALLS_WITHOUT_A_BOARD;
    }
}
