package lifeboard.desktop.start;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.ServerProbe;
import lifeboard.desktop.match.NewGameDialog;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.swing.SwingTimers;
import lifeboard.desktop.swing.TextChangeListener;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.protocol.Limits;
import lifeboard.text.NumberFormats;

/**
 * The first window when no arguments are given: start a game, join a board, create a local one, or
 * open a pattern.
 */
final class StartDialog extends JFrame {
  private static final int PROBE_INTERVAL_MILLIS = 2_000;

  private final WindowLauncher launcher;
  private final TaskRunner taskRunner;
  private final BoardAddress localServer;
  private final JTextField nameField = new JTextField();
  private final JComboBox<String> addressBox = new JComboBox<>();
  private final JTextField codeField = new JTextField();
  private final JLabel localServerLabel =
      PlainTextComponents.createLabel("Looking for a server on this computer…");
  private final JTextField columnsField = new JTextField(5);
  private final JTextField rowsField = new JTextField(5);
  private final JTextArea errorText = PlainTextComponents.createParagraph("", 26);

  private final JButton joinButton = createButton("Join", this::joinTypedAddress);
  private final JButton playButton = createButton("Play", this::openLocalBoard);
  private boolean isLocalServerRunning;
  private boolean isAddressEdited;

  /** {@code localServer} is probed until it responds, and is offered as an address. */
  StartDialog(WindowLauncher launcher, TaskRunner taskRunner, BoardAddress localServer) {
    super("Lifeboard");
    this.launcher = launcher;
    this.taskRunner = taskRunner;
    this.localServer = localServer;
    Geometry defaultGeometry = Limits.DEFAULT_GEOMETRY;
    nameField.setName("name");
    nameField.setText(launcher.getSuggestedName());
    addressBox.setName("address");
    addressBox.setEditable(true);
    addressBox.setRenderer(PlainTextComponents.createListRenderer());
    addressBox.setPrototypeDisplayValue("localhost");
    Stream.concat(launcher.getRecentAddresses().stream(), Stream.of(localServer.toString()))
        .distinct()
        .forEach(addressBox::addItem);
    codeField.setName("code");
    codeField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "ABCD-EFGH-JKMN");
    columnsField.setName("columns");
    columnsField.setText(String.valueOf(defaultGeometry.width()));
    rowsField.setName("rows");
    rowsField.setText(String.valueOf(defaultGeometry.height()));
    localServerLabel.setName("local server");
    localServerLabel.setForeground(Palette.SECONDARY_TEXT);
    errorText.setName("problem");
    errorText.setForeground(Palette.ERROR);

    JButton defaults =
        createButton(
            "Play " + defaultGeometry.width() + " x " + defaultGeometry.height(),
            () -> launcher.openLocalBoard(defaultGeometry));
    defaults.setToolTipText("Start with the defaults");
    List.of(columnsField, rowsField)
        .forEach(field -> field.addActionListener(event -> playButton.doClick()));
    JButton localBoardsButton =
        createButton("Local boards…", () -> launcher.browseLocalBoards(this));
    localBoardsButton.setVisible(launcher.hasLocalBoards());
    JTextField addressField = (JTextField) addressBox.getEditor().getEditorComponent();
    for (JTextField field : List.of(addressField, codeField)) {
      TextChangeListener.install(
          field,
          () -> {
            isAddressEdited = true;
            updateDefaultButton();
          });
    }
    updateDefaultButton();

    add(
        new ColumnPanel(20)
            .addRow(ColumnPanel.createLabelledField("Your name", nameField))
            .addRow(
                createButton("New game…", () -> NewGameDialog.show(this, launcher::openLocalGame)))
            .addHeading("Join a board")
            .addRow(ColumnPanel.createLabelledField("Invite link or address", addressBox))
            .addRow(ColumnPanel.createLabelledField("Invite code (optional)", codeField))
            .addRow(localServerLabel)
            .addRow(
                joinButton,
                createButton(
                    "Browse boards…", () -> launcher.browseServerBoards(parseTypedAddress(), this)))
            .addHeading("Play on this computer")
            .addRow(
                ColumnPanel.createLabelledField("Columns", columnsField),
                ColumnPanel.createLabelledField("Rows", rowsField))
            .addRow(playButton, defaults)
            .addRow(localBoardsButton)
            .addHeading("Start from a pattern")
            .addRow(
                createButton("Open a file…", () -> launcher.chooseFile(this)),
                createButton("Pattern editor", launcher::openEditor))
            .addRow(errorText));
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    setResizable(false);
    pack();
    setLocationRelativeTo(null);
    probeLocalServer();
  }

  private void updateDefaultButton() {
    StartChoice choice =
        StartChoice.selectDefault(
            getTypedAddress(), isAddressEdited, isLocalServerRunning ? localServer : null);
    getRootPane()
        .setDefaultButton(
            switch (choice) {
              case JOIN -> joinButton;
              case PLAY -> playButton;
            });
  }

  private String getTypedAddress() {
    return addressBox.getEditor().getItem().toString();
  }

  private void joinTypedAddress() {
    launcher.joinBoard(parseTypedAddress());
  }

  private BoardAddress parseTypedAddress() {
    BoardAddress typed = BoardAddress.parse(getTypedAddress());
    return codeField.getText().isBlank() ? typed : typed.withKey(codeField.getText());
  }

  private void openLocalBoard() {
    launcher.openLocalBoard(
        new Geometry(
            parseDimension("Columns", columnsField),
            parseDimension("Rows", rowsField),
            Edges.DEAD));
  }

  private JButton createButton(String text, Runnable action) {
    JButton button = new JButton(text);
    button.addActionListener(event -> {
      try {
        launcher.setPlayerName(nameField.getText());
        // A second click must not create a second board.
        if (taskRunner.getRunningTasks().isEmpty()) {
          action.run();
        }
      } catch (IllegalArgumentException e) {
        errorText.setText(e.getMessage());
        pack();
      }
    });
    return button;
  }

  private void probeLocalServer() {
    taskRunner.runHiddenTask(
        "Looking for a server",
        task -> ServerProbe.isServerRunning(localServer),
        this::showProbeResult);
  }

  private void showProbeResult(boolean found) {
    isLocalServerRunning = found;
    updateDefaultButton();
    localServerLabel.setText(
        (found ? "A server" : "No server") + " is running at " + localServer + ".");
    localServerLabel.setForeground(found ? Palette.SUCCESS : Palette.SECONDARY_TEXT);
    if (!found && isDisplayable()) {
      // A server may be starting, as when Docker is still building its image.
      SwingTimers.runAfterDelay(PROBE_INTERVAL_MILLIS, this::probeLocalServer);
    }
  }

  private static int parseDimension(String fieldName, JTextField field) {
    return (int) NumberFormats.parseLong(fieldName, field.getText(), 1, Geometry.MAX_SIDE);
  }
}
