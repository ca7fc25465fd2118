package dev.snakekit.play.challenge;

import java.util.ArrayList;
import java.util.List;

/**
 * A code's outside: {@code Snk1}, the number of digits, the digits, and a check. Digits are letters and figures alone,
 * which no link, chat or shell changes, and a double click selects whole.
 */
final class Envelope {
    static final int BASE = 62;

    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final String MARK = "Snk";
    private static final char VERSION = '1';
    private static final int MOST_DIGITS = 20_000;

    /** Room for the longest code, wrapped and quoted in a mail. */
    private static final int LONGEST_TEXT = 50_000;

    /** A count below this is one digit. Any other is three, of which the first is this at least. */
    private static final int SHORT_COUNTS = 56;

    private static final int LONG_COUNT_OFFSET = SHORT_COUNTS * BASE * BASE;

    /** The largest prime of three digits. A remainder by it shows any one wrong digit. */
    private static final int CHECK_PRIME = 238_321;

    private static final int CHECK_DIGITS = 3;

    private Envelope() {}

    static String wrap(List<Integer> content) {
        if (content.size() > MOST_DIGITS) {
            throw Refusal.of("challenge.game-too-long");
        }
        List<Integer> digits = new ArrayList<>(
                content.size() < SHORT_COUNTS
                        ? List.of(content.size())
                        : threeDigits(LONG_COUNT_OFFSET + content.size()));
        digits.addAll(content);
        digits.addAll(check(digits));
        StringBuilder code = new StringBuilder(MARK + VERSION);
        digits.forEach(digit -> code.append(DIGITS.charAt(digit)));
        return code.toString();
    }

    /** The content of the first code in the text. Words around it, and breaks and quote marks in it, do not count. */
    static List<Integer> unwrap(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw Refusal.of("challenge.too-long");
        }
        List<Integer> digits = digitsAfterMark(text);
        int countDigits = part(digits, 0, 1).get(0) < SHORT_COUNTS ? 1 : 3;
        int count = number(part(digits, 0, countDigits)) - (countDigits == 1 ? 0 : LONG_COUNT_OFFSET);
        int end = countDigits + count;
        if (!check(part(digits, 0, end)).equals(part(digits, end, end + CHECK_DIGITS))) {
            throw Refusal.of("challenge.damaged");
        }
        if (count > MOST_DIGITS) {
            throw Refusal.of("challenge.too-long");
        }
        return digits.subList(countDigits, end);
    }

    private static List<Integer> digitsAfterMark(String text) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            // In a link, a break has become %20 or %0A.
            if (text.startsWith("%2", at) || text.startsWith("%0", at) || text.startsWith("%3E", at)) {
                at += 2;
            } else if (DIGITS.indexOf(text.charAt(at)) >= 0) {
                plain.append(text.charAt(at));
            }
        }
        int mark = plain.indexOf(MARK + VERSION);
        if (mark < 0) {
            throw Refusal.of(hasLaterMark(plain) ? "challenge.newer" : "challenge.none");
        }
        List<Integer> digits = new ArrayList<>();
        for (int at = mark + MARK.length() + 1; at < plain.length(); at++) {
            digits.add(DIGITS.indexOf(plain.charAt(at)));
        }
        return digits;
    }

    private static boolean hasLaterMark(StringBuilder text) {
        for (char version = VERSION + 1; version <= '9'; version++) {
            if (text.indexOf(MARK + version) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static List<Integer> part(List<Integer> digits, int from, int to) {
        if (to > digits.size()) {
            throw Refusal.of("challenge.cut-off");
        }
        return digits.subList(from, to);
    }

    private static List<Integer> check(List<Integer> digits) {
        int remainder = 1;
        for (int digit : digits) {
            remainder = (remainder * BASE + digit) % CHECK_PRIME;
        }
        return threeDigits(remainder);
    }

    private static List<Integer> threeDigits(int number) {
        return List.of(number / BASE / BASE, number / BASE % BASE, number % BASE);
    }

    private static int number(List<Integer> digits) {
        return digits.stream().reduce(0, (number, digit) -> number * BASE + digit);
    }
}
