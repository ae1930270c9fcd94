package lifeboard.desktop.window;

import java.util.Optional;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ServerMessage;

/** Names the stepping algorithms, and explains why one cannot be selected. */
final class AlgorithmText {
  private AlgorithmText() {}

  static String formatName(Algorithm algorithm) {
    return switch (algorithm) {
      case AUTO -> "Auto";
      case TILED -> "Tiled";
      case HASHLIFE -> "HashLife";
    };
  }

  /** Returns, for example, "HashLife (auto)"; empty if the server does not report it. */
  static String formatActiveAlgorithm(ServerMessage.Status status) {
    Algorithm active = status.activeAlgorithm();
    return active == null
        ? ""
        : formatName(active) + (status.algorithm() == Algorithm.AUTO ? " (auto)" : "");
  }

  /** Returns why {@code algorithm} does not apply to the board, regardless of permissions. */
  static Optional<String> findUnavailableReason(Algorithm algorithm, ServerMessage.Status status) {
    if (status.algorithm() == null) {
      return Optional.of("This server has only the tiled algorithm.");
    } else if (algorithm != Algorithm.HASHLIFE
        || Life.supportsHashLife(status.toGeometry(), status.getCellRule())) {
      return Optional.empty();
    } else if (status.toGeometry().isVolume()) {
      return Optional.of("HashLife needs a 2-D board.");
    }
    return Optional.of(
        Life.supportsHashLife(Geometry.UNBOUNDED, status.getCellRule())
            ? "HashLife needs an unbounded board."
            : status.getCellRule() instanceof ColouredRule
                ? "HashLife does not run a board with colours."
                : "HashLife does not run this board's rule.");
  }
}
