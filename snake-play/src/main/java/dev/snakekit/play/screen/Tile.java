package dev.snakekit.play.screen;

import dev.snakekit.core.Board;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.match.Animator;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.screen.Choices.Choice;
import dev.snakekit.play.settings.Mode;
import java.util.List;

/** The ways to play that the first screen offers with a picture and a key, and the menu by name. */
enum Tile {
    CAMPAIGN("tile.campaign", "tile.campaign-hint", 'c', """
            ..#.....
            d.#.^#.*
            rrrru#..
            .....#..
            """),
    DAILY("tile.daily", "tile.daily-hint", 'y', """
            .rrd...*
            .u.d.*..
            .u.r>...
            ru....*.
            """),
    VARIANTS("tile.variants", "tile.variants-hint", 'v', """
            .M.....L
            rrd.....
            ..rr>.k.
            x......M
            """),
    VERSUS("tile.versus", "tile.versus-hint", 'x', """
            d.......
            rrr>.*..
            ....<lll
            .......u
            """);

    private final String label;
    private final String hint;
    private final char key;
    private final String position;

    Tile(String label, String hint, char key, String position) {
        this.label = label;
        this.hint = hint;
        this.key = key;
        this.position = position;
    }

    Field picture() {
        if (this != VARIANTS) {
            return Animator.still(Game.parse(position));
        }
        Rules.Builder rules = Rules.builder().board(Board.walled(8, 4));
        List.of(Variants.keys(), Variants.mines(), Variants.poison()).forEach(rules::variant);
        return Animator.still(Game.parse(position, rules.build(), 1));
    }

    /** Its line in a list. */
    Choice choice(Navigator screens) {
        return Choice.of(screens.session.text(label), "", () -> open(screens)).explained(screens.session.text(hint));
    }

    /** The same with its picture, and its key unless the player steers or quits with that. */
    Choice choice(Navigator screens, Field picture) {
        return choice(screens).pictured(picture).onKey(screens.session.keys().ifFree(key));
    }

    private void open(Navigator screens) {
        switch (this) {
            case CAMPAIGN -> CampaignScreen.open(screens);
            case DAILY -> screens.newGame(Mode.DAILY);
            case VARIANTS -> screens.open(new VariantsScreen(screens, Mode.SOLO));
            case VERSUS -> screens.open(new VersusScreen(screens));
        }
    }
}
