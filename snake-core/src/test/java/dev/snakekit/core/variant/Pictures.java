package dev.snakekit.core.variant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Ending;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lets a variant's test draw its board before and after some moves. */
final class Pictures {
    private static final ItemKind ROCK =
            new ItemKind("rock", ItemKind.Role.SOLID, ItemKind.Shape.BLOCK, ItemKind.Tone.NEUTRAL, 'R', "");

    /** Somebody else's variant, as which a test edits the board. */
    private static final Variant OTHER = new Variant() {
        @Override
        public String id() {
            return "other/1";
        }

        @Override
        public String help() {
            return "";
        }

        @Override
        public List<ItemKind> items() {
            return List.of(ROCK);
        }
    };

    private Pictures() {}

    static Variant with(Variant variant, String key, int value) {
        return variant.create(Map.of(key, Integer.toString(value)));
    }

    /** The rules of a text board, with a food for each that is drawn or held. */
    static Rules.Builder rules(String board, Variant... variants) {
        String plain = board.replaceAll("[LB]", "*").replaceAll("[WMksx+](?!.*:)", ".");
        Rules.Builder rules = Game.parse(plain).rules().toBuilder();
        Stream.of(variants).forEach(rules::variant);
        return rules;
    }

    /** A game in which {@link #edit} and {@link #bury} may be used. */
    static Game game(String board, Variant... variants) {
        return Game.parse(board, rules(board, variants).variant(OTHER).build(), 0);
    }

    /** Fresh games of these rules, each with another seed. */
    static List<Game> starts(Rules.Builder rules, int games) {
        Rules built = rules.variant(OTHER).build();
        return IntStream.range(0, games)
                .mapToObj(seed -> Game.start(built, seed))
                .toList();
    }

    static void edit(Game game, Consumer<World> edits) {
        game.edit(OTHER, game.ticks(), edits);
    }

    static void bury(Game game, int x, int y) {
        edit(game, world -> world.put(ROCK, index(game, x, y), 0));
    }

    static int index(Game game, int x, int y) {
        return game.rules().board().index(x, y);
    }

    /** Plays moves such as {@code "RRU"}: a letter for each player, tick after tick. */
    static Game play(Game game, String moves) {
        for (int at = 0; at < moves.length(); at += game.players()) {
            game.step(moves.substring(at, at + game.players())
                    .chars()
                    .mapToObj(letter -> Direction.values()["URDL".indexOf(letter)])
                    .toArray(Direction[]::new));
        }
        assertThat(game.ending().map(Ending::detail).orElse("")).isEmpty();
        return game;
    }

    /** Plays {@code before | after}, drawn side by side. The glyphs in {@code random} read as floor after the moves. */
    static Game assertPlay(Variant variant, String moves, String random, String picture) {
        Game game = play(game(side(picture, 1), variant), moves);
        assertBoard(game, random, side(picture, 2));
        return game;
    }

    static void assertBoard(Game game, String random, String board) {
        assertThat(rows(game.toString(), random)).isEqualTo(rows(board, ""));
    }

    /** Where the items with that glyph are, even under something. */
    static List<Cell> cells(Game game, char glyph) {
        ItemKind kind = game.rules().itemKinds().stream()
                .filter(each -> each.glyph() == glyph)
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, game.itemCount(kind))
                .mapToObj(item -> game.rules().board().cell(game.item(kind, item)))
                .sorted()
                .toList();
    }

    private static String side(String picture, int side) {
        return picture.replaceAll("(?m)^(\\S+) \\| (\\S+)$", "$" + side);
    }

    private static String rows(String board, String random) {
        String rows = board.replaceAll("(?m)^.*:.*\n", "");
        for (char glyph : random.toCharArray()) {
            rows = rows.replace(glyph, '.');
        }
        return rows;
    }
}
