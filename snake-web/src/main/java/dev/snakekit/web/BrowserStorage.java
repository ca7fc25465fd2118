package dev.snakekit.web;

import dev.snakekit.play.store.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/**
 * The browser's local storage, which writes before it returns, as a closing page needs. Nothing is cached, so tabs see
 * each other's games. Where it is forbidden it reads as empty, so that the player hears once, at the first write.
 */
final class BrowserStorage implements Storage {
    /** Other pages of the same host share the storage. */
    private static final String PREFIX = "snakekit/";

    private final org.teavm.jso.browser.@Nullable Storage items = localStorage();

    private static org.teavm.jso.browser.@Nullable Storage localStorage() {
        try {
            return Window.current().getLocalStorage();
        } catch (RuntimeException forbidden) {
            return null;
        }
    }

    @Override
    public Collection<String> keys(String prefix) {
        List<String> keys = new ArrayList<>();
        for (int index = 0; items != null && index < items.getLength(); index++) {
            String key = items.key(index);
            if (key != null && key.startsWith(PREFIX + prefix)) {
                keys.add(key.substring(PREFIX.length()));
            }
        }
        return keys;
    }

    @Override
    public Optional<String> read(String key) {
        return Optional.ofNullable(items == null ? null : items.getItem(PREFIX + key));
    }

    @Override
    public void write(String key, String text) throws IOException {
        if (items == null) {
            throw new IOException("the browser forbids storage");
        }
        try {
            items.setItem(PREFIX + key, text);
        } catch (RuntimeException refused) {
            throw new IOException("the storage is full", refused);
        }
    }

    @Override
    public void delete(String key) {
        if (items != null) {
            items.removeItem(PREFIX + key);
        }
    }

    /** What messages call it. */
    @Override
    public String toString() {
        return "localStorage";
    }
}
