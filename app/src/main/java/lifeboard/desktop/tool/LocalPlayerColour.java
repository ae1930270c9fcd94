package lifeboard.desktop.tool;

import java.awt.Color;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Cells;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.Player;

/** The colour of the local player's draft, stamp and preview. */
public final class LocalPlayerColour {
  private LocalPlayerColour() {}

  /** Returns the colour that other players see, or a default before the player has joined. */
  public static Color of(BoardViewModel viewModel) {
    Player player = viewModel.getReplica().localPlayer();
    return player == null ? Palette.PREVIEW : Palette.getPlayerColour(player.colour());
  }

  /**
   * Returns the index of the colour, or {@link ColouredRule#NO_OWNER} before the player has joined.
   */
  public static int getIndex(BoardViewModel viewModel) {
    Player player = viewModel.getReplica().localPlayer();
    return player == null ? ColouredRule.NO_OWNER : player.colour();
  }

  /** Returns two-state {@code cells} as they would be on the board, which may have colours. */
  static Cells applyTo(Cells cells, BoardViewModel viewModel) {
    return viewModel.getRule() instanceof ColouredRule
        ? cells.mapStates(_ -> ColouredRule.toState(getIndex(viewModel)))
        : cells;
  }
}
