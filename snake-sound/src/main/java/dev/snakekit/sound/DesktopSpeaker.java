package dev.snakekit.sound;

import dev.snakekit.play.sound.Sound;
import dev.snakekit.play.sound.Speaker;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Plays on the default audio device: {@code Arcade.builder().sound(new DesktopSpeaker())}. With no device it is silent.
 *
 * <p>A sound opens the device, on a daemon thread, and three seconds of silence close it and end the thread. So it
 * costs nothing at rest, and needs no closing. Thread-safe; several arcades can share one.
 */
public final class DesktopSpeaker implements Speaker {
    /** Opening a device takes long enough to be heard, so it stays open from one meal to the next. */
    private static final int SILENT_BLOCKS_TO_CLOSE = 3 * Mixer.BLOCKS_A_SECOND;

    /** Opens a stream of the mixer's blocks, whose writes wait for the device. */
    interface Device {
        OutputStream open() throws IOException;
    }

    private final Device device;
    private final Executor threads;
    private final Mixer mixer = new Mixer();
    private Optional<Sound> waiting = Optional.empty();
    private boolean running;

    /** Touches no device, and loads no class of {@code javax.sound}. */
    public DesktopSpeaker() {
        this(() -> new AudioLine(), task -> {
            Thread thread = new Thread(task, "snake-sound");
            thread.setDaemon(true);
            thread.start();
        });
    }

    DesktopSpeaker(Device device, Executor threads) {
        this.device = device;
        this.threads = threads;
    }

    @Override
    public synchronized void play(Sound sound) {
        // What piles up while a device is slow to answer would all sound at once, so only the latest is kept.
        waiting = Optional.of(sound);
        if (!running) {
            running = true;
            threads.execute(this::playUntilSilent);
        }
    }

    private void playUntilSilent() {
        try (OutputStream line = device.open()) {
            for (int silent = 0; silent < SILENT_BLOCKS_TO_CLOSE; silent = mixer.isSilent() ? silent + 1 : 0) {
                takeWaiting().ifPresent(mixer::start);
                line.write(mixer.nextBlock());
            }
        } catch (IOException | LinkageError noDevice) {
            // A runtime may also lack javax.sound. The next sound tries again, as headphones come and go.
            mixer.clear();
            takeWaiting();
        }
        finish();
    }

    private synchronized Optional<Sound> takeWaiting() {
        Optional<Sound> taken = waiting;
        waiting = Optional.empty();
        return taken;
    }

    private synchronized void finish() {
        running = false;
        takeWaiting().ifPresent(this::play);
    }
}
