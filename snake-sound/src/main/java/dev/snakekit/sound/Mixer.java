package dev.snakekit.sound;

import dev.snakekit.play.sound.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Adds up the sounds that have begun, a block at a time. Not thread-safe. */
final class Mixer {
    static final int BLOCKS_A_SECOND = 100;

    /** The samples in a block. */
    static final int BLOCK = Sound.SAMPLE_RATE / BLOCKS_A_SECOND;

    private final Map<Sound, float[]> synthesised = new EnumMap<>(Sound.class);
    private final List<FloatBuffer> playing = new ArrayList<>();

    void start(Sound sound) {
        playing.add(FloatBuffer.wrap(synthesised.computeIfAbsent(sound, Sound::samples)));
    }

    boolean isSilent() {
        return playing.isEmpty();
    }

    void clear() {
        playing.clear();
    }

    /** As 16-bit little-endian samples. */
    byte[] nextBlock() {
        ByteBuffer block = ByteBuffer.allocate(BLOCK * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        while (block.hasRemaining()) {
            float sum = 0;
            for (FloatBuffer sound : playing) {
                sum += sound.hasRemaining() ? sound.get() : 0;
            }
            block.putShort((short) Math.round(Math.max(-1, Math.min(1, sum)) * Short.MAX_VALUE));
        }
        playing.removeIf(sound -> !sound.hasRemaining());
        return block.array();
    }
}
