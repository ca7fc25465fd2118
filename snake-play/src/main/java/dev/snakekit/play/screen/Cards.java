package dev.snakekit.play.screen;

import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
import java.util.List;
import java.util.Optional;

/** What a kind of game changes on the cards before and after it. The defaults change nothing. */
interface Cards {
    /** Those of the game on the board. */
    static Cards of(Navigator screens) {
        Lineup lineup = screens.session.match().lineup();
        return lineup.stage()
                .<Cards>map(stage -> new CampaignCards(screens, stage))
                .or(() -> lineup.daily().map(day -> new DailyCards(screens.session, day)))
                .orElseGet(() -> new Cards() {});
    }

    default Optional<String> readyTitle() {
        return Optional.empty();
    }

    /** What stands above the line that says how to start, given the usual: a line for each variant. */
    default List<Block> readyBlocks(List<Block> usual) {
        return usual;
    }

    default Optional<String> endTitle() {
        return Optional.empty();
    }

    /** The end card's content, given the usual one, whose first block says how the game ended. */
    default List<Block> endBlocks(List<Block> usual) {
        return usual;
    }

    /** What Enter does on the end card, if not playing again. */
    default Optional<Choice> onward() {
        return Optional.empty();
    }

    /** One line about how it went, for the player to copy. */
    default Optional<String> result() {
        return Optional.empty();
    }
}
