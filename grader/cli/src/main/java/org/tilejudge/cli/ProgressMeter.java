package org.tilejudge.cli;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.tilejudge.message.Message;
import org.tilejudge.support.Progress;

/** Progress and an estimate on stderr: a moving bar for a person, and a line now and then for a log. */
final class ProgressMeter implements Progress, AutoCloseable {

    private static final int WIDTH = 79;
    private static final int REDRAW_MILLIS = 250;
    private static final Duration LOG_EVERY = Duration.ofSeconds(10);

    private final Terminal terminal;
    private final ProgressBar bar;
    private long lastLogged = System.nanoTime();

    ProgressMeter(Terminal terminal, Message units, long count) {
        this.terminal = terminal;
        this.bar = new ProgressBarBuilder()
                .setTaskName(units.in(terminal.language()))
                .setInitialMax(count)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    @Override
    public void advance(int count) {
        bar.stepBy(count);
    }

    @Override
    public void close() {
        bar.close();
        if (terminal.interactive()) {
            draw(" ".repeat(WIDTH));
        }
    }

    private synchronized void draw(String line) {
        if (terminal.interactive()) {
            terminal.err().print(line + "\r");
        } else if (System.nanoTime() - lastLogged > LOG_EVERY.toNanos()) {
            lastLogged = System.nanoTime();
            terminal.err().println(line);
        }
        terminal.err().flush();
    }
}
