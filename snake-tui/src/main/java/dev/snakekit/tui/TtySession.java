package dev.snakekit.tui;

import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.TextView;
import java.io.IOException;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** One run in a real terminal. The caller's thread draws and sleeps until a tick is due; a second waits for keys. */
final class TtySession {
    private enum Notice {
        RESIZED,
        SUSPEND,
        CONTINUED
    }

    private final Tty tty;
    private final Arcade arcade;
    private final TextView view;
    private final Strokes strokes;
    private final AnsiGrid grid = new AnsiGrid();

    /** Key strokes and notices. */
    private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();

    private final Semaphore resumed = new Semaphore(0);

    TtySession(Tty tty, Arcade arcade, Display display) {
        this.tty = tty;
        this.arcade = arcade;
        this.view = new TextView(arcade, display);
        this.strokes = new Strokes(arcade, view);
    }

    void play() {
        Thread reader = new Thread(this::read, "snake-terminal-keys");
        try {
            fit();
            draw();

            reader.setDaemon(true);
            reader.start();
            try (Signal resized = new Signal("WINCH", () -> events.add(Notice.RESIZED));
                    Signal continued = new Signal("CONT", () -> events.add(Notice.CONTINUED))) {
                // The terminal may have changed size before there was anything to hear of it.
                if (tty.measure()) {
                    events.add(Notice.RESIZED);
                }
                loop();
            }
        } catch (IOException closed) {
            arcade.input(System.nanoTime(), Input.Signal.QUIT);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            reader.interrupt();
        }
    }

    private void loop() throws IOException, InterruptedException {
        while (!arcade.isFinished()) {
            OptionalLong wake = arcade.nextWake();
            Object event = wake.isEmpty()
                    ? events.take()
                    : events.poll(wake.getAsLong() - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (event != null) {
                handle(event);
            }
            if (!arcade.isFinished()) {
                draw();
            }
        }
    }

    private void handle(Object event) throws IOException {
        if (event instanceof KeyStroke stroke) {
            strokes.handle(System.nanoTime(), stroke);
            return;
        }
        if (event != Notice.RESIZED) {
            arcade.input(System.nanoTime(), Input.Signal.FOCUS_LOST);
            if (event == Notice.SUSPEND && !tty.suspend()) {
                arcade.input(System.nanoTime(), Input.Signal.QUIT);
                return;
            }
            tty.take();
            if (event == Notice.SUSPEND) {
                resumed.release();
            }
        }
        // Dragging a window's corner gives many signals, and only the last size matters.
        events.removeIf(Notice.RESIZED::equals);
        tty.measure();
        fit();
    }

    private void fit() {
        view.resize(tty.size().getColumns(), tty.size().getRows());
        grid.reset(tty.size().getColumns());
    }

    private void draw() throws IOException {
        view.draw(System.nanoTime(), grid);
        tty.write(grid.drain());
    }

    private void read() {
        InputDecoder decoder = Reports.decoder(tty.keys());
        try {
            for (KeyStroke stroke = decoder.getNextCharacter(true);
                    stroke.getKeyType() != KeyType.EOF;
                    stroke = decoder.getNextCharacter(true)) {
                if (Strokes.isControl(stroke, 'z')) {
                    events.add(Notice.SUSPEND);
                    // A job that reads in the background is stopped, even on its way to exiting.
                    resumed.acquire();
                } else {
                    events.add(Strokes.isControl(stroke, 'l') ? Notice.RESIZED : stroke);
                }
            }
        } catch (IOException | InterruptedException ended) {
            // The terminal has gone, or the game is over.
        } finally {
            events.add(new KeyStroke(KeyType.EOF));
        }
    }
}
