package lifeboard.cli.ctl;

import lifeboard.protocol.Command.Paste;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the generation to which {@code paste} applies. */
final class PasteTimingOptions {
  @Option(
      names = "--generation",
      paramLabel = "G",
      description = "Paste at generation G: replay a past one, or wait for a future one.")
  private @Nullable Long generation;

  @Option(
      names = "--period",
      paramLabel = "P",
      description = "Wait for the first of G, G + P, G + 2P... that has not passed.")
  private @Nullable Integer period;

  @Option(names = "--hold", description = "Wait until a player releases the held pastes.")
  private boolean hold;

  /** Throws {@link IllegalArgumentException} if the options conflict or are out of range. */
  Paste applyTo(Paste paste) {
    if (generation == null) {
      if (period != null) {
        throw new IllegalArgumentException("--period requires --generation");
      }
      return hold ? paste.withHold() : paste;
    } else if (hold) {
      throw new IllegalArgumentException("--hold cannot be combined with --generation");
    }
    return period == null ? paste.withGeneration(generation) : paste.withPhase(generation, period);
  }
}
