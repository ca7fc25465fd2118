package dev.snakekit.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.snakekit.play.sound.Sound;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class DesktopSpeakerTest {
    private final Deque<Runnable> threads = new ArrayDeque<>();
    private final List<Line> lines = new ArrayList<>();
    private final DesktopSpeaker speaker = new DesktopSpeaker(this::open, threads::add);
    private boolean pluggedIn = true;
    private Runnable afterFirstBlock = () -> {};
    private Runnable onClose = () -> {};

    private final class Line extends ByteArrayOutputStream {
        boolean closed;

        @Override
        public void write(byte[] block) {
            writeBytes(block);
            if (size() == block.length) {
                afterFirstBlock.run();
            }
        }

        @Override
        public void close() {
            closed = true;
            onClose.run();
        }

        ShortBuffer samples() {
            return ByteBuffer.wrap(toByteArray()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        }
    }

    private Line open() throws IOException {
        if (!pluggedIn) {
            throw new IOException("no device");
        }
        lines.add(new Line());
        return lines.get(lines.size() - 1);
    }

    @Test
    void theCallerNeverTouchesTheDeviceAndOneThreadServesAllSounds() {
        assertThat(threads).isEmpty();
        speaker.play(Sound.EAT);
        speaker.play(Sound.BONUS);
        assertThat(lines).isEmpty();
        assertThat(threads).hasSize(1);
    }

    @Test
    void overlappingSoundsAreAddedAndSilenceClosesTheLine() {
        afterFirstBlock = () -> speaker.play(Sound.EAT);
        speaker.play(Sound.WIN);
        threads.remove().run();

        float[] win = Sound.WIN.samples();
        float[] eat = Sound.EAT.samples();
        ShortBuffer heard = lines.get(0).samples();
        for (int at = 0; at < eat.length; at++) {
            assertThat(heard.get(Mixer.BLOCK + at) / 32767f).isCloseTo(win[Mixer.BLOCK + at] + eat[at], within(1e-4f));
        }
        assertThat(heard.limit()).isCloseTo(win.length + 3 * Sound.SAMPLE_RATE, within(Mixer.BLOCK));
        assertThat(lines.get(0).closed).isTrue();
        assertThat(threads).isEmpty();
    }

    @Test
    void aSoundThatComesAsTheLineClosesOpensItAgain() {
        onClose = () -> speaker.play(Sound.EAT);
        speaker.play(Sound.EAT);
        threads.remove().run();
        assertThat(threads).hasSize(1);
    }

    @Test
    void withNoDeviceASoundIsDroppedAndTheNextTriesAgain() {
        pluggedIn = false;
        speaker.play(Sound.WIN);
        threads.remove().run();
        assertThat(threads).isEmpty();

        pluggedIn = true;
        speaker.play(Sound.EAT);
        threads.remove().run();
        assertThat(lines.get(0).samples().limit())
                .isCloseTo(Sound.EAT.samples().length + 3 * Sound.SAMPLE_RATE, within(Mixer.BLOCK));
    }
}
