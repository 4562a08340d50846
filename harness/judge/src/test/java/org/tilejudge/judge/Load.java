package org.tilejudge.judge;

/** Keeps every core busy until it is closed. */
final class Load implements AutoCloseable {

    private volatile boolean closed;

    Load() {
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            new Thread(this::spin).start();
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private void spin() {
        while (!closed) {
            Thread.onSpinWait();
        }
    }
}
