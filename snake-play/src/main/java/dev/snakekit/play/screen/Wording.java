package dev.snakekit.play.screen;

import dev.snakekit.core.Ending;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.play.campaign.Stage;
import dev.snakekit.play.data.Headings;
import dev.snakekit.play.data.StoredGame;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.match.Match;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Status.Stat;
import dev.snakekit.play.session.Session;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.settings.Speed;
import dev.snakekit.play.words.Message;
import dev.snakekit.play.words.Texts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The figures and sentences that several screens show. */
final class Wording {
    private static final Message YOU = Message.of("name.you");

    private Wording() {}

    static Status status(Session session, String keys) {
        Match match = session.match();
        Texts texts = session.texts();
        String hint = match.isPiloted() ? texts.get("status.autopilot") : keys;
        if (match.lineup().isVersus()) {
            return versusStatus(texts, match.game(), match.lineup(), hint);
        }
        Optional<Stage> stage = match.lineup().stage();
        List<Stat> stats = new ArrayList<>(stage.map(level -> CampaignCards.status(texts, match, level))
                .orElseGet(() -> scores(texts, match.game(), match.lineup())));
        stats.addAll(1, ruleFigures(texts, match.game(), match.lineup()));
        RaceCard.lead(session).ifPresent(lead -> stats.add(1, lead));

        if (stage.isEmpty()) {
            stats.add(new Stat(texts.get("status.best"), session.autosave().best()));
            if (!match.isRanked()) {
                // Beside the score, where a narrow status line still has it.
                stats.add(1, new Stat(texts.get("status.game"), texts.get("status.unranked")));
            }
        }
        return new Status(List.copyOf(stats), hint, OptionalDouble.empty());
    }

    /** The rounds won, and each snake's points; in a narrow window those too are one figure. */
    private static Status versusStatus(Texts texts, GameView game, Lineup lineup, String hint) {
        Stat wins = new Stat(texts.get("status.wins"), tally(lineup.wins()));
        List<Integer> points = IntStream.range(0, game.players())
                .mapToObj(player -> game.snake(player).score())
                .toList();
        List<Stat> stats = new ArrayList<>(List.of(wins));
        stats.addAll(eachPlayer(texts, lineup, player -> texts.get("status.pts", points.get(player))));
        List<Stat> brief = new ArrayList<>(List.of(wins, new Stat(texts.get("status.points"), tally(points))));
        List<Stat> ofRules = ruleFigures(texts, game, lineup);
        stats.addAll(ofRules);
        brief.addAll(ofRules);
        return new Status(List.copyOf(stats), hint, OptionalDouble.empty(), List.copyOf(brief));
    }

    /** What stands beside each snake before it moves: whose it is and, with two people, its keys. */
    static List<String> tags(Session session, Match match) {
        List<Integer> people = match.peopleByKeys();
        List<String> tags = new ArrayList<>();
        for (int player = 0; player < match.game().players(); player++) {
            Message name = name(match, player);
            Object keys = people.indexOf(player) == 0
                    ? Message.of("key.arrows")
                    : session.keys().steeringLabel();
            tags.add(
                    people.size() == 2 && people.contains(player)
                            ? session.text("name.with-keys", name, keys)
                            : session.text(name));
        }
        return tags;
    }

