package dev.snakekit.play.scene;

import java.util.List;

/** A piece of a panel's content. */
public sealed interface Block {
    /**
     * A paragraph, which the renderer wraps.
     *
     * @param text its words
     * @param highlighted whether it is good news, to be shown in the accent colour
     */
    record Text(String text, boolean highlighted) implements Block {
        /** An ordinary paragraph. */
        public Text(String text) {
            this(text, false);
        }
    }

    /**
     * A few figures side by side, shown large.
     *
     * @param stats four at most
     */
    record Stats(List<Status.Stat> stats) implements Block {}

    /**
     * Text in columns, of which the first names the row.
     *
     * @param rows all of the same length
     */
    record Table(List<List<String>> rows) implements Block {}

    /**
     * Things on the board, each drawn as it is there, with a line about it.
     *
     * @param entries the lines
     */
    record Legend(List<Entry> entries) implements Block {
        /**
         * One line of a legend.
         *
         * @param icon the thing; {@link Item#allOf} gives those of variants
         * @param name what it is called
         * @param meaning what it does
         */
        public record Entry(Piece icon, String name, String meaning) {}
    }
}
