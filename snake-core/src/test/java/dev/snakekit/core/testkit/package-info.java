/**
 * Properties to hold your own rules, level, speed policy or bot to. Extend {@link
 * dev.snakekit.core.testkit.RuleProperties}, {@link dev.snakekit.core.testkit.SpeedProperties} or {@link
 * dev.snakekit.core.testkit.BotProperties} in your tests, which need jqwik and JUnit Jupiter.
 */
package dev.snakekit.core.testkit;
