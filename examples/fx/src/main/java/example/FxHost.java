package example;

import dev.snakekit.fx.SnakePane;
import dev.snakekit.play.Arcade;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;

/** A window of your own, with a game in it. */
public class FxHost {
    static void show(Stage stage) {
        BorderPane host = new BorderPane();
        Text label = new Text("Take a break");
        host.setTop(label);

        Arcade arcade = Arcade.builder()
                .onScore(score -> label.setText("Score " + score))
                .build();
        host.setCenter(new SnakePane(arcade));

        stage.setScene(new Scene(host));
        stage.show();
    }

    public static void main(String[] args) {
        Platform.startup(() -> show(new Stage()));
    }
}
