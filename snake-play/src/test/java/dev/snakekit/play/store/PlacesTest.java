package dev.snakekit.play.store;

import dev.snakekit.play.testkit.StoreContract;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(PlacesTest.Place.class)
class PlacesTest extends StoreContract {
    enum Place {
        FOLDER,
        MEMORY,
        MEMORY_WITHOUT_THREADS
    }

    @Parameter
    Place place;

    @TempDir
    Path folder;

    private final Storage memory = new MemoryStorage();

    @Override
    protected Store open() {
        return switch (place) {
            case FOLDER -> Store.open(folder);
            case MEMORY -> Store.of(memory);
            case MEMORY_WITHOUT_THREADS -> Store.withoutThreads(memory);
        };
    }
}
