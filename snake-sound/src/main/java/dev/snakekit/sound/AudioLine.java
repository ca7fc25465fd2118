package dev.snakekit.sound;

import dev.snakekit.play.sound.Sound;
import java.io.IOException;
import java.io.OutputStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The default audio device as a stream of 16-bit little-endian samples. */
final class AudioLine extends OutputStream {
    /** A sound is heard this much late; a shorter buffer runs dry when the computer is busy. */
    private static final int BUFFERED_BLOCKS = 6;

    private final SourceDataLine line;

    AudioLine() throws IOException {
        AudioFormat format = new AudioFormat(Sound.SAMPLE_RATE, Short.SIZE, 1, true, false);
        try {
            line = AudioSystem.getSourceDataLine(format);
            line.open(format, BUFFERED_BLOCKS * Mixer.BLOCK * Short.BYTES);
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException none) {
            throw new IOException(none);
        }
        line.start();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (line.write(bytes, offset, length) < length) {
            throw new IOException("the audio device has gone");
        }
    }

    @Override
    public void write(int halfASample) {
        throw new UnsupportedOperationException("a line takes whole samples");
    }

    @Override
    public void close() {
        line.close();
    }
}
