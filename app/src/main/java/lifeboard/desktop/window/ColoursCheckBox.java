package lifeboard.desktop.window;

import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.ColourIcon;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.LocalPlayerColour;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;

/** The side panel's switch for the board's colours, with the local player's own colour. */
final class ColoursCheckBox {
  private final CommandSender commandSender;
  private final SharedEditConfirmation confirmation;
  private final BoardViewModel viewModel;
  private final JCheckBox checkBox = new JCheckBox("Colours");
  private final JLabel ownColourLabel = PlainTextComponents.createLabel("");

  ColoursCheckBox(WindowContext context) {
    commandSender = context.commandSender();
    confirmation = context.confirmation();
    viewModel = context.viewModel();
    checkBox.setName("colours");
    checkBox.setRequestFocusEnabled(false);
    checkBox.addActionListener(_ -> requestChange());
    ownColourLabel.setName("ownColour");
    viewModel.observeValue(this::hasColours, this::showSetting);
    viewModel.observeValue(() -> LocalPlayerColour.getIndex(viewModel), this::showOwnColour);
    context.canvas().addStateListener(this::updateAvailability);
  }

  void addTo(ColumnPanel column) {
    column.addRow(checkBox, ownColourLabel);
  }

  private boolean hasColours() {
    return viewModel.getRule() instanceof ColouredRule;
  }

  private void showSetting(boolean hasColours) {
    checkBox.setSelected(hasColours);
    ownColourLabel.setVisible(hasColours);
  }

  private void showOwnColour(int colour) {
    ownColourLabel.setText("You: " + StateNames.getColourName(colour));
    ownColourLabel.setIcon(new ColourIcon(colour, 16));
  }

  private void updateAvailability() {
    Optional<String> reason =
        hasColours() || ColouredRule.supportsBase(viewModel.getRule())
            ? viewModel.findDenialReason(Permission.EDIT_WHOLE_BOARD)
            : Optional.of("Colours need a 2-D rule with two states, range 1 and no B0.");
    checkBox.setEnabled(reason.isEmpty() && viewModel.isConnected() && viewModel.isLive());
    checkBox.setToolTipText(
        reason.orElse("Cells have the colour of the player who placed them, and pass it on"));
  }

  /** The box keeps showing the board's setting until the server has changed it. */
  private void requestChange() {
    boolean hasColours = hasColours();
    checkBox.setSelected(hasColours);
    if (!hasColours
        || confirmation.confirmEdit("This removes the colours of all cells.", "Remove colours")) {
      commandSender.send(Command.Configure.ofColours(!hasColours));
    }
  }
}
