package dev.snakekit.play.store;

import java.nio.file.Path;
import java.util.Map;

/** Finds the usual folder for a user's data. */
final class Home {
    private Home() {}

    static Path of(Map<String, String> environment, String system, String usersHome) {
        String chosen = environment.getOrDefault("SNAKE_HOME", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen);
        }
        if (system.startsWith("Windows")) {
            return absoluteOr(environment, "APPDATA", Path.of(usersHome, "AppData", "Roaming"))
                    .resolve("Snakekit");
        }
        // Java takes user.home from the account, not from the variable that a user sets.
        Path home = absoluteOr(environment, "HOME", Path.of(usersHome));
        return system.startsWith("Mac")
                ? home.resolve("Library/Application Support/Snakekit")
                : absoluteOr(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                        .resolve("snakekit");
    }

    private static Path absoluteOr(Map<String, String> environment, String variable, Path otherwise) {
        Path path = Path.of(environment.getOrDefault(variable, ""));
        return path.isAbsolute() ? path : otherwise;
    }
}
