package lifeboard.desktop.match;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import lifeboard.desktop.swing.ColourIcon;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.text.NumberFormats;

/** The teams by rank, each with its players, its live cells and a bar. */
final class ScoreList extends JPanel {
  private final List<ScoreRow> rows = new ArrayList<>();

  ScoreList() {
    super(new GridLayout(0, 1, 0, UIScale.scale(6)));
    setOpaque(false);
  }

  void showScores(List<TeamScore> teams) {
    if (teams.size() != rows.size()) {
      removeAll();
      rows.clear();
      teams.forEach(_ -> rows.add(new ScoreRow()));
      rows.forEach(this::add);
      revalidate();
    }
    List<TeamScore> ranking = TeamScore.sortByRank(teams);
    for (int index = 0; index < ranking.size(); index++) {
      rows.get(index).showScore(ranking.get(index), ranking.getFirst().cellCount());
    }
  }

  private static final class ScoreRow extends JPanel {
    private final JLabel nameLabel = PlainTextComponents.createLabel(" ");
    private final JLabel countLabel = PlainTextComponents.createLabel(" ");
    private final MeterBar meter = new MeterBar(9);

    ScoreRow() {
      super(new BorderLayout(UIScale.scale(8), 2));
      setOpaque(false);
      nameLabel.setPreferredSize(new Dimension(0, nameLabel.getPreferredSize().height));
      countLabel.putClientProperty(FlatClientProperties.STYLE, "font: bold");
      add(nameLabel);
      add(countLabel, BorderLayout.EAST);
      add(meter, BorderLayout.SOUTH);
    }

    void showScore(TeamScore team, long highestCount) {
      Icon icon = new ColourIcon(team.colour(), 14);
      if (!icon.equals(nameLabel.getIcon())) {
        nameLabel.setIcon(icon);
      }
      nameLabel.setText(team.formatLabel() + (team.isOwn() ? " (you)" : ""));
      countLabel.setText(NumberFormats.formatGrouped(team.cellCount()));
      meter.setValue(
          (double) team.cellCount() / Math.max(1, highestCount),
          Palette.getPlayerColour(team.colour()));
    }
  }
}
