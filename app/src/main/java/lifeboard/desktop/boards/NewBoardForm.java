package lifeboard.desktop.boards;

import java.util.List;
import java.util.Optional;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.text.NumberFormats;

/**
 * The values of the options in the New board dialog. All but the first apply only to a 3-D board.
 */
record NewBoardForm(
    boolean isVolume, String width, String height, String depth, Edges edges, VolumeRule rule) {
  static final NewBoardForm DEFAULT =
      new NewBoardForm(false, "32", "32", "32", Edges.WRAP, VolumeRule.BAYS_5766);

  /**
   * Returns the empty pattern that makes a new board 3-D, or nothing for a 2-D board.
   *
   * @throws IllegalArgumentException with a message for the user, if a side is invalid
   */
  Optional<Pattern> toInitialPattern() {
    if (!isVolume) {
      return Optional.empty();
    }
    Geometry geometry =
        Geometry.createVolume(
            parseSide("The width", width),
            parseSide("The height", height),
            parseSide("The depth", depth),
            edges);
    return Optional.of(new Pattern(Cells.EMPTY, geometry, rule, "", "", List.of()));
  }

  private static int parseSide(String fieldName, String text) {
    return (int) NumberFormats.parseLong(fieldName, text, 1, Geometry.MAX_VOLUME_SIDE);
  }
}
