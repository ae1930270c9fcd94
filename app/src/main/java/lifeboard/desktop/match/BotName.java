package lifeboard.desktop.match;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.client.bot.BotStrength;

/**
 * The name of a bot that a window runs. The name is all that is needed to resume the bot, because
 * its device is derived from it.
 */
record BotName(BotStrength strength, int number) {
  /** Returns the name with the lowest number that none of {@code takenNames} has. */
  static BotName findUnused(BotStrength strength, Collection<String> takenNames) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> new BotName(strength, number))
        .filter(name -> !takenNames.contains(name.toString()))
        .findFirst()
        .orElseThrow();
  }

  /** Returns empty unless {@code text} is a result of {@link #toString}. */
  static Optional<BotName> parse(String text) {
    return Stream.of(BotStrength.values())
        .filter(strength -> text.matches(formatStrength(strength) + " bot [1-9]\\d{0,5}"))
        .map(strength ->
            new BotName(strength, Integer.parseInt(text.substring(text.lastIndexOf(' ') + 1))))
        .findAny();
  }

  static String formatStrength(BotStrength strength) {
    return switch (strength) {
      case WEAK -> "Weak";
      case STRONG -> "Strong";
    };
  }

  @Override
  public String toString() {
    return formatStrength(strength) + " bot " + number;
  }
}
