package dev.snakekit.play.sound;

/** The sounds of the game. All are equally loud, and all the good ones are in C major, so that any two go together. */
public enum Sound {
    /** Food was eaten. */
    EAT,
    /** The bonus was eaten. */
    BONUS,
    /** An item was picked up. */
    ITEM,
    /** A dangerous item was picked up. */
    HARM,
    /** A head went through a portal. */
    PORTAL,
    /** A number of the countdown. */
    COUNT,
    /** The countdown is over. */
    GO,
    /** A snake died. */
    DEATH,
    /** The game ended with neither a death nor a win, as when time is up. */
    END,
    /** The score is a new best. */
    RECORD,
    /** The game or the round was won. */
    WIN;

    /** The samples in a second. */
    public static final int SAMPLE_RATE = 44_100;

    private static final int C4 = 60;
    private static final int C5 = 72;
    private static final int C6 = 84;

    /** Synthesises it: one channel, from -1 to 1, beginning and ending at 0. It takes some milliseconds. */
    public float[] samples() {
        Tune tune = new Tune();
        return (switch (this) {
                    case EAT -> tune.note(0, 70, C5).note(45, 130, C5 + 7);
                    case BONUS -> tune.run(0, 50, 110, C5 + 4, C5 + 7, C6).note(150, 260, C6 + 4);
                    case ITEM -> tune.note(0, 110, C5 + 9).note(90, 200, C5 + 9);
                    case HARM -> tune.buzz(0, 130, C4 + 6, C4 + 5).buzz(110, 190, C4 + 3, C4 + 1);
                    case PORTAL -> tune.slide(0, 230, C4 + 7, C6).slide(60, 230, C4 + 7, C6);
                    case COUNT -> tune.note(0, 170, C5);
                    case GO -> tune.note(0, 300, C6);
                    case DEATH -> tune.buzz(0, 560, C4 + 9, C4 - 12);
                    case END -> tune.run(0, 130, 200, C5 + 7, C5 + 4).note(260, 380, C5);
                    case RECORD -> tune.run(0, 100, 130, C5 + 7, C5 + 7, C5 + 7).run(320, 0, 620, C6, C6 + 4);
                    case WIN -> tune.run(0, 95, 180, C5, C5 + 4, C5 + 7, C6).run(420, 0, 640, C5 + 4, C5 + 7, C6);
                })
                .samples();
    }
}
