package lifeboard.desktop.match;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.UIManager;
import lifeboard.client.link.MatchView;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColourIcon;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.toolbar.ToolHintBar;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permission;
import lifeboard.text.NumberFormats;

/**
 * The player's colour, the time left and each team's share of the cells. It replaces the run
 * controls.
 */
final class MatchHeader extends JPanel {
  private static final int FINAL_SECONDS = 10;

  private final JLabel roleLabel = PlainTextComponents.createLabel("");
  private final JLabel clockLabel = PlainTextComponents.createLabel("");
  private final ShareBar shareBar = new ShareBar();

  MatchHeader(BoardViewModel viewModel, MatchModel model, MatchActions actions) {
    super(new BorderLayout(UIScale.scale(12), 0));
    setOpaque(false);
    setBorder(new FlatEmptyBorder(0, 4, 0, 10));
    roleLabel.setName("team");
    roleLabel.putClientProperty(FlatClientProperties.STYLE, "font: bold");
    clockLabel.setName("time left");
    clockLabel.putClientProperty(FlatClientProperties.STYLE_CLASS, "h2");
    Box left = Box.createHorizontalBox();
    left.add(roleLabel);
    JComponent joinButton = ToolHintBar.createPrimaryButton(actions.join);
    left.add(joinButton);
    left.add(Box.createHorizontalStrut(UIScale.scale(16)));
    left.add(clockLabel);
    add(left, BorderLayout.WEST);
    add(shareBar);
    viewModel.observeValue(
        () -> model.findOwnSeat().map(seat -> new ColourIcon(seat.team(), 18)),
        icon -> roleLabel.setIcon(icon.orElse(null)));
    viewModel.addListener(() -> {
      setVisible(model.findMatch().isPresent());
      joinButton.setVisible(
          model.isArena() && !model.isPlaying() && viewModel.isAllowed(Permission.PLAY_MATCH));
      model.findMatch().ifPresent(match -> showMatch(match, viewModel.getGeneration()));
      shareBar.showScores(model.listScores());
    });
  }

  private void showMatch(MatchView match, long generation) {
    MatchStatus status = match.status();
    Long endGeneration = status.endGeneration();
    boolean isEnding =
        status.phase() == MatchPhase.PLAYING
            && endGeneration != null
            && endGeneration - generation <= (long) FINAL_SECONDS * status.settings().rate();
    roleLabel.setText(MatchText.describeRole(match));
    clockLabel.setText(MatchText.formatClock(status, generation));
    clockLabel.setForeground(isEnding ? Palette.ERROR : UIManager.getColor("Label.foreground"));
  }

  /** One bar, divided among the teams in proportion to their live cells. */
  private static final class ShareBar extends JComponent {
    private List<TeamScore> teams = List.of();

    void showScores(List<TeamScore> newTeams) {
      if (!newTeams.equals(teams)) {
        teams = newTeams;
        repaint();
      }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      long total = teams.stream().mapToLong(TeamScore::cellCount).sum();
      Graphics2D g = MatchPainting.createGraphics(graphics);
      g.setFont(g.getFont().deriveFont(Font.BOLD));
      long precedingCount = 0;
      for (TeamScore team : teams) {
        if (team.cellCount() > 0) {
          int left = (int) (getWidth() * precedingCount / total);
          precedingCount += team.cellCount();
          paintShare(
              g,
              team,
              new Rectangle(
                  left,
                  2,
                  (int) (getWidth() * precedingCount / total) - left - 1,
                  getHeight() - 4));
        }
      }
      g.dispose();
    }

    private static void paintShare(Graphics2D g, TeamScore team, Rectangle box) {
      Color colour = Palette.getPlayerColour(team.colour());
      g.setColor(colour);
      g.fillRoundRect(box.x, box.y, box.width, box.height, 6, 6);
      g.setColor(Palette.getContrastingTextColour(colour));
      String count = NumberFormats.formatGrouped(team.cellCount());
      Stream.of((team.isOwn() ? "You" : team.formatLabel()) + "  " + count, count)
          .filter(text -> g.getFontMetrics().stringWidth(text) + 6 < box.width)
          .findFirst()
          .ifPresent(text -> MatchPainting.drawCentredText(g, text, box));
    }
  }
}
