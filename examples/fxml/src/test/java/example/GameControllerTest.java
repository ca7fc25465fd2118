package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.snakekit.fx.SnakePane;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import javafx.fxml.FXMLLoader;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class GameControllerTest {
    @Test
    void thePaneShowsTheControllersArcade() throws Exception {
        FutureTask<Object> shown = new FutureTask<>(() -> {
            FXMLLoader loader = new FXMLLoader(GameController.class.getResource("game.fxml"));
            Stage stage = new Stage();
            stage.setScene(new Scene(loader.load()));
            stage.show();
            SnakePane pane = (SnakePane) loader.getNamespace().get("snake");
            assertSame(loader.<GameController>getController().getArcade(), pane.getArcade());
            return pane.queryAccessibleAttribute(AccessibleAttribute.TEXT);
        });
        Platform.startup(shown);
        try {
            assertEquals("Snake, Play", shown.get());
        } finally {
            Platform.exit();
        }
    }
}
