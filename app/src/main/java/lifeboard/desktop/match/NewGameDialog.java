package lifeboard.desktop.match;

import java.awt.Window;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import lifeboard.client.bot.BotStrength;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.ComboBoxes;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.match.StartLayout;
import lifeboard.text.TextFormats;

/**
 * Asks what kind of game to start. Each kind has its own button, so the defaults take one click.
 */
public final class NewGameDialog extends JDialog {
  private static final int TEXT_COLUMNS = 34;
  private static final int ARENA_BOT_COUNT = 3;

  private final JComboBox<Integer> botCountBox =
      ComboBoxes.createComboBox(
          "Bots",
          IntStream.range(1, StartLayout.MAX_TEAM_COUNT).boxed().toList(),
          count -> TextFormats.formatCount(count, "bot"));
  private final JComboBox<BotStrength> strengthBox =
      ComboBoxes.createComboBox("Strength", List.of(BotStrength.values()), BotName::formatStrength);
  private final JComboBox<MatchSettings> lengthBox =
      ComboBoxes.createComboBox(
          "Round length",
          listRoundSettings(),
          settings -> MatchText.formatDuration(settings.generations(), settings.rate()));
  private final Consumer<GameSetup> onChosen;

  private NewGameDialog(Window parent, Consumer<GameSetup> onChosen) {
    super(parent, "New game", ModalityType.DOCUMENT_MODAL);
    this.onChosen = onChosen;
    lengthBox.setSelectedItem(MatchSettings.getDefaults(MatchMode.ROUND));
    JTextArea rules =
        PlainTextComponents.createParagraph(
            MatchText.describeRules(ComboBoxes.getSelectedValue(lengthBox)), TEXT_COLUMNS);
    lengthBox.addActionListener(
        _ -> rules.setText(MatchText.describeRules(ComboBoxes.getSelectedValue(lengthBox))));
    JButton botsButton = createButton("Play against bots", GameSetup.Opponents.BOTS);
    add(
        new ColumnPanel(20)
            .addRow(rules)
            .addRow(ColumnPanel.createLabelledField("Round length", lengthBox), new JPanel())
            .addHeading("Against bots")
            .addRow(
                ColumnPanel.createLabelledField("Opponents", botCountBox),
                ColumnPanel.createLabelledField("Strength", strengthBox))
            .addRow(botsButton)
            .addHeading("With friends")
            .addRow(createNote("Opens a lobby, and gives you a link to send."))
            .addRow(createButton("Play with friends", GameSetup.Opponents.FRIENDS))
            .addHeading("Arena")
            .addRow(
                createNote(
                    "Endless, with "
                        + ARENA_BOT_COUNT
                        + " bots. Players join and leave as they like."))
            .addRow(createButton("Open an arena", GameSetup.Opponents.ARENA)));
    getRootPane().setDefaultButton(botsButton);
    KeyBindings.bindEscape(getRootPane(), this::dispose);
    Dialogs.focusWhenShown(botsButton);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    setResizable(false);
    pack();
    setLocationRelativeTo(parent);
  }

  /** Shows the dialog, and calls {@code onChosen} unless it is cancelled. */
  public static void show(Window parent, Consumer<GameSetup> onChosen) {
    new NewGameDialog(parent, onChosen).setVisible(true);
  }

  /** Returns a short, the default and a long round. */
  private static List<MatchSettings> listRoundSettings() {
    MatchSettings defaults = MatchSettings.getDefaults(MatchMode.ROUND);
    return List.of(
        defaults.withGenerations(60 * defaults.rate()),
        defaults,
        defaults.withGenerations(2 * defaults.generations()));
  }

  private static JLabel createNote(String text) {
    JLabel label = PlainTextComponents.createLabel(text);
    label.setForeground(Palette.SECONDARY_TEXT);
    return label;
  }

  private JButton createButton(String text, GameSetup.Opponents opponents) {
    return new JButton(
        KeyBindings.createAction(
            text,
            () -> {
              dispose();
              onChosen.accept(createSetup(opponents));
            }));
  }

  private GameSetup createSetup(GameSetup.Opponents opponents) {
    BotStrength strength = ComboBoxes.getSelectedValue(strengthBox);
    MatchSettings round = ComboBoxes.getSelectedValue(lengthBox);
    return switch (opponents) {
      case BOTS ->
          new GameSetup(opponents, ComboBoxes.getSelectedValue(botCountBox), strength, round);
      case FRIENDS -> new GameSetup(opponents, 0, strength, round);
      case ARENA ->
          new GameSetup(
              opponents,
              ARENA_BOT_COUNT,
              BotStrength.WEAK,
              MatchSettings.getDefaults(MatchMode.ARENA));
    };
  }
}
