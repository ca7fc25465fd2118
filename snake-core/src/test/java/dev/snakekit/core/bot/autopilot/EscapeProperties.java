package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.bot.search.SearchGrid;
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
        SearchGrid grid = new SearchGrid(rules);
        EscapeSearch escape = new EscapeSearch(new BreadthFirstSearch(grid));
        WindingSearch winding = new WindingSearch(grid);
        Game game = Game.start(rules, seed);
        Bot bot = Rival.MEDIUM.create();

        for (; !game.isOver() && game.ticks() < 300; game.step(bot.choose(game, 0))) {
            for (Direction move : Moves.safe(game, 0)) {
                Game trial = game.copy();
                trial.step(move);
                grid.read(trial, false);
                IntList cells = new IntList();
                if (game.snake().length() > 2 && escape.exists(trial.snake())) {
                    Statistics.collect(escape.isStretched());
                    escape.copyWayTo(cells);
                    assertPlayable(cells, trial.copy(), grid);
                }
                if (game.snake().length() > 2 && winding.find(grid.head(trial.snake()), 0, cells)) {
                    assertPlayable(cells, trial, grid);
                }
            }
        }

        Statistics.coverage(coverage -> coverage.check(true).count(stretched -> stretched > 0));
    }

    private static void assertPlayable(IntList way, Game game, SearchGrid grid) {
        while (way.size() > 0 && !game.isOver() && !grid.holds(game, way.last(), Content.FOOD)) {
            int cell = way.removeLast();
            Direction move = Moves.safe(game, 0).stream()
                    .filter(safe -> grid.next(game.snake(), safe) == cell)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no safe move to " + grid.cell(cell) + "\n" + game));
            game.step(move);
        }
    }
}
