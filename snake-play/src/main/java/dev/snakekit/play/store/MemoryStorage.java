package dev.snakekit.play.store;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Texts that last as long as the object. */
final class MemoryStorage implements Storage {
    private final Map<String, String> texts = new HashMap<>();

    @Override
    public Collection<String> keys(String prefix) {
        return texts.keySet().stream().filter(key -> key.startsWith(prefix)).toList();
    }

    @Override
    public Optional<String> read(String key) {
        return Optional.ofNullable(texts.get(key));
    }

    @Override
    public void write(String key, String text) {
        texts.put(key, text);
    }

    @Override
    public void delete(String key) {
        texts.remove(key);
    }
}
