package dev.snakekit.cli.batch;

/** Writes text for a CSV file. */
public final class Csv {
    private Csv() {}

    /** A spreadsheet runs a cell that begins like a formula, quoted or not, and some begin a cell at a semicolon. */
    public static String field(String name) {
        String text = name.replaceAll("(^|;)([ \"]*[=+@-])", "$1'$2");
        return text.matches("[^,;\"]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
