package dev.snakekit.core.variant;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * The built-in variants, each with its usual parameters. {@link Variant#create} gives one with others:
 * {@code Variants.dark().create(Map.of("radius", "6"))}.
 */
public final class Variants {
    private Variants() {}

    /** The fourteen that players choose from. As every variant is a provider, they also make the others. */
    public static List<Variant> all() {
        return List.of(
                walls(),
                peaceful(),
                teleport(),
                poison(),
                keys(),
                boxes(),
                twin(),
                mirror(),
                runaway(),
                mines(),
                skin(),
                dark(),
                trail(),
                shrink());
    }

    /** What a file may name: {@link #all()}, and {@link #warp}. */
    public static List<VariantProvider> providers() {
        List<VariantProvider> providers = new ArrayList<>(all());
        providers.add(warp(List.of()));
        return List.copyOf(providers);
    }

    /** Meals raise walls: one for {@code every} so many. */
    public static Variant walls() {
        return new WallsVariant(WallsVariant.EVERY.usual());
    }

    /** Nothing kills; a blocked snake waits. Several players need a goal or a time limit. */
    public static Variant peaceful() {
        return new PeacefulVariant();
    }

    /** Food comes in pairs; eat one and come out at the other. */
    public static Variant teleport() {
        return new TeleportVariant();
    }

    /** Each food has a bad twin that shortens you by so many {@code segments}. */
    public static Variant poison() {
        return new PoisonVariant(PoisonVariant.SEGMENTS.usual());
    }

    /** Food is locked until you fetch its key. */
    public static Variant keys() {
        return new KeysVariant();
    }

    /** Push a crate onto its mark to get food. */
    public static Variant boxes() {
        return new BoxesVariant();
    }

    /** Eating swaps head and tail. It does not go with {@link #mirror()}. */
    public static Variant twin() {
        return new TwinVariant();
    }

    /** A second snake mirrors your moves. */
    public static Variant mirror() {
        return new MirrorVariant();
    }

    /** Food moves, a cell {@code every} so many ticks. */
    public static Variant runaway() {
        return new RunawayVariant(RunawayVariant.EVERY.usual());
    }

    /** Meals lay mines, which go off {@code fuse} ticks after you pass. */
    public static Variant mines() {
        return new MinesVariant(MinesVariant.FUSE.usual());
    }

    /** Each meal leaves your shape behind as walls, of which one crumbles {@code every} so many ticks. */
    public static Variant skin() {
        return new SkinVariant(SkinVariant.EVERY.usual());
    }

    /** You see only a {@code radius} around the head, and around the food. */
    public static Variant dark() {
        return new DarkVariant(DarkVariant.RADIUS.usual());
    }

    /** Tails never leave. It does not go with {@link #skin()}. */
    public static Variant trail() {
        return new TrailVariant();
    }

    /** The arena closes in, by two cells {@code every} so many ticks. */
    public static Variant shrink() {
        return new ShrinkVariant(ShrinkVariant.EVERY.usual());
    }

    /** A head that enters one of these floor cells comes out on a random one, as in some levels of GNOME Nibbles. */
    public static Variant warp(List<Cell> cells) {
        return new WarpVariant(List.copyOf(new TreeSet<>(cells)));
    }

    /** Refuses rules that have the other variant too. */
    static void refuseTogether(Rules rules, Variant one, Variant other, String why) {
        if (rules.variants().stream().anyMatch(each -> each.id().equals(other.id()))) {
            throw new IllegalArgumentException(one.name() + " and " + other.name() + " do not go together: " + why);
        }
    }
}
