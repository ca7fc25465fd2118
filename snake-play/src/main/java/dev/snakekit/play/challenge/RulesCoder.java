package dev.snakekit.play.challenge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * Codes a description of rules, a byte at a time. It first learns from the usual ones in {@code usual-rules.txt}, which
 * then take two or three digits, and any other rules only what sets them apart.
 */
final class RulesCoder {
    private static final int MOST_BYTES = 30_000;

    private final Predictor predictor = new Predictor(1);

    /** The last four bytes. */
    private int recent;

    private int line;
    private int previousLine;

    RulesCoder() {
        try (InputStream usual = Objects.requireNonNull(RulesCoder.class.getResourceAsStream("usual-rules.txt"))) {
            for (byte each : usual.readAllBytes()) {
                // Git may have given the file Windows' line ends.
                if (each != '\r') {
                    code((bit, chance) -> bit, each);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An empty line ends the description. */
    void write(BitCoder coder, String description) {
        byte[] bytes = (description + "\n").getBytes(UTF_8);
        if (bytes.length > MOST_BYTES) {
            throw Refusal.of("challenge.game-too-long");
        }
        for (byte each : bytes) {
            code(coder, each);
        }
    }

    String read(BitCoder coder) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        do {
            if (bytes.size() == MOST_BYTES) {
                throw Refusal.of("challenge.too-long");
            }
            bytes.write(code(coder, 0));
        } while ((recent & 0xffff) != ('\n' << Byte.SIZE | '\n'));
        return new String(bytes.toByteArray(), UTF_8);
    }

    private int code(BitCoder coder, int value) {
        int[] situations = {0, recent & 0xff, recent & 0xffff, recent, line, Predictor.hash(previousLine, line)};
        int bits = 1;
        for (int bit = Byte.SIZE - 1; bit >= 0; bit--) {
            boolean set = predictor.code(coder, (value >> bit & 1) != 0, BitCoder.CERTAIN / 2, bits, situations);
            bits = bits << 1 | (set ? 1 : 0);
        }
        int coded = bits & 0xff;
        recent = recent << Byte.SIZE | coded;
        previousLine = coded == '\n' ? line : previousLine;
        line = coded == '\n' ? 0 : Predictor.hash(line, coded);
        return coded;
    }
}
