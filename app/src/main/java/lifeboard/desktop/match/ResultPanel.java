package lifeboard.desktop.match;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Objects;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColourIcon;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.MatchPhase;

/** The winner and the final score of a round, and what to do next. */
final class ResultPanel extends JPanel {
  /** {@code onDismiss} hides the panel, which covers the board. */
  ResultPanel(
      BoardViewModel viewModel, MatchModel model, MatchActions actions, Runnable onDismiss) {
    super(new BorderLayout());
    JLabel headline = PlainTextComponents.createLabel(" ");
    headline.setName("winner");
    headline.putClientProperty(FlatClientProperties.STYLE_CLASS, "h1");
    headline.setIconTextGap(UIScale.scale(10));
    AbstractButton close =
        new UiAction("View the board", "", onDismiss).withIcon(Icons.CLEAR).createIconButton();
    close.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
    close.setFocusable(true);
    JPanel top = new JPanel(new BorderLayout());
    top.add(headline);
    top.add(close, BorderLayout.EAST);
    ScoreList scores = new ScoreList();
    scores.setBorder(new FlatEmptyBorder(4, 0, 10, 0));
    add(
        new ColumnPanel(16)
            .addRow(top)
            .addRow(scores)
            .addRow(
                MatchCard.createButton(actions.replay, false),
                MatchCard.createButton(actions.openLobby, false),
                MatchCard.createButton(actions.rematch, true)));

    viewModel.addListener(() ->
        model
            .findMatch()
            .filter(_ -> model.getPhase() == MatchPhase.FINISHED && viewModel.isLive())
            .ifPresent(match -> {
              List<Integer> winners = match.status().winners();
              Icon icon = winners.size() == 1 ? new ColourIcon(winners.getFirst(), 26) : null;
              if (!Objects.equals(icon, headline.getIcon())) {
                headline.setIcon(icon);
              }
              headline.setText(MatchText.describeResult(match));
              scores.showScores(model.listScores());
            }));
  }
}