    /** Minutes and seconds, such as "2:05". */
    static String clock(Duration time) {
        long seconds = time.toMillis() / 1000;
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    private static List<Stat> ruleFigures(Texts texts, GameView game, Lineup lineup) {
        return ruleFigures(texts, game, lineup, lineup.personSeats());
    }

    /** The goal, the moves left and the variants' gauges: those of the people who play or, with none, everyone's. */
    static List<Stat> ruleFigures(Texts texts, GameView game, Lineup lineup, List<Integer> people) {
        Rules rules = game.rules();
        List<Stat> stats = new ArrayList<>();
        if (lineup.stage().isEmpty()) {
            rules.goal().ifPresent(score -> stats.add(new Stat(texts.get("status.goal"), score)));
        }
        rules.timeLimit().ifPresent(ticks -> stats.add(new Stat(texts.get("status.moves-left"), ticks - game.ticks())));
        for (Gauge gauge : rules.gauges()) {
            String label = texts.get(named("gauge.", gauge.name()));
            if (!gauge.perPlayer() || !lineup.isVersus()) {
                stats.add(new Stat(label, game.gauge(gauge, 0)));
            } else if (people.isEmpty()) {
                List<Integer> all = IntStream.range(0, game.players())
                        .mapToObj(player -> game.snake(player).isAlive() ? game.gauge(gauge, player) : 0)
                        .toList();
                stats.add(new Stat(label, tally(all)));
            } else {
                for (int player : people) {
                    stats.add(new Stat(label, Integer.toString(game.gauge(gauge, player)), OptionalInt.of(player)));
                }
            }
        }
        return stats;
    }

    /** A variant's item or gauge: in the bundle under that prefix if it is built in, and otherwise as it is. */
    static Message named(String prefix, String name) {
        return Message.orElse(prefix + name.toLowerCase(Locale.ROOT).replace(' ', '-'), name);
    }

    static Message name(Variant variant) {
        return Message.value("variant", variant.name());
    }

    static Message help(Variant variant) {
        return Message.orElse("variant." + variant.name() + ".help", PlainText.of(variant.help(), 100));
    }

    /** How far a saved game has come. */
    static Message progress(StoredGame saved) {
        Lineup lineup = Lineup.fromNotes(saved.players(), saved.notes());
        if (lineup.isVersus()) {
            return Message.of("saves.wins", tally(lineup.wins()));
        }
        Message score = Message.of("saves.score", saved.score());
        return saved.notes().containsKey(Match.ASSISTED)
                ? Message.list(List.of(score, Message.of("status.unranked")))
                : score;
    }

    private static String tally(List<Integer> figures) {
        return String.join("-", figures.stream().map(String::valueOf).toList());
    }

    /** A lone snake's score and length, or each snake's score. */
    static List<Stat> scores(Texts texts, GameView game, Lineup lineup) {
        return lineup.isVersus()
                ? eachPlayer(texts, lineup, player -> game.snake(player).score())
                : List.of(
                        new Stat(texts.get("status.score"), game.snake().score()),
                        new Stat(texts.get("status.length"), game.snake().length()));
    }

    static List<Stat> eachPlayer(Texts texts, Lineup lineup, IntFunction<?> figure) {
        return IntStream.range(0, lineup.wins().size())
                .mapToObj(player -> new Stat(
                        texts.get(name(lineup, player)), figure.apply(player).toString(), OptionalInt.of(player)))
                .toList();
    }

    /** Who steers that snake now. */
    static Message name(Match match, int player) {
        return player == 0 && match.isPiloted() ? Message.of("name.autopilot") : name(match.lineup(), player);
    }

    static Message name(Lineup lineup, int player) {
        if (lineup.isPerson(player)) {
            return lineup.personSeats().size() == 1 ? YOU : Message.of("name.player", player + 1);
        }
        String named = lineup.namedBots().get(player);
        if (named != null) {
            return Message.literal(named);
        }
        int bots = lineup.wins().size() - lineup.people();
        return bots == 1 ? Message.of("name.bot") : Message.of("name.bot-number", player - lineup.people() + 1);
    }

    /** That key's sentence about someone or, for the only person, its twin in the second person. */
    static Message about(Message who, String key) {
        return who.equals(YOU) ? Message.of(key + ".you") : Message.of(key, who);
    }

    /** Why the game ended, unless what became of the snakes says it. */
    static Optional<Message> reason(GameView game) {
        return game.ending().flatMap(ending -> switch (ending.reason()) {
            case Ending.DEATH, Ending.BOARD_FULL -> Optional.empty();
            case Ending.GOAL -> Optional.of(Message.of("end.goal"));
            case Ending.TIME_UP -> Optional.of(Message.of("end.time-up"));
            case Ending.NO_ROOM -> Optional.of(Message.of("end.no-room"));
            case Ending.FAULT -> Optional.of(Message.of("end.fault", ending.detail()));
            default -> Optional.of(Message.of("end.other", Message.reason(ending.reason())));
        });
    }

    /** How a lone snake's game ended. */
    static Message soloEnding(GameView game, Message who) {
        return reason(game).orElseGet(() -> ending(game, 0, who));
    }

    /** What became of a snake. */
    static Message ending(GameView game, int player, Message who) {
        String cause = game.snake(player).cause();
        if (!cause.isEmpty()) {
            Message why = Message.reason(cause);
            return who.equals(YOU) ? Message.of("end.cause.you", why) : Message.of("end.cause", why, who);
        }
        String key = switch (game.snake(player).outcome()) {
            case HIT_WALL -> "end.hit-wall";
            case HIT_SELF -> "end.hit-self";
            case HIT_SNAKE -> "end.hit-snake";
            case FILLED_BOARD -> "end.filled-board";
            case MOVED, ATE, ATE_BONUS -> "end.survived";
        };
        return about(who, key);
    }

    /** An option's value as the menu shows it. */
    static Message value(Settings settings, Option<?> option) {
        if (option.equals(Option.VARIANT) && !settings.get(Option.VARIANT).isEmpty()) {
            return Message.list(
                    settings.get(Option.VARIANT).stream().map(Wording::name).toList());
        }
        String typed = settings.text(option);
        return settings.get(option) instanceof Speed speed && Character.isDigit(typed.charAt(0))
                ? Headings.of(speed)
                : Message.value(option.name(), typed);
    }

    /** What an option is for or, of a preset, what the one chosen is like. */
    static Message hint(Settings settings, Option<?> option) {
        return Message.of(option.equals(Option.PRESET) ? "preset." + settings.text(option) : "hint." + option.name());
    }

    static Message unplayable(IllegalArgumentException refusal) {
        return Message.of("menu.unplayable", Message.reason(String.valueOf(refusal.getMessage())));
    }
}
