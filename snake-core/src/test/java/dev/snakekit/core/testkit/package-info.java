/**
 * Properties to hold your own rules, level, variant, speed policy, bot or engine to. Extend {@link
 * dev.snakekit.core.testkit.RuleProperties}, {@link dev.snakekit.core.testkit.VariantProperties}, {@link
 * dev.snakekit.core.testkit.SpeedProperties}, {@link dev.snakekit.core.testkit.BotProperties} or {@link
 * dev.snakekit.core.testkit.EngineContract} in your tests, which need jqwik and JUnit Jupiter.
 */
package dev.snakekit.core.testkit;
