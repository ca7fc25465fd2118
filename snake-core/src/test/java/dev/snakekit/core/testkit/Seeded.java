package dev.snakekit.core.testkit;

import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Makes a class's properties repeatable: {@code @AddLifecycleHook(Seeded.class)}. The system properties {@code seed}
 * (1 by default) and {@code tries} (the property's own, or 300) change what is tried. Stateless.
 */
public final class Seeded implements AroundPropertyHook {
    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        PropertyAttributes attributes = context.attributes();
        attributes.setSeed(System.getProperty("seed", "1"));
        attributes.setTries(Integer.getInteger("tries", attributes.tries().orElse(300)));
        // A failure kept from an earlier run must not displace the seed that was asked for.
        attributes.setAfterFailure(AfterFailureMode.RANDOM_SEED);
        // Edge cases multiply over a generator's parts, and would crowd out the games that get anywhere.
        attributes.setEdgeCases(EdgeCasesMode.NONE);
        return property.execute();
    }
}
