package dev.snakekit.play.match;

import dev.snakekit.core.bot.Rival;
import dev.snakekit.play.campaign.Stage;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Who plays a game and what for: what a saved game needs besides its moves, kept in its replay's notes.
 *
 * @param people how many of the first snakes are for people; built-in bots steer the rest
 * @param strength how well those bots play
 * @param namedBots the names of the host's bots by seat; each takes the place of a person or a built-in bot
 * @param wins the rounds that each snake has won before this one
 * @param winsNeeded the rounds that win a versus match
 * @param daily the day, if this is its daily game
 * @param stage its place, if this is a campaign's level
 */
public record Lineup(
        int people,
        Rival strength,
        Map<Integer, String> namedBots,
        List<Integer> wins,
        int winsNeeded,
        Optional<LocalDate> daily,
        Optional<Stage> stage) {
    /** One person, on a campaign's level. */
    public static Lineup of(Stage stage) {
        return new Lineup(1, Rival.MEDIUM, Map.of(), List.of(0), 1, Optional.empty(), Optional.of(stage));
    }

    /** Reads a replay's notes. They change no move, so one that is missing or unreadable takes its usual value. */
    public static Lineup fromNotes(int snakes, Map<String, String> notes) {
        List<Integer> wins = Arrays.stream(notes.getOrDefault("wins", "").split(" ", -1))
                .map(text -> number(text, 0))
                .toList();
        return new Lineup(
                Math.min(snakes, number(notes.getOrDefault("people", ""), 1) == 2 ? 2 : 1),
                Arrays.stream(Rival.values())
                        .filter(rival -> rival.name().equalsIgnoreCase(notes.get("bots")))
                        .findFirst()
                        .orElse(Rival.MEDIUM),
                IntStream.range(0, snakes)
                        .filter(player -> notes.containsKey(botNote(player)))
                        .boxed()
                        .collect(Collectors.toMap(player -> player, player -> notes.get(botNote(player)))),
                wins.size() == snakes ? wins : Collections.nCopies(snakes, 0),
                Math.max(1, number(notes.getOrDefault("wins-needed", ""), 1)),
                date(notes.getOrDefault("daily", "")),
                snakes == 1 ? Stage.fromNotes(notes) : Optional.empty());
    }

    /** The inverse of {@link #fromNotes}. */
    public Map<String, String> notes() {
        Map<String, String> notes = new TreeMap<>();
        daily.ifPresent(day -> notes.put("daily", day.toString()));
        stage.ifPresent(place -> place.addTo(notes));
        namedBots.forEach((player, name) -> notes.put(botNote(player), name));
        if (isVersus()) {
            notes.put("people", Integer.toString(people));
            notes.put("bots", strength.name().toLowerCase(Locale.ROOT));
            notes.put("wins", wins.stream().map(String::valueOf).collect(Collectors.joining(" ")));
            notes.put("wins-needed", Integer.toString(winsNeeded));
        }
        return notes;
    }

    public boolean isVersus() {
        return wins.size() > 1;
    }

    /** Whether this is a versus match that nobody has won yet. */
    public boolean hasNextRound() {
        return isVersus() && Collections.max(wins) < winsNeeded;
    }

    public boolean isPerson(int player) {
        return player < people && !namedBots.containsKey(player);
    }

    public List<Integer> personSeats() {
        return IntStream.range(0, people).filter(this::isPerson).boxed().toList();
    }

    public Lineup withNamedBots(Map<Integer, String> names) {
        return new Lineup(people, strength, names, wins, winsNeeded, daily, stage);
    }

    Lineup wonBy(int player) {
        List<Integer> tally = new ArrayList<>(wins);
        tally.set(player, tally.get(player) + 1);
        return new Lineup(people, strength, namedBots, List.copyOf(tally), winsNeeded, daily, stage);
    }

    /** The note that names the bot in a seat. */
    public static String botNote(int player) {
        return "bot-" + player;
    }

    private static int number(String text, int usual) {
        return text.matches("[0-9]{1,4}") ? Integer.parseInt(text) : usual;
    }

    private static Optional<LocalDate> date(String text) {
        if (!text.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}")) {
            return Optional.empty();
        }
        try {
            // LocalDate.parse would bring all of DateTimeFormatter into the browser's page.
            return Optional.of(LocalDate.of(
                    number(text.substring(0, 4), 0), number(text.substring(5, 7), 0), number(text.substring(8), 0)));
        } catch (DateTimeException notADate) {
            return Optional.empty();
        }
    }
}
