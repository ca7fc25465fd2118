package dev.snakekit.play.data;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Texts that last as long as the object. */
public final class MemoryStorage implements Storage {
    private final Map<String, String> texts = new HashMap<>();

    @Override
    public synchronized Stream<String> names(String folder) {
        return namesIn(folder, texts.keySet()).stream();
    }

    /** What those keys put directly in that folder. */
    static Set<String> namesIn(String folder, Set<String> keys) {
        Set<String> names = new HashSet<>();
        for (String key : keys) {
            if (key.startsWith(folder + "/")) {
                names.add(key.substring(folder.length() + 1).split("/", 2)[0]);
            }
        }
        return names;
    }

    @Override
    public synchronized Optional<String> read(String key, int limit) {
        return Optional.ofNullable(texts.get(key));
    }

    @Override
    public synchronized void write(String key, String text) {
        texts.put(key, text);
    }

    @Override
    public synchronized void delete(String key) {
        texts.remove(key);
    }
}
