/**
 * Bots that play matches through the public client API. The strategies and {@code RoundSimulator}
 * have no clock, thread or socket, so a seed reproduces them. Each {@code BotRunner} has one
 * thread.
 */
@NullMarked
package lifeboard.client.bot;

import org.jspecify.annotations.NullMarked;
