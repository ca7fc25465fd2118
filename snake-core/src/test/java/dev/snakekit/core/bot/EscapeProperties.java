package dev.snakekit.core.bot;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.Seeded;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@AddLifecycleHook(Seeded.class)
class EscapeProperties {
    @Provide
    Arbitrary<Rules> withoutPortals() {
        return Generators.loneRules().filter(rules -> rules.board().portals().isEmpty());
    }

    @Property(tries = 300)
    @StatisticsReport(onFailureOnly = true)
    void aWayOutCanBePlayedUntilTheSnakeGrows(@ForAll("withoutPortals") Rules rules, @ForAll long seed) {
        Floor floor = new Floor(rules);
        Escape escape = new Escape(new Search(floor));
        Game game = Game.start(rules, seed);
        Bot bot = Rival.MEDIUM.create();

        for (; !game.isOver() && game.ticks() < 300; game.step(bot.choose(game, 0))) {
            for (Direction move : Moves.safe(game, 0)) {
                IntList cells = new IntList();
                cells.add(floor.next(game.snake(), move));
                boolean eats = floor.holds(game, cells.last(), Content.FOOD);
                if (game.snake().length() > 2
                        && escape.existsAfter(floor.indices(game.snake().body()), cells, eats)) {
                    Statistics.collect(escape.isStretched());
                    escape.copyWayTo(cells);
                    Game trial = game.copy();
                    trial.step(move);
                    assertPlayable(cells, trial, floor);
                }
            }
        }

        Statistics.coverage(coverage -> coverage.check(true).count(stretched -> stretched > 0));
    }

    private static void assertPlayable(IntList way, Game game, Floor floor) {
        while (way.size() > 0 && !game.isOver() && !floor.holds(game, way.last(), Content.FOOD)) {
            int cell = way.removeLast();
            Direction move = Moves.safe(game, 0).stream()
                    .filter(safe -> floor.next(game.snake(), safe) == cell)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no safe move to " + floor.cell(cell) + "\n" + game));
            game.step(move);
        }
    }
}
