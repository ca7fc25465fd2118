package example;

import dev.snakekit.play.store.Store;
import dev.snakekit.play.testkit.StoreContract;
import java.util.UUID;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import org.junit.jupiter.api.AfterEach;

class PrefsStorageTest extends StoreContract {
    private final Preferences node = Preferences.userRoot().node("snake-test-" + UUID.randomUUID());

    @Override
    protected Store open() {
        return Store.of(new PrefsStorage(node));
    }

    @AfterEach
    void removeNode() throws BackingStoreException {
        node.removeNode();
    }
}
