package dev.snakekit.play.settings;

import dev.snakekit.core.Level;
import dev.snakekit.core.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A level, or an open board, under the name that the menu gives it.
 *
 * @param name unique among the choices
 * @param level empty for an open board
 */
public record LevelChoice(String name, Optional<Level> level) {
    /** An open board. */
    public static final LevelChoice NONE = new LevelChoice("none", Optional.empty());

    /** That level, under its own name. */
    public static LevelChoice of(Level level) {
        return new LevelChoice(level.name(), Optional.of(level));
    }

    /** That level, under the name that it has in a menu with those levels of the user's. */
    public static LevelChoice among(List<Level> usersLevels, Level level) {
        return all(usersLevels).stream()
                .filter(choice -> choice.level.equals(Optional.of(level)))
                .findFirst()
                .orElse(of(level));
    }

    /** The open board, the built-in levels, then these; a name that is taken gets a number. */
    static List<LevelChoice> all(List<Level> usersLevels) {
        List<Level> levels = new ArrayList<>(Level.builtIn());
        levels.addAll(usersLevels);
        List<LevelChoice> choices = new ArrayList<>(List.of(NONE));
        Set<String> taken = new HashSet<>(Set.of(NONE.name));
        for (Level level : levels) {
            String name = level.name();
            for (int copy = 2; !taken.add(Names.fold(name)); copy++) {
                name = level.name() + " (" + copy + ")";
            }
            choices.add(new LevelChoice(name, Optional.of(level)));
        }
        return choices;
    }
}
