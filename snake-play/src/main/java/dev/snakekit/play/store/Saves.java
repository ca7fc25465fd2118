package dev.snakekit.play.store;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.Store.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The saved games: an unfinished replay each, which one program at a time plays. Thread-safe. */
final class Saves {
    private static final String FOLDER = "saves";

    private final Shelf shelf;
    private final Background background;
    private final Claims claims;
    private final Set<String> playing = ConcurrentHashMap.newKeySet();

    Saves(Shelf shelf, Background background, Claims claims) {
        this.shelf = shelf;
        this.background = background;
        this.claims = claims;
    }

    List<Entry> list(int limit) {
        List<Map.Entry<String, Long>> files = new ArrayList<>(shelf.list(FOLDER).entrySet());
        files.sort(Saves::newestFirst);
        List<Entry> saves = new ArrayList<>();
        for (Map.Entry<String, Long> file : files) {
            if (saves.size() < limit && !playing.contains(file.getKey()) && claims.isFree(file.getKey())) {
                Optional<Entry> save = shelf.get(file.getKey(), file.getValue());
                if (save.isPresent() && !save.get().replay().isFinished()) {
                    saves.add(save.get());
                }
            }
        }
        return List.copyOf(saves);
    }

    private static int newestFirst(Map.Entry<String, Long> one, Map.Entry<String, Long> other) {
        int order = other.getValue().compareTo(one.getValue());
        return order != 0 ? order : other.getKey().compareTo(one.getKey());
    }

    String begin() {
        String path = Shelf.newPath(FOLDER + "/" + shelf.now());
        playing.add(path);
        return path;
    }

    boolean claim(Entry save) {
        if (!save.path.startsWith(FOLDER + "/") || !playing.add(save.path)) {
            return false;
        }
        boolean claimed = claims.take(save.path)
                && shelf.get(save.path, 0)
                        .filter(now -> now.replay().equals(save.replay()))
                        .isPresent();
        if (!claimed) {
            release(save.path);
        }
        return claimed;
    }

    void save(String path, Replay replay) {
        background.submit(() -> claims.take(path));
        shelf.put(path, replay, shelf.now());
    }

    /** Other programs must wait for the last save to be written; this one sees it at once. */
    void release(String path) {
        playing.remove(path);
        background.submit(() -> claims.dropUnless(path, playing));
    }

    void releaseAll() {
        for (String path : playing) {
            if (claims.holds(path) || !shelf.isWritten(path)) {
                release(path);
            }
        }
    }
}
