package dev.snakekit.play.challenge;

import dev.snakekit.play.words.Message;

/** Why a text is no challenge that can be played, or a game cannot be made into one. It never quotes the text. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Message reason;

    private Refusal(Message reason) {
        this.reason = reason;
    }

    static Refusal of(String key, Object... arguments) {
        return new Refusal(Message.of(key, arguments));
    }

    public Message reason() {
        return reason;
    }
}
