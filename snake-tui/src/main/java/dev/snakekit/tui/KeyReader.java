package dev.snakekit.tui;

import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.io.FilterReader;
import java.io.IOException;
import java.util.function.Consumer;
import org.jline.utils.NonBlockingReader;

/** Passes a terminal's keys on, and wakes the event loop after each burst of them. An interrupt ends it. */
record KeyReader(NonBlockingReader input, Consumer<KeyStroke> strokes, Runnable wake) implements Runnable {
    /** How long Escape waits for the rest of a sequence that a network has split. */
    private static final int ESCAPE_MILLIS = 50;

    @Override
    public void run() {
        InputDecoder decoder = EscapeSequences.decoder(new FilterReader(input) {
            @Override
            public boolean ready() throws IOException {
                return input.peek(ESCAPE_MILLIS) != NonBlockingReader.READ_EXPIRED;
            }

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                // JLine's read with no timeout cannot be interrupted, and races with a peek that has just expired.
                int character;
                do {
                    character = input.read(Integer.MAX_VALUE);
                } while (character == NonBlockingReader.READ_EXPIRED);
                buffer[offset] = (char) character;
                return character == NonBlockingReader.EOF ? -1 : 1;
            }
        });
        PasteCollector pastes = new PasteCollector(strokes);
        try {
            for (KeyStroke stroke = decoder.getNextCharacter(true);
                    stroke.getKeyType() != KeyType.EOF;
                    stroke = decoder.getNextCharacter(true)) {
                pastes.accept(stroke);
                if (input.peek(pastes.patienceMillis()) < 0) {
                    pastes.flush();
                    wake.run();
                }
            }
        } catch (IOException ended) {
            // The terminal has gone, or play is over.
        } finally {
            strokes.accept(new KeyStroke(KeyType.EOF));
            wake.run();
        }
    }
}
