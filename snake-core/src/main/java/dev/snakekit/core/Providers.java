package dev.snakekit.core;

import dev.snakekit.core.format.VariantName;
import dev.snakekit.core.text.Names;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.UnknownName;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.VariantProvider;
import dev.snakekit.core.variant.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What turns the names in a file or a flag into variants and speed policies. Immutable. */
public final class Providers {
    private static final Providers BUILT_IN = new Providers(List.copyOf(Variants.providers()), List.of());

    private final List<VariantProvider> variants;
    private final List<SpeedPolicy> speeds;

    private Providers(List<VariantProvider> variants, List<SpeedPolicy> speeds) {
        this.variants = variants;
        this.speeds = speeds;
    }

    /** Those of the built-in variants. All others include them. */
    public static Providers builtIn() {
        return BUILT_IN;
    }

    /**
     * These and one more. Of two with the same id, the earlier is asked first.
     *
     * @throws IllegalArgumentException if its id is not a name and a version
     */
    public Providers with(VariantProvider provider) {
        VariantSet.checkId(provider.id());
        return new Providers(joined(variants, List.of(provider)), speeds);
    }

    /** These and a speed policy, if it has an {@linkplain SpeedPolicy#id() id}. */
    public Providers with(SpeedPolicy speed) {
        return speed.id().isEmpty() ? this : new Providers(variants, joined(speeds, List.of(speed)));
    }

    /** These and all that is needed to read a replay of those rules. */
    public Providers with(Rules rules) {
        return new Providers(joined(variants, rules.variants()), speeds).with(rules.speed());
    }

    /** These and those. */
    public Providers with(Providers others) {
        return new Providers(joined(variants, others.variants), joined(speeds, others.speeds));
    }

    private static <T> List<T> joined(List<T> first, List<? extends T> more) {
        List<T> all = new ArrayList<>(first);
        more.stream().filter(each -> !first.contains(each)).forEach(all::add);
        return List.copyOf(all);
    }

    /** The speed policy with that id, if it is among these. */
    public Optional<SpeedPolicy> speed(String id) {
        return speeds.stream()
                .filter(speed -> speed.id().equals(Optional.of(id)))
                .findFirst();
    }

    /** The variants that a player can choose: the latest version of each, with its usual parameters. */
    public List<Variant> variants() {
        List<Variant> usual = new ArrayList<>();
        for (String name : names()) {
            try {
                usual.add(create(new VariantName(name, Map.of())));
            } catch (IllegalArgumentException needsParameters) {
                // It can still be named with them.
            }
        }
        return List.copyOf(usual);
    }

    /**
     * The variants that a text such as {@code walls:every=2,keys} names. A name without a version means the latest. A
     * value with spaces or punctuation goes in quotes.
     *
     * @throws IllegalArgumentException if a variant is unknown, or refuses its parameters, with a message that names it
     */
    public List<Variant> variants(String text) {
        return VariantName.readAll(text).stream().map(this::create).toList();
    }

    /** What {@link #variants(String)} turns back into that variant: its id and parameters. */
    public static String textOf(Variant variant) {
        return new VariantName(variant.id(), variant.parameters()).toString();
    }

    private List<String> names() {
        return List.copyOf(
                new LinkedHashSet<>(variants.stream().map(VariantProvider::name).toList()));
    }

    private Variant create(VariantName wanted) {
        String id = id(wanted.name());
        IllegalArgumentException refusal = new IllegalArgumentException(id);
        for (VariantProvider provider : variants) {
            try {
                if (provider.id().equals(id)) {
                    return requireSame(
                            id, provider.create(Collections.unmodifiableMap(new TreeMap<>(wanted.parameters()))));
                }
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
                String why = thrown instanceof IllegalArgumentException ? thrown.getMessage() : thrown.toString();
                refusal = new IllegalArgumentException(PlainText.of("variant " + provider.name() + ": " + why, 200));
            }
        }
        throw refusal;
    }

    private static Variant requireSame(String id, Variant made) {
        if (!made.id().equals(id)) {
            throw new IllegalArgumentException("its provider made " + made.id() + " in place of " + id);
        }
        VariantSet.checkNames(made);
        return made;
    }

    private String id(String typed) {
        String name = typed.contains("/") ? typed.substring(0, typed.indexOf('/')) : typed;
        List<String> ids = variants.stream()
                .filter(provider -> provider.name().equals(name))
                .map(VariantProvider::id)
                .collect(Collectors.toSet())
                .stream()
                .sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        if (ids.contains(typed)) {
            return typed;
        }
        if (!ids.isEmpty() && name.equals(typed)) {
            return ids.get(ids.size() - 1);
        }
        String shown = PlainText.of(typed, 50);
        String advice = Names.nearest(shown, names())
                .map(near -> ". Did you mean '" + near + "'?")
                .orElse("");
        throw new UnknownName(
                ids.isEmpty()
                        ? "unknown variant '" + shown + "'" + advice
                        : "unknown version of a variant: '" + shown + "'; this program has " + String.join(", ", ids));
    }
}
