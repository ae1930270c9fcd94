package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.UIManager;
import lifeboard.client.link.MatchView;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.desktop.tool.LocalPlayerColour;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Rect;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.match.MatchStamp;
import lifeboard.text.TextFormats;

/**
 * Paints the match on the canvas: the homes and the reach as a layer, and as a transparent
 * component the homes' names, the stamp's heading, its refusal and the countdown.
 */
final class MatchOverlay extends JComponent {
  private static final double REACH_OPACITY = 0.11;
  private static final int HOME_TAG_SECONDS = 10;
  private static final int MAX_TAG_LENGTH = 28;
  private static final int ARROW_LENGTH_CELLS = 40;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final ToolManager tools;
  private final MatchModel model;
  private final StampHand hand;

  MatchOverlay(WindowContext context, ToolManager tools, MatchModel model, StampHand hand) {
    viewModel = context.viewModel();
    canvas = context.canvas();
    this.tools = tools;
    this.model = model;
    this.hand = hand;
  }

  void install() {
    canvas.addLayer(this::paintAreas);
    canvas.addCoveringComponent(this);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    model
        .findMatch()
        .ifPresent(match -> {
          Graphics2D g = MatchPainting.createGraphics(graphics);
          g.setFont(UIManager.getFont("medium.font"));
          listOccupiedTeams(match).forEach(team -> paintHomeTag(g, match, team));
          if (model.isPlaying() && viewModel.isLive() && !tools.getFloatingCells().isEmpty()) {
            paintStampMarks(g);
          }
          Integer countdown = match.status().countdown();
          if (countdown != null) {
            paintCountdown(g, match, countdown);
          }
          g.dispose();
        });
  }

  private void paintAreas(OverlayPainter overlay) {
    model
        .findMatch()
        .ifPresent(match -> {
          if (model.getPhase() == MatchPhase.LOBBY && viewModel.isLive()) {
            // The empty board is only a background for the lobby.
            overlay.dimImage(1);
          }
          overlay.tintCells(model.getReach(), LocalPlayerColour.of(viewModel), REACH_OPACITY);
          for (MatchStatus.Team team : listOccupiedTeams(match)) {
            boolean isOwn = match.findOwnTeam().filter(team::equals).isPresent();
            overlay.drawOutline(
                team.home(),
                Palette.withOpacity(Palette.getPlayerColour(team.colour()), isOwn ? 0.9 : 0.35),
                isOwn ? 0.06 : 0);
          }
        });
  }

  private static List<MatchStatus.Team> listOccupiedTeams(MatchView match) {
    return match.status().teams().stream()
        .filter(team -> !MatchText.formatPlayers(match.status(), team.colour()).isEmpty())
        .toList();
  }

  /** After the first seconds the name loses its background, which would hide cells. */
  private void paintHomeTag(Graphics2D g, MatchView match, MatchStatus.Team team) {
    Rectangle home = canvas.toComponentBounds(team.home());
    if (!home.intersects(getVisibleRect())) {
      return;
    }
    String text =
        match.findOwnTeam().filter(team::equals).isPresent()
            ? "Your home"
            : TextFormats.abbreviate(
                MatchText.formatPlayers(match.status(), team.colour()), MAX_TAG_LENGTH);
    Color colour = Palette.getPlayerColour(team.colour());
    int bottom = home.y - UIScale.scale(3);
    if (viewModel.getGeneration() <= (long) HOME_TAG_SECONDS * match.status().settings().rate()) {
      paintTag(g, text, colour, (int) home.getCenterX(), bottom);
    } else {
      FontMetrics metrics = g.getFontMetrics();
      g.setColor(colour);
      g.drawString(
          text,
          (int) home.getCenterX() - metrics.stringWidth(text) / 2,
          bottom - metrics.getDescent());
    }
  }

  private void paintStampMarks(Graphics2D g) {
    FloatingCells stamp = tools.getFloatingCells();
    Rectangle box = canvas.toComponentBounds(stamp.getBounds());
    Optional<String> refusal = model.findRefusal(stamp);
    g.setColor(refusal.isPresent() ? Palette.SECONDARY_TEXT : LocalPlayerColour.of(viewModel));
    // Distinguishes the stamp from the live cells of the same colour.
    int gap = UIScale.scale(4);
    g.drawRoundRect(
        box.x - gap, box.y - gap, box.width + 2 * gap, box.height + 2 * gap, 2 * gap, 2 * gap);
    hand.findOrientation()
        .filter(heading -> heading.dx() != 0 || heading.dy() != 0)
        .ifPresent(heading -> paintArrow(g, box, heading));
    refusal.ifPresent(text ->
        paintTag(
            g, text, Palette.SECONDARY_TEXT, (int) box.getCenterX(), box.y - UIScale.scale(8)));
  }

  private void paintArrow(Graphics2D graphics, Rectangle stampBox, MatchStamp.Orientation heading) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.translate(stampBox.getCenterX(), stampBox.getCenterY());
    g.rotate(Math.atan2(heading.dy(), heading.dx()));
    int head = UIScale.scale(6);
    int start = Math.min(stampBox.width, stampBox.height) + head;
    int end = start + canvas.toComponentBounds(new Rect(0, 0, ARROW_LENGTH_CELLS, 1)).width;
    g.setStroke(
        new BasicStroke(
            UIScale.scale(1.5f),
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            new float[] {head, head},
            0));
    g.drawLine(start, 0, end, 0);
    g.fillPolygon(new int[] {end, end, end + 2 * head}, new int[] {-head, head, 0}, 3);
    g.dispose();
  }

  private void paintCountdown(Graphics2D g, MatchView match, int seconds) {
    int side = UIScale.scale(104);
    Rectangle disc = new Rectangle((getWidth() - side) / 2, (getHeight() - side) / 2, side, side);
    Color colour = model.isPlaying() ? LocalPlayerColour.of(viewModel) : Palette.SECONDARY_TEXT;
    g.setFont(UIManager.getFont("h2.font"));
    paintTag(g, MatchText.describeRole(match), colour, getWidth() / 2, disc.y - UIScale.scale(8));
    g.setColor(colour);
    g.fillOval(disc.x, disc.y, side, side);
    g.setColor(Palette.getContrastingTextColour(colour));
    g.setFont(g.getFont().deriveFont(side * 0.6f));
    MatchPainting.drawCentredText(g, String.valueOf(seconds), disc);
  }

  /** Paints {@code text} on {@code colour}, moved inside the canvas if necessary. */
  private void paintTag(Graphics2D g, String text, Color colour, int centreX, int bottom) {
    int padding = UIScale.scale(6);
    int width = g.getFontMetrics().stringWidth(text) + 2 * padding;
    int height = g.getFontMetrics().getHeight() + 2;
    Rectangle box =
        new Rectangle(
            Math.max(0, Math.min(centreX - width / 2, getWidth() - width)),
            Math.max(0, bottom - height),
            width,
            height);
    g.setColor(Palette.withOpacity(colour, 0.9));
    g.fillRoundRect(box.x, box.y, width, height, padding, padding);
    g.setColor(Palette.getContrastingTextColour(colour));
    MatchPainting.drawCentredText(g, text, box);
  }
}
