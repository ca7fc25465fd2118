package dev.snakekit.play.campaign;

import dev.snakekit.core.Briefing;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game's place in a campaign. A saved game keeps it in its notes, and so is continued without the level's file.
 *
 * @param number from 1
 */
public record Stage(int number, Briefing briefing) {
    /** Empty if the notes are not those of a campaign's game. Of the briefing they hold only the stars. */
    public static Optional<Stage> fromNotes(Map<String, String> notes) {
        String number = notes.getOrDefault("campaign", "");
        if (!number.matches("[0-9]{1,9}")) {
            return Optional.empty();
        }
        Briefing briefing;
        try {
            Stream<String> stars = Stream.of(notes.getOrDefault("stars", "").split(" ", -1));
            briefing = new Briefing("", "", stars.map(Long::valueOf).toList());
        } catch (IllegalArgumentException noStars) {
            briefing = Briefing.NONE;
        }
        return Optional.of(new Stage(Integer.parseInt(number), briefing));
    }

    public void addTo(Map<String, String> notes) {
        notes.put("campaign", Integer.toString(number));
        if (!briefing.stars().isEmpty()) {
            notes.put("stars", briefing.stars().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        }
    }
}
