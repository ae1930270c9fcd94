package lifeboard.desktop.sharing;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Clipboards;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.ComboBoxes;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.NamePrompt;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Role;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.Invite;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/** Shows an invite link to a host, and lists, creates and revokes invites. */
final class InviteDialog extends JDialog {
  private final BoardClient client;
  private final TaskRunner taskRunner =
      new TaskRunner(
          SwingUtilities::invokeLater, errorMessage -> Dialogs.showError(this, errorMessage));
  private final JComboBox<Role> roleBox =
      ComboBoxes.createComboBox("role", List.of(Role.values()), InviteDialog::describeRole);
  private final JComboBox<Boolean> scopeBox;
  private final JComboBox<String> addressBox =
      ComboBoxes.createComboBox("server address", List.of(), server -> server);
  private final JTextField linkField = new JTextField();
  private final JLabel statusLabel = PlainTextComponents.createLabel(" ");
  private final ProjectorPanel projectorPanel = new ProjectorPanel();
  private final JList<Invite> inviteList = new JList<>();
  private final JButton copyButton =
      new JButton(KeyBindings.createAction("Copy link", this::copyCurrentLink));

  /** Null while the requested invite is loading. */
  private @Nullable InviteDialogModel model;

  private InviteDialog(JFrame window, BoardViewModel viewModel, CommandSender commandSender) {
    super(window, "Invite people", ModalityType.DOCUMENT_MODAL);
    client = viewModel.getClient();
    scopeBox =
        ComboBoxes.createComboBox(
            "scope",
            List.of(false, true),
            isServerWide -> isServerWide ? "Every board on the server" : "This board");
    scopeBox.setEnabled(viewModel.getPermissions().serverHost());
    roleBox.setSelectedItem(Role.EDITOR);
    List.of(roleBox, scopeBox).forEach(box -> box.addActionListener(event -> loadInvite("")));
    addressBox.addActionListener(event -> showLink());
    linkField.setName("link");
    linkField.setEditable(false);
    linkField.getAccessibleContext().setAccessibleName("Link");
    statusLabel.setName("invite state");
    statusLabel.setForeground(Palette.SECONDARY_TEXT);
    JPanel linkRow = new JPanel(new BorderLayout(UIScale.scale(6), 0));
    linkRow.add(linkField);
    linkRow.add(copyButton, BorderLayout.EAST);
    add(
        new ColumnPanel(16)
            .addRow(
                ColumnPanel.createLabelledField("Invite as", roleBox),
                ColumnPanel.createLabelledField("To", scopeBox),
                ColumnPanel.createLabelledField("Server address", addressBox))
            .addRow(linkRow)
            .addRow(statusLabel)
            .addRow(projectorPanel)
            .addHeading("All links")
            .addRow(createListPane())
            .addRow(
                createSelectionButton("Copy", this::copyLink),
                createSelectionButton("Revoke…", this::confirmRevoke),
                new JButton(KeyBindings.createAction("Named link…", this::promptNamedLink)),
                new JButton(
                    KeyBindings.createAction(
                        "Permissions…",
                        () -> PermissionsDialog.showDialog(viewModel, commandSender, this))),
                new JButton(KeyBindings.createAction("Close", this::dispose))));
    getRootPane().setDefaultButton(copyButton);
    KeyBindings.bindEscape(getRootPane(), this::dispose);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    setResizable(false);
  }

  /** Loads an editor invite in the background, then shows the dialog. */
  static void show(
      JFrame window, BoardViewModel viewModel, CommandSender commandSender, TaskRunner tasks) {
    BoardClient client = viewModel.getClient();
    tasks.runTask(
        "Creating the link",
        task ->
            InviteDialogModel.findOrCreateInvite(
                client, Role.EDITOR, client.getAddress().board(), ""),
        initialModel -> {
          InviteDialog dialog = new InviteDialog(window, viewModel, commandSender);
          dialog.setModel(initialModel);
          dialog.setLocationRelativeTo(window);
          dialog.setVisible(true);
        });
  }

