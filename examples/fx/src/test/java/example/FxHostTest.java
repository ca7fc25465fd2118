package example;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class FxHostTest {
    @Test
    void theGameIsDrawnInTheHost() {
        Image image = CompletableFuture.supplyAsync(FxHostTest::snapshot, Platform::startup)
                .join();
        Platform.exit();
        long colours = IntStream.range(0, (int) image.getWidth())
                .map(x -> image.getPixelReader().getArgb(x, (int) image.getHeight() / 2))
                .distinct()
                .count();
        assertTrue(colours > 2, "the middle row has " + colours + " colours");
    }

    private static Image snapshot() {
        Stage stage = new Stage();
        FxHost.show(stage);
        return stage.getScene().snapshot(null);
    }
}
