package dev.snakekit.play.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    private static final int TENTH = Sound.SAMPLE_RATE / 10;

    @ParameterizedTest
    @EnumSource
    void threeCanOverlapWithoutClipping(Sound sound) {
        float[] samples = sound.samples();
        assertThat(IntStream.range(0, samples.length).mapToDouble(at -> Math.abs(samples[at])))
                .allMatch(level -> level < 1 / 3.0);
    }

    /** A click is a sudden change of slope. Silence lies before and after the sound. */
    @ParameterizedTest
    @EnumSource
    void nothingClicks(Sound sound) {
        float[] samples = sound.samples();
        float[] padded = new float[samples.length + 4];
        System.arraycopy(samples, 0, padded, 2, samples.length);
        assertThat(IntStream.range(2, padded.length)
                        .mapToDouble(at -> Math.abs(padded[at] - 2 * padded[at - 1] + padded[at - 2]))
                        .max()
                        .orElseThrow())
                .isLessThan(0.02);
    }

    @ParameterizedTest
    @EnumSource
    void eachIsAsLoudAsTheOthers(Sound sound) {
        float[] samples = sound.samples();
        double loudest = IntStream.iterate(0, start -> start + TENTH <= samples.length, start -> start + 100)
                .mapToDouble(start -> IntStream.range(start, start + TENTH)
                        .mapToDouble(at -> samples[at] * samples[at])
                        .sum())
                .max()
                .orElseThrow();
        assertThat(10 * Math.log10(loudest / TENTH)).isBetween(-22.5, -21.5);
    }
}
