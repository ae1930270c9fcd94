package lifeboard.desktop.sharing;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.ComboBoxes;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.text.NumberFormats;

/** The dialog in which a host edits the board's policy, and the menu actions for its locks. */
public final class PermissionsDialog {
  private final BoardPolicy initialPolicy;
  private final JComboBox<BoardPolicy.Lock> lockBox =
      ComboBoxes.createComboBox(
          "lock", List.of(BoardPolicy.Lock.values()), PermissionsDialog::describeLock);
  private final JComboBox<BoardPolicy.GuestAccess> guestsBox =
      ComboBoxes.createComboBox(
          "guests",
          List.of(BoardPolicy.GuestAccess.values()),
          PermissionsDialog::describeGuestAccess);
  private final JTextField quotaField = new JTextField();
  private final JCheckBox ownBoardsBox = new JCheckBox("Editors can create boards");

  private PermissionsDialog(BoardViewModel viewModel) {
    initialPolicy = viewModel.getPermissions().policy();
    lockBox.setSelectedItem(initialPolicy.lock());
    guestsBox.setSelectedItem(initialPolicy.guests());
    ownBoardsBox.setSelected(initialPolicy.ownBoards());
    quotaField.setName("allowance");
    quotaField.setText(
        initialPolicy.allowance() == 0
            ? ""
            : NumberFormats.formatGrouped(initialPolicy.allowance()));
    quotaField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "unlimited");
    Optional<String> denialReason = viewModel.findDenialReason(Permission.CONFIGURE_SERVER_ACCESS);
    for (JComponent control : List.<JComponent>of(guestsBox, ownBoardsBox)) {
      control.setEnabled(denialReason.isEmpty());
      control.setToolTipText(denialReason.orElse(null));
    }
  }

  public static void install(WindowContext context) {
    BoardViewModel viewModel = context.viewModel();
    CommandSender commandSender = context.commandSender();
    ActionFactory actionFactory = context.actionFactory();
    UiAction[] actions = {
      createLockAction(
          viewModel, commandSender, actionFactory, "Only hosts can run", BoardPolicy.Lock.CLOCK),
      createLockAction(
          viewModel, commandSender, actionFactory, "Only hosts can edit", BoardPolicy.Lock.BOARD),
      actionFactory.createOnlineAction(
          "Permissions…", "", () -> showDialog(viewModel, commandSender, context.window()))
    };
    actionFactory.restrictActions(Permission.MODERATE, actions);
    context.menuBar().addActions(MenuSection.PERMISSIONS, actions);
  }

  static void showDialog(BoardViewModel viewModel, CommandSender commandSender, Component parent) {
    PermissionsDialog dialog = new PermissionsDialog(viewModel);
    JComponent form = dialog.createForm();
    while (Dialogs.showOptions(parent, form, "Board permissions", "Apply") == 0) {
      try {
        commandSender.send(dialog.createGovernCommand());
        return;
      } catch (IllegalArgumentException e) {
        Dialogs.showError(parent, e.getMessage());
      }
    }
  }

  private static UiAction createLockAction(
      BoardViewModel viewModel,
      CommandSender commandSender,
      ActionFactory actionFactory,
      String name,
      BoardPolicy.Lock lock) {
    BooleanSupplier isActive = () -> viewModel.getPermissions().policy().lock() == lock;
    UiAction action =
        actionFactory.createToggle(
            isActive,
            name,
            "",
            () ->
                setLock(
                    viewModel,
                    commandSender,
                    isActive.getAsBoolean() ? BoardPolicy.Lock.NONE : lock));
    viewModel.observeValue(viewModel::isConnected, action::setEnabled);
    return action;
  }

  private static void setLock(
      BoardViewModel viewModel, CommandSender commandSender, BoardPolicy.Lock lock) {
    BoardPolicy policy = viewModel.getPermissions().policy();
    commandSender.send(
        Command.Govern.ofDifference(
            policy,
            new BoardPolicy(lock, policy.allowance(), policy.ownBoards(), policy.guests())));
  }

  private JComponent createForm() {
    JTextArea warning =
        PlainTextComponents.createParagraph(
            "A guest is anyone who can reach this server, which on the internet is anyone at all. Guests need no link, so revoking one does not keep them out.",
            32);
    warning.setForeground(Palette.SECONDARY_TEXT);
    return new ColumnPanel(0)
        .addHeading("Editors")
        .addRow(ColumnPanel.createLabelledField("Lock", lockBox))
        .addRow(ColumnPanel.createLabelledField("Cell quota per editor per minute", quotaField))
        .addRow(ownBoardsBox)
        .addHeading("Guests")
        .addRow(guestsBox)
        .addRow(warning);
  }

  private Command createGovernCommand() {
    int cellsPerMinute =
        quotaField.getText().isBlank()
            ? 0
            : (int)
                NumberFormats.parseLong(
                    "The cell quota", quotaField.getText(), 1, Integer.MAX_VALUE);
    return Command.Govern.ofDifference(
        initialPolicy,
        new BoardPolicy(
            ComboBoxes.getSelectedValue(lockBox),
            cellsPerMinute,
            ownBoardsBox.isSelected(),
            ComboBoxes.getSelectedValue(guestsBox)));
  }

  private static String describeLock(BoardPolicy.Lock lock) {
    return switch (lock) {
      case NONE -> "None: editors can draw and run";
      case CLOCK -> "Only hosts can run";
      case BOARD -> "Only hosts can edit and run";
    };
  }

  private static String describeGuestAccess(BoardPolicy.GuestAccess guests) {
    return switch (guests) {
      case NONE -> "An invite link is required";
      case VIEWER -> "Anyone can view";
      case EDITOR -> "Anyone can edit";
    };
  }
}
