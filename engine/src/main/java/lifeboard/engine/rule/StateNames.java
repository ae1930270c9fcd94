package lifeboard.engine.rule;

import java.util.List;

/** The names of states, for palettes and legends. */
public final class StateNames {
  /** The names of a Super rule's states, of which a History rule has the first seven. */
  private static final List<String> MARK_NAMES =
      List.of(
          "Dead",
          "Alive",
          "History",
          "Marked alive",
          "Marked dead",
          "Start",
          "Boundary",
          "Second mark, alive",
          "Second mark, dead",
          "Colour 1",
          "Colour 1 history",
          "Colour 2",
          "Colour 2 history",
          "No trail 1",
          "Vanishing label",
          "No trail 2",
          "Fuse label",
          "No trail 3",
          "Cycling label 1",
          "No trail 4",
          "Cycling label 2",
          "No trail 5",
          "Cycling label 3",
          "No trail 6",
          "Hidden label",
          "No trail 7");

  private static final List<String> COLOUR_NAMES =
      List.of("Red", "Blue", "Green", "Yellow", "Purple", "Cyan", "Pink", "Orange", "No owner");

  private StateNames() {}

  /**
   * Returns the capitalized name of an owner's {@code colour}, or of {@link ColouredRule#NO_OWNER}.
   */
  public static String getColourName(int colour) {
    return COLOUR_NAMES.get(colour);
  }

  /** Returns a short, capitalized name for {@code state}, which must be a state of {@code rule}. */
  public static String getName(Rule rule, int state) {
    return switch (rule) {
      case ColouredRule _ ->
          state == 0 ? MARK_NAMES.getFirst() : getColourName(ColouredRule.getColour(state));
      case HistoryRule _, SuperRule _ -> MARK_NAMES.get(state);
      case TwoStateRule _, GenerationsRule _, LargerThanLifeRule _, VolumeRule _ -> {
        if (state < 2) {
          yield MARK_NAMES.get(state);
        }
        yield rule.getStateCount() == 3 ? "Dying" : "Dying " + (state - 1);
      }
    };
  }
}
