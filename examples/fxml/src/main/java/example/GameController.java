package example;

import dev.snakekit.play.Arcade;

/** The controller of game.fxml. */
public class GameController {
    private final Arcade arcade = Arcade.builder().menu(false).build();

    public Arcade getArcade() {
        return arcade;
    }
}
