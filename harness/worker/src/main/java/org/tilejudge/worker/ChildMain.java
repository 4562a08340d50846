package org.tilejudge.worker;

import java.io.IOException;
import org.tilejudge.worker.compiler.CompileLoop;

/** The main class of the children's jar. Only a jar's main class gets the exports that its manifest asks for. */
public final class ChildMain {

    /** The argument that starts a worker. */
    public static final String WORKER = "worker";

    /** The argument that starts a worker that counts steps, on a JDK that has been patched for it. */
    public static final String COUNTER = "counter";

    /** The argument that starts a worker that has JUnit ready. */
    public static final String TESTER = "tester";

    /** The argument that starts a compiler. */
    public static final String COMPILER = "compiler";

    /** After any but the counter's: warm up and exit, which is how a class data archive is made. */
    public static final String TRAIN = "train";

    /** The system property with a worker's memory limit, in bytes. */
    public static final String MEMORY_LIMIT = "tilejudge.memory";

    /** The system property with the bytes that a run may keep, in a worker whose heap is too small for the limit. */
    public static final String MOST_KEPT = "tilejudge.kept";

    private ChildMain() {}

    /** Runs as the child that the arguments name. */
    public static void main(String[] args) throws IOException, InterruptedException {
        switch (String.join(" ", args)) {
            case WORKER -> WorkerLoop.serve();
            case WORKER + " " + TRAIN -> WorkerLoop.train();
            case TESTER -> WorkerLoop.test();
            case TESTER + " " + TRAIN -> WorkerLoop.trainTester();
            case COUNTER -> WorkerLoop.count();
            case COMPILER -> CompileLoop.serve();
            case COMPILER + " " + TRAIN -> CompileLoop.train();
            default -> throw new IllegalArgumentException("only a judge starts this jar");
        }
    }
}