  private JComponent createListPane() {
    DefaultListCellRenderer renderer = PlainTextComponents.createListRenderer();
    inviteList.setName("invites");
    inviteList.getAccessibleContext().setAccessibleName("All links");
    inviteList.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    inviteList.setVisibleRowCount(4);
    inviteList.setFixedCellWidth(1);
    inviteList.setCellRenderer((owner, invite, index, selected, focused) ->
        renderer.getListCellRendererComponent(
            owner, describeInvite(invite), index, selected, focused));
    return new JScrollPane(inviteList);
  }

  private JButton createSelectionButton(String name, Consumer<Invite> action) {
    return new JButton(
        KeyBindings.createAction(
            name, () -> Optional.ofNullable(inviteList.getSelectedValue()).ifPresent(action)));
  }

  /**
   * Clears the previous link while loading, so that it cannot be copied in place of the new one.
   */
  private void loadInvite(String label) {
    Role selectedRole = ComboBoxes.getSelectedValue(roleBox);
    String board = ComboBoxes.getSelectedValue(scopeBox) ? null : client.getAddress().board();
    model = null;
    showLink();
    taskRunner.cancelLatestTask();
    taskRunner.runTask(
        "Creating the link",
        task -> InviteDialogModel.findOrCreateInvite(client, selectedRole, board, label),
        this::setModel);
  }

  private void setModel(InviteDialogModel newModel) {
    if (addressBox.getItemCount() == 0) {
      newModel.addresses().forEach(addressBox::addItem);
    }
    model = newModel;
    inviteList.setListData(newModel.allInvites().toArray(Invite[]::new));
    inviteList.setSelectedValue(newModel.invite(), true);
    showLink();
  }

  private void showLink() {
    InviteDialogModel currentModel = model;
    copyButton.setEnabled(currentModel != null);
    linkField.setText(
        currentModel == null
            ? ""
            : currentModel.invite().formatLinkFor(ComboBoxes.getSelectedValue(addressBox)));
    statusLabel.setText(
        currentModel == null
            ? " "
            : "Anyone who has this link or its code can join. "
                + describeInvite(currentModel.invite())
                + ".");
    projectorPanel.setVisible(currentModel != null);
    if (currentModel != null) {
      projectorPanel.showInvite(currentModel.invite(), ComboBoxes.getSelectedValue(addressBox));
      pack();
    }
  }

  private void copyCurrentLink() {
    if (model != null) {
      copyLink(model.invite());
    }
  }

  private void copyLink(Invite invite) {
    String url = invite.formatLinkFor(ComboBoxes.getSelectedValue(addressBox));
    taskRunner.runHiddenTask(
        "Copying",
        task -> {
          Clipboards.writeText(url);
          return invite;
        },
        copied -> statusLabel.setText("Copied the link. " + describeInvite(copied) + "."));
  }

  private void promptNamedLink() {
    new NamePrompt(this, taskRunner, "Link name", "Create", String::strip)
        .showDialog(
            "",
            label ->
                completedFuture(
                    TextValidator.validateSingleLine("A name", label, Limits.MAX_NAME_LENGTH)),
            this::loadInvite);
  }

  private void confirmRevoke(Invite invite) {
    Invite currentInvite = model == null ? invite : model.invite();
    String question =
        "Revoke this link?\n\n"
            + describeInvite(invite)
            + "\n\nEveryone who joined with it is disconnected. This cannot be undone.";
    if (Dialogs.confirm(this, question, "Revoke")) {
      taskRunner.runHiddenTask(
          "Revoking the link",
          task -> client.inviter().revokeInvite(invite.id()).join(),
          done -> loadInvite(currentInvite.equals(invite) ? "" : currentInvite.label()));
    }
  }

  private static String describeInvite(Invite invite) {
    return (invite.label().isEmpty() ? "" : invite.label() + ": ")
        + TextFormats.capitalise(invite.role().getWireName())
        + "s of "
        + (invite.board() == null ? "every board" : "“" + invite.board() + "”");
  }

  private static String describeRole(Role role) {
    return switch (role) {
      case VIEWER -> "Viewer (can view)";
      case EDITOR -> "Editor (can draw and run)";
      case HOST -> "Host (full access)";
    };
  }
}
