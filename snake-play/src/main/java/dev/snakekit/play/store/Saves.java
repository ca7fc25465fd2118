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

    private final ReplayFolder replays;
    private final WriteQueue writes;
    private final FileLocks locks;
    private final Set<String> playing = ConcurrentHashMap.newKeySet();

    Saves(ReplayFolder replays, WriteQueue writes, FileLocks locks) {
        this.replays = replays;
        this.writes = writes;
        this.locks = locks;
    }

    List<Entry> list(int limit) {
        List<Map.Entry<String, Long>> files =
                new ArrayList<>(replays.list(FOLDER).entrySet());
        files.sort(Saves::newestFirst);
        List<Entry> saves = new ArrayList<>();
        for (Map.Entry<String, Long> file : files) {
            if (saves.size() < limit && !playing.contains(file.getKey()) && locks.isFree(file.getKey())) {
                Optional<Entry> save = replays.get(file.getKey(), file.getValue());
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
        String path = ReplayFolder.newPath(FOLDER + "/" + replays.now());
        playing.add(path);
        return path;
    }

    boolean claim(Entry save) {
        if (!save.path.startsWith(FOLDER + "/") || !playing.add(save.path)) {
            return false;
        }
        boolean claimed = locks.take(save.path)
                && replays.get(save.path, 0)
                        .filter(now -> now.replay().equals(save.replay()))
                        .isPresent();
        if (!claimed) {
            release(save.path);
        }
        return claimed;
    }

    void save(String path, Replay replay) {
        writes.submit(() -> locks.take(path));
        replays.put(path, replay, replays.now());
    }

    /** Other programs must wait for the last save to be written; this one sees it at once. */
    void release(String path) {
        playing.remove(path);
        writes.submit(() -> locks.dropUnless(path, playing));
    }

    void releaseAll() {
        for (String path : playing) {
            if (locks.holds(path) || !replays.isWritten(path)) {
                release(path);
            }
        }
    }
}
