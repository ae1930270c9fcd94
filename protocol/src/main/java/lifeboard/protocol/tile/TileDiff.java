package lifeboard.protocol.tile;

import java.util.List;

/**
 * The bits to invert in the tile at {@code x, y}, as encoded by {@link XorDeltaCodec}.
 *
 * @param flips for the tile's base layer
 * @param stateFlips for its state layers in order, up to the last one that changes
 */
public record TileDiff(int x, int y, String flips, List<String> stateFlips) {
  /** Creates a diff of the base layer alone, which is all that a two-state board has. */
  public TileDiff(int x, int y, String flips) {
    this(x, y, flips, List.of());
  }

  /** Returns the diffs of the base layers alone, and omits those that are then empty. */
  public static List<TileDiff> removeStateLayers(List<TileDiff> diffs) {
    return diffs.stream()
        .filter(diff -> !diff.flips.isEmpty())
        .map(diff -> new TileDiff(diff.x, diff.y, diff.flips))
        .toList();
  }
}
