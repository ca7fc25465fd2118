package dev.snakekit.core;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Items;
import dev.snakekit.core.format.VariantName;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.Require;
import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.WorldView;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;

/** The variants of some rules, in their fixed order, with the numbers by which a game knows their parts. Immutable. */
final class VariantSet {
    private static final String WORD = "[a-z][a-z0-9-]{0,39}";
    private static final Pattern KEY = Pattern.compile(WORD);
    private static final Pattern ID = Pattern.compile(WORD + "/[1-9][0-9]{0,3}");

    final List<Variant> all;
    final List<ItemKind> kinds;
    final List<Gauge> gauges;
    final boolean allowsTurningBack;

    /** Each variant's id and parameters, which decide how it plays. */
    final List<String> identity;

    private final Object[] kindArray;
    private final Object[] gaugeArray;

    VariantSet(Collection<Variant> variants) {
        Require.between("number of variants", variants.size(), 0, VariantName.MAX_VARIANTS);
        all = variants.stream().sorted(Comparator.comparing(Variant::id)).toList();
        identity = all.stream().map(Providers::textOf).toList();
        kinds = List.copyOf(new LinkedHashSet<>(
                all.stream().flatMap(each -> each.items().stream()).toList()));
        gauges = List.copyOf(new LinkedHashSet<>(
                all.stream().flatMap(each -> each.gauges().stream()).toList()));
        allowsTurningBack = all.stream().anyMatch(Variant::allowsTurningBack);
        kindArray = kinds.toArray();
        gaugeArray = gauges.toArray();
        Require.between("number of item kinds", kinds.size(), 0, Items.MAX_KINDS);
    }

    /** Refuses a variant that no file could name. */
    static void checkNames(Variant variant) {
        checkId(variant.id());
        new VariantName(variant.name(), variant.parameters()).requireWithinLimits();
        variant.parameters().forEach((key, value) -> {
            if (!KEY.matcher(key).matches()
                    || !PlainText.of(value, VariantName.MAX_VALUES).equals(value)) {
                throw new IllegalArgumentException("the parameter " + PlainText.quote(key) + " of " + variant.name()
                        + " needs a lower-case name and one line of plain text");
            }
        });
    }

    static void checkId(String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException(
                    "an id is a lower-case name and a version, such as 'walls/1', not " + PlainText.quote(id));
        }
    }

    static byte code(ItemKind kind) {
        return switch (kind.role()) {
            case SOLID -> Grid.WALL;
            case FETCH -> Grid.FOOD;
            case PASSABLE -> Grid.ITEM;
        };
    }

    List<Byte> itemCodes() {
        return kinds.stream().map(VariantSet::code).toList();
    }

    int foodCount(int usual) {
        int count = usual;
        for (Variant variant : all) {
            count = Require.between(
                    "the food count of " + variant.name(), variant.foodCount(count), 0, 16 * Rules.MAX_FOOD);
        }
        return count;
    }

    /** How many numbers a game keeps: each gauge's, then each variant's own. */
    int numbers() {
        return firstSlot(all.size());
    }

    int firstSlot(int variant) {
        return gauges.size() * Rules.MAX_PLAYERS + variant * WorldView.SLOTS;
    }

    int slot(Gauge gauge, int player) {
        int position = find(gaugeArray, gauge);
        if (position == Grid.NONE) {
            throw new IllegalArgumentException("no variant of this game has the gauge " + gauge.name());
        }
        return position * Rules.MAX_PLAYERS + player;
    }

    /** Its position in {@link #kinds}, or {@link Grid#NONE}. */
    int number(ItemKind kind) {
        return find(kindArray, kind);
    }

    /** Nearly always the very object is there, and then no text is compared. */
    private static int find(Object[] among, Object wanted) {
        if (among.length > 0 && among[0] == wanted) {
            return 0;
        }
        for (int position = 1; position < among.length; position++) {
            if (among[position] == wanted) {
                return position;
            }
        }
        for (int position = 0; position < among.length; position++) {
            if (among[position].equals(wanted)) {
                return position;
            }
        }
        return Grid.NONE;
    }
}
