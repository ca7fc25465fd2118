package dev.snakekit.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FieldTrackerTest {
    static List<Variant> variants() {
        return Variants.all();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void fieldsMatchTheGameAndStayAsTheyWere(Variant variant) {
        for (int seed = 0; seed < 6; seed++) {
            Game game = Game.start(rules(variant, seed), seed);
            List<Bot> bots = List.of(Rival.MEDIUM.create(), Rival.MEDIUM.create());
            FieldTracker tracker = new FieldTracker(game, List.of());
            Map<List<Cell>, List<Cell>> seen = new IdentityHashMap<>();
            while (!game.isOver()) {
                game.step(IntStream.range(0, game.players())
                        .mapToObj(player -> bots.get(player).choose(game, player))
                        .toArray(Direction[]::new));
                tracker.ticked(game.events());
                Field field = tracker.field();
                for (int number = 0; number < game.snakes(); number++) {
                    Figure figure = field.snakes().get(number);
                    List<Cell> body = game.snake(number).body();
                    seen.put(figure.body(), body);
                    assertThat(Segments.of(field.board(), figure).bends().keySet())
                            .isEqualTo(Set.copyOf(body));
                    assertThat(figure.player()).isEqualTo(game.snake(number).player());
                }
                assertThat(Set.copyOf(field.goals())).isEqualTo(Set.copyOf(game.food()));
                assertThat(field.items().cells())
                        .isEqualTo(Animator.still(game).items().cells());
            }
            seen.forEach((shown, real) -> assertThat(shown).isEqualTo(real));
            assertThat(tracker.field().viewpoint().sight()).isZero();
        }
    }

    private static Rules rules(Variant variant, int seed) {
        return Rules.builder()
                .board(Board.walled(14, 12).withWrap(seed % 3 == 0))
                .players(1 + seed % 2)
                .variant(variant)
                .timeLimit(200)
                .build();
    }

    @Test
    void aWaitingSnakeDoesNotGlide() {
        Game game = Game.start(rules(Variants.peaceful(), 2), 1);
        FieldTracker tracker = new FieldTracker(game, List.of(0));
        while (!game.snake().hasWaited()) {
            game.step(Direction.UP);
            tracker.ticked(game.events());
            assertThat(tracker.field().snakes().get(0).moved())
                    .isEqualTo(!game.snake().hasWaited());
        }
        assertThat(tracker.field().snakes().get(0).vacated()).isEmpty();
    }

    @Test
    void eachPairOfTeleportsHasALabelOfItsOwnForAsLongAsItLasts() {
        Rules rules = rules(Variants.teleport(), 0).toBuilder().foodCount(4).build();
        ItemKind ring = rules.itemKinds().get(0);
        Game game = Game.start(rules, 1);
        Bot bot = Rival.MEDIUM.create();
        FieldTracker tracker = new FieldTracker(game, List.of());
        while (!game.isOver()) {
            Map<Cell, Character> before = tracker.field().items().pairs();
            game.step(bot.choose(game, 0));
            tracker.ticked(game.events());
            Map<Cell, Character> labels = tracker.field().items().pairs();
            assertThat(labels).hasSize(8);
            assertThat(Set.copyOf(labels.values())).containsExactlyInAnyOrder('1', '2', '3', '4');
            labels.forEach((cell, label) -> {
                Cell other =
                        rules.board().cell(game.itemValue(ring, rules.board().index(cell.x(), cell.y())));
                assertThat(labels).containsEntry(other, label);
                if (before.containsKey(cell) && before.containsKey(other)) {
                    assertThat(before).containsEntry(cell, label);
                }
            });
        }
        assertThat(game.snake().score()).isGreaterThan(3);
        assertThat(Animator.still(Game.start(rules(Variants.teleport(), 0), 1))
                        .items()
                        .pairs())
                .isEmpty();
    }
}
