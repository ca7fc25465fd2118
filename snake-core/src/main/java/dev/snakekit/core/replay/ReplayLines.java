package dev.snakekit.core.replay;

import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Takes the {@code key: value} lines of a replay in their fixed order. It passes over comments, and over what a mail
 * adds: text before the title and after the end, and the {@code >} that quotes a line.
 */
final class ReplayLines {
    static final String TITLE = "snakekit replay";
    private static final int NEWEST = 2;

    private static final int LONGEST_LINE = 1 << 20;
    private static final Pattern MAIL_ESCAPE = Pattern.compile("=([0-9A-F]{2}|$)");

    private final Lines lines;
    private final boolean quoted;
    private int version;
    private boolean mailEncoded;
    private SourceLine next = SourceLine.FIRST;
    private String nextKey = "";

    private ReplayLines(String text, boolean quoted) {
        this.lines = new Lines(text);
        this.quoted = quoted;
    }

    /** A quoted replay counts only if there is no other, since an answer may quote one and bring its own. */
    static ReplayLines afterTitle(String text) {
        for (boolean quoted : List.of(false, true)) {
            ReplayLines replay = new ReplayLines(text, quoted);
            if (replay.findTitle()) {
                if (text.length() > Replay.MAX_TEXT) {
                    throw SourceLine.FIRST.fault("too large: a replay has at most " + Replay.MAX_TEXT + " characters");
                }
                replay.advance();
                return replay;
            }
        }
        throw SourceLine.FIRST.fault(
                text.isBlank() ? "the file is empty" : "not a replay: no line says '" + TITLE + " 1'");
    }

    void requireNoSecondReplay() {
        if (findTitle()) {
            throw lines.missing("a file holds one replay, but a second begins here");
        }
    }

    private boolean findTitle() {
        while (lines.hasNext()) {
            Fields fields = new Fields(unquoted(lines.next()));
            if (fields.skip("snakekit") && fields.skip("replay") && fields.isAtNumber()) {
                version = fields.requireVersion(NEWEST);
                return true;
            }
            mailEncoded |= fields.skip("content-transfer-encoding:") && fields.skip("quoted-printable");
        }
        return false;
    }

    private SourceLine unquoted(SourceLine line) {
        String text = line.text();
        int at = 0;
        while (quoted && at < text.length() && (text.charAt(at) == '>' || PlainText.isBlank(text.charAt(at)))) {
            at++;
        }
        return line.from(at);
    }

    private void advance() {
        do {
            if (!lines.hasNext()) {
                throw cutOff();
            }
            next = unquoted(lines.next());
        } while (next.isComment() || next.text().isEmpty());
        if (!lines.hasNext() && !isEnd()) {
            throw cutOff();
        }
        if (next.text().length() > LONGEST_LINE) {
            throw next.fault("too long: a line has at most " + LONGEST_LINE + " characters");
        }
        if (mailEncoded && MAIL_ESCAPE.matcher(next.text()).find()) {
            throw next.fault("the mail is encoded as quoted-printable; save it as text, or copy the replay out of it");
        }
        next.requireUtf8();
        nextKey = next.key();
    }

    /** The version of the format that the title gives. */
    int version() {
        return version;
    }

    /** The line that is next. */
    SourceLine line() {
        return next;
    }

    boolean at(String key) {
        return nextKey.equals(key);
    }

    /** Takes the next line, which must have this key, and gives its value. */
    SourceLine take(String key) {
        if (!at(key)) {
            throw expected(key + ":");
        }
        SourceLine value = next.value();
        advance();
        return value;
    }

    /** Takes the next line and reads all of its fields. */
    <T> T read(String key, Function<Fields, T> reader) {
        SourceLine value = take(key);
        Fields fields = new Fields(value);
        T result = value.blame(() -> reader.apply(fields));
        fields.end();
        return result;
    }

    /** Takes any number of lines with this key, each with any number of items. */
    <T> List<T> readAll(String key, int limit, Function<Fields, T> reader) {
        List<T> items = new ArrayList<>();
        while (at(key)) {
            SourceLine value = take(key);
            for (Fields fields = new Fields(value); fields.hasNext(); ) {
                if (items.size() == limit) {
                    throw value.fault("a replay has at most " + limit + " values for '" + key + "'");
                }
                items.add(value.blame(() -> reader.apply(fields)));
            }
        }
        return items;
    }

    /** Takes the lines with this key as runs of exactly {@code total} symbols, in at most {@code room} characters. */
    Runs.Builder readRuns(String key, String letters, long total, int room) {
        Runs.Builder runs = new Runs.Builder(letters);
        SourceLine first = next;
        long left = total;
        while (at(key)) {
            SourceLine value = take(key);
            left = readRuns(value, runs, left);
            if (left < 0) {
                throw value.fault("there are more " + key + " than the " + total + " expected");
            }
            if (runs.size() > room) {
                throw value.fault("too many " + key + ": they take at most " + Replay.MAX_MOVE_TEXT + " characters");
            }
        }
        if (left > 0) {
            throw first.fault("there are " + (total - left) + " " + key + ", not the " + total + " expected");
        }
        return runs;
    }

    /** Returns how many symbols are still expected, or a negative number as soon as there are too many. */
    private static long readRuns(SourceLine value, Runs.Builder runs, long expected) {
        String text = value.text();
        long left = expected;
        for (int at = 0; at < text.length(); ) {
            int start = at++;
            int symbol = runs.symbolOf(text.charAt(start));
            if (symbol < 0 && PlainText.isBlank(text.charAt(start))) {
                continue;
            }
            long count = 0;
            for (; at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9' && count <= left; at++) {
                count = 10 * count + text.charAt(at) - '0';
            }
            count = at == start + 1 ? 1 : count;
            if (symbol < 0 || count == 0) {
                throw value.fault(start, "expected one of the letters " + runs.letters + ", then a count from 1");
            }
            left -= count;
            if (left < 0) {
                break;
            }
            runs.add(symbol, (int) count);
        }
        return left;
    }

    /** Checks that the next line is the last. */
    void end() {
        if (!isEnd()) {
            throw expected("end");
        }
    }

    private boolean isEnd() {
        return next.text().equalsIgnoreCase("end");
    }

    private ParseError cutOff() {
        return lines.missing("the replay is cut off: its last line must be 'end'");
    }

    private ParseError expected(String what) {
        return next.fault("expected '" + what + "', not " + PlainText.quote(next.text()));
    }
}
