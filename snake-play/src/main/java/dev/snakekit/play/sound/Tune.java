package dev.snakekit.play.sound;

import java.util.Arrays;

/** Adds notes up to samples. Times are milliseconds, and pitches are MIDI numbers: 69 is 440 Hz, and 12 an octave. */
final class Tune {
    /** The strength of each harmonic. They are summed from sines, so nothing aliases. */
    private static final double[] SOFT = {1, 0.2, 0.08};

    private static final double[] REEDY = {1, 0.55, 0.45, 0.25, 0.18, 0.08};

    /** A note that began any faster would click. */
    private static final int ATTACK = length(6);

    /** The root mean square of the loudest {@link #LOUDNESS_WINDOW} samples: -22 dB, so that three can overlap. */
    private static final double LOUDNESS = 0.08;

    /** About the time over which the ear adds a sound up. */
    private static final int LOUDNESS_WINDOW = length(100);

    private float[] sum = {};

    Tune note(int start, int millis, int pitch) {
        return slide(start, millis, pitch, pitch);
    }

    /** Notes that begin {@code step} apart; with 0, a chord. */
    Tune run(int start, int step, int millis, int... pitches) {
        for (int i = 0; i < pitches.length; i++) {
            note(start + i * step, millis, pitches[i]);
        }
        return this;
    }

    Tune slide(int start, int millis, int from, int to) {
        return add(length(start), length(millis), from, to, SOFT);
    }

    Tune buzz(int start, int millis, int from, int to) {
        return add(length(start), length(millis), from, to, REEDY);
    }

    private Tune add(int start, int length, int from, int to, double[] harmonics) {
        sum = Arrays.copyOf(sum, Math.max(sum.length, start + length));
        double turn = 2 * Math.PI * 440 * Math.pow(2, (from - 69) / 12.0) / Sound.SAMPLE_RATE;
        double bend = Math.pow(2, (to - from) / 12.0 / length);
        double phase = 0;
        for (int at = 0; at < length; at++) {
            double wave = 0;
            for (int harmonic = 0; harmonic < harmonics.length; harmonic++) {
                wave += harmonics[harmonic] * Math.sin(phase * (harmonic + 1));
            }
            double attack = Math.min(1, (double) at / ATTACK);
            double left = 1 - (double) at / (length - 1);
            sum[start + at] += (float) (wave * attack * attack * (3 - 2 * attack) * left * left);
            phase += turn;
            turn *= bend;
        }
        return this;
    }

    float[] samples() {
        double energy = 0;
        double most = 0;
        for (int at = 0; at < sum.length; at++) {
            double leaving = at < LOUDNESS_WINDOW ? 0 : sum[at - LOUDNESS_WINDOW];
            energy += sum[at] * sum[at] - leaving * leaving;
            most = Math.max(most, energy);
        }
        float gain = (float) (LOUDNESS / Math.sqrt(most / LOUDNESS_WINDOW));
        float[] samples = new float[sum.length];
        for (int at = 0; at < sum.length; at++) {
            samples[at] = sum[at] * gain;
        }
        return samples;
    }

    private static int length(int millis) {
        return millis * Sound.SAMPLE_RATE / 1000;
    }
}
