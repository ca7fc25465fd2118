package dev.snakekit.cli.batch;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Streams one object: the rules, a line for each game, then a line for each bot. Rows are given as records. */
public final class JsonResults {
    private static final Gson ONE_LINE = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true))
            .create();
    private static final Pattern NOT_ASCII = Pattern.compile("[^ -~]");

    private interface Writing {
        void run() throws IOException;
    }

    private final PrintWriter out;
    private final JsonWriter json;

    public JsonResults(PrintWriter out, String rules) {
        this.out = out;
        this.json = new JsonWriter(out);
        json.setFormattingStyle(FormattingStyle.PRETTY);
        write(() -> json.beginObject()
                .name("rules")
                .jsonValue(line(rules))
                .name("games")
                .beginArray());
    }

    public void addGame(Record game) {
        write(() -> json.jsonValue(line(game)));
    }

    public void finish(List<? extends Record> bots) {
        write(() -> {
            json.endArray().name("bots").beginArray();
            for (Record bot : bots) {
                json.jsonValue(line(bot));
            }
            json.endArray().endObject();
        });
        out.print('\n');
    }

    /** In ASCII, as the console's encoding may be any, and would turn the rest of a name into question marks. */
    private static String line(Object value) {
        return NOT_ASCII
                .matcher(ONE_LINE.toJson(value))
                .replaceAll(found -> found.group()
                        .chars()
                        .mapToObj(unit -> String.format(Locale.ROOT, "\\\\u%04x", unit))
                        .reduce("", String::concat));
    }

    private static void write(Writing writing) {
        try {
            writing.run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
