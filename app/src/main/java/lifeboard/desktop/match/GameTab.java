package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.text.NumberFormats;
import org.jspecify.annotations.Nullable;

/** The side panel's tab with the score, the leaderboard and the actions of the present phase. */
final class GameTab extends JPanel {
  static final String TITLE = "Game";

  private static final int MAX_STANDING_COUNT = 10;

  private final JPanel leaderboard = new JPanel(new GridLayout(0, 1, 0, UIScale.scale(2)));

  GameTab(BoardViewModel viewModel, MatchModel model, MatchActions actions) {
    super(new BorderLayout());
    JTextArea goal = PlainTextComponents.createParagraph("", 0);
    goal.setForeground(Palette.SECONDARY_TEXT);
    ScoreList scores = new ScoreList();
    scores.setName("score");
    leaderboard.setName("leaderboard");
    ColumnPanel column =
        new ColumnPanel(12)
            .addRow(goal)
            .addHeading("Live cells")
            .addRow(scores)
            .addHeading("Leaderboard")
            .addRow(leaderboard)
            .addRow(Box.createVerticalStrut(UIScale.scale(6)));
    List<UiAction> tabActions =
        new ArrayList<>(List.of(actions.rematch, actions.replay, actions.join, actions.leave));
    tabActions.addAll(actions.addBotActions);
    tabActions.addAll(List.of(actions.removeBots, actions.end));
    for (UiAction action : tabActions) {
      AbstractButton button = MatchCard.createButton(action, false);
      column.addRow(button);
      viewModel.addListener(() ->
          button.setVisible(
              action.isEnabled()
                  && (action.equals(actions.end) || model.getPhase() != MatchPhase.LOBBY)));
    }
    add(new WidthTrackingScrollPane(column));
    viewModel.addListener(() -> scores.showScores(model.listScores()));
    viewModel.observeValue(
        () ->
            model
                .findMatch()
                .map(match -> MatchText.describeGoal(match.status().settings()))
                .orElse(""),
        goal::setText);
    viewModel.observeValue(
        () -> model.findMatch().map(match -> match.status().leaderboard()).orElse(List.of()),
        this::showLeaderboard);
  }

  private void showLeaderboard(List<MatchStatus.Standing> standings) {
    leaderboard.removeAll();
    leaderboard.add(
        standings.isEmpty()
            ? createRow(Palette.SECONDARY_TEXT, "No results yet")
            : createRow(Palette.SECONDARY_TEXT, "Player", "Wins", "Best"));
    standings.stream()
        .limit(MAX_STANDING_COUNT)
        .forEach(standing ->
            leaderboard.add(
                createRow(
                    null,
                    standing.name(),
                    standing.wins() + "/" + standing.matches(),
                    NumberFormats.formatGrouped(standing.bestScore()))));
    leaderboard.revalidate();
    leaderboard.repaint();
  }

  /** {@code colour} is null for the default text colour. */
  private static JComponent createRow(@Nullable Color colour, String name, String... figures) {
    JPanel row = new JPanel(new BorderLayout());
    JLabel nameLabel = PlainTextComponents.createLabel(name);
    int height = nameLabel.getPreferredSize().height;
    nameLabel.setPreferredSize(new Dimension(0, height));
    nameLabel.setForeground(colour);
    Box columns = Box.createHorizontalBox();
    for (String figure : figures) {
      JLabel label = PlainTextComponents.createLabel(figure);
      label.setHorizontalAlignment(SwingConstants.RIGHT);
      label.setPreferredSize(new Dimension(UIScale.scale(52), height));
      label.setMaximumSize(label.getPreferredSize());
      label.setForeground(colour);
      columns.add(label);
    }
    row.add(nameLabel);
    row.add(columns, BorderLayout.EAST);
    return row;
  }
}
