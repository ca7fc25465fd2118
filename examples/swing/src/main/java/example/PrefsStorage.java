package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.play.store.Storage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;

/**
 * Keeps a store in {@code java.util.prefs}. A value there holds only 8,192 characters, so a text is cut into the values
 * of a child node, and its key's value names that child. Changing the name then replaces the text in one step.
 */
public class PrefsStorage implements Storage {
    /** Bytes are kept in Base64, which takes four characters for three. */
    private static final int PART = Preferences.MAX_VALUE_LENGTH * 3 / 4;

    private final Preferences root;

    public PrefsStorage(Preferences root) {
        this.root = root;
    }

    @Override
    public Collection<String> keys(String prefix) throws IOException {
        return keysOf(root).stream().filter(key -> key.startsWith(prefix)).toList();
    }

    @Override
    public Optional<String> read(String key) throws IOException {
        String child = root.get(key, null);
        if (child == null) {
            return Optional.empty();
        }
        Preferences parts = root.node(child);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int part = 0, count = keysOf(parts).size(); part < count; part++) {
            bytes.write(parts.getByteArray("part" + part, new byte[0]));
        }
        return Optional.of(bytes.toString(UTF_8));
    }

    @Override
    public void write(String key, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        Preferences parts = root.node(UUID.randomUUID().toString());
        for (int at = 0; at < bytes.length; at += PART) {
            parts.putByteArray("part" + at / PART, Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + PART)));
        }
        flush(parts);
        change(key, () -> root.put(key, parts.name()));
    }

    @Override
    public void delete(String key) throws IOException {
        change(key, () -> root.remove(key));
    }

    /** Removes the old parts once the stored key no longer names them. */
    private void change(String key, Runnable change) throws IOException {
        String old = root.get(key, null);
        change.run();
        flush(root);
        try {
            if (old != null) {
                root.node(old).removeNode();
            }
        } catch (BackingStoreException failure) {
            throw new IOException(failure);
        }
    }

    private static List<String> keysOf(Preferences node) throws IOException {
        try {
            return List.of(node.keys());
        } catch (BackingStoreException failure) {
            throw new IOException(failure);
        }
    }

    private static void flush(Preferences node) throws IOException {
        try {
            node.flush();
        } catch (BackingStoreException failure) {
            throw new IOException(failure);
        }
    }
}
