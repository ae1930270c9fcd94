package lifeboard.desktop.action;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.engine.Cells;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.edit.DestructiveEdits;
import lifeboard.text.TextFormats;

/** Asks for confirmation before a whole-board edit while other players are on the board. */
public final class SharedEditConfirmation {
  private static final int MAX_LISTED_NAMES = 3;

  private final Component window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;

  SharedEditConfirmation(Component window, BoardViewModel viewModel, CommandSender commandSender) {
    this.window = window;
    this.viewModel = viewModel;
    this.commandSender = commandSender;
  }

  /**
   * Returns true if the player is alone or confirms {@code effect}. Returns false, with an error,
   * while history is displayed.
   */
  public boolean confirmEdit(String effect, String confirmLabel) {
    String warning = formatWarning();
    return commandSender.requireLiveBoard()
        && (warning.isEmpty() || Dialogs.confirm(window, effect + "\n\n" + warning, confirmLabel));
  }

  /**
   * Returns false if {@code edit} may overwrite most of the live cells while other players are on
   * the board, and the player cancels it.
   */
  public boolean confirmIfDestructive(Command.Edit edit, String confirmLabel) {
    return !needsConfirmation(edit)
        || Dialogs.confirm(window, appendWarning(describeDestruction()), confirmLabel);
  }

  /** Like {@link #appendWarning}, but only if {@code edit} may overwrite most of the live cells. */
  public String appendWarningIfDestructive(String message, Command.Edit edit) {
    return needsConfirmation(edit) ? appendWarning(message + " " + describeDestruction()) : message;
  }

  /** Appends the names of the other players, if there are any, to the text of another dialog. */
  public String appendWarning(String message) {
    return (message + "\n\n" + formatWarning()).strip();
  }

  private boolean needsConfirmation(Command.Edit edit) {
    return viewModel.getReplica().players().count() > 1
        && viewModel.getHistoryMoment() == null
        && new DestructiveEdits(
                viewModel.getGeometry(),
                viewModel.getKnownArea(),
                viewModel.getDisplayedTiles(),
                viewModel::getPopulation)
            .isDestructive(edit);
  }

  /** The effect is certain only if every live cell is in the subscribed area. */
  private String describeDestruction() {
    long knownPopulation =
        Cells.copyOf(viewModel.getDisplayedTiles(), viewModel.getKnownArea()).getPopulation();
    return (knownPopulation == viewModel.getPopulation() ? "This overwrites" : "This may overwrite")
        + " most of the live cells on the board.";
  }

  private String formatWarning() {
    Replica replica = viewModel.getReplica();
    int otherCount = replica.players().count() - 1;
    if (otherCount < 1) {
      return "";
    }
    List<String> names =
        replica.players().players().stream()
            .filter(player -> !viewModel.isLocalPlayer(player))
            .limit(MAX_LISTED_NAMES)
            .map(Player::name)
            .collect(Collectors.toCollection(ArrayList::new));
    if (otherCount > names.size()) {
      names.add(TextFormats.formatCount(otherCount - names.size(), "other"));
    }
    return TextFormats.formatList(names, "and")
        + (otherCount == 1 ? " is" : " are")
        + " on this board too.";
  }
}
