package lifeboard.desktop.presence;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import java.awt.geom.AffineTransform;
import javax.swing.JComponent;
import javax.swing.UIManager;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.schedule.ScheduleText;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Rect;
import lifeboard.protocol.Player;
import lifeboard.text.TextFormats;

/**
 * A transparent component above the cells and below the canvas's other children. It paints remote
 * players' cursors and names and the countdowns of scheduled edits, contains the note bubbles, and
 * receives no mouse events.
 */
final class CursorOverlay extends JComponent {
  private static final int MAX_NAME_LENGTH = 20;
  private static final int CURSOR_PROXIMITY_PX = 80;
  private static final Polygon ARROW =
      new Polygon(new int[] {0, 0, 4, 12}, new int[] {0, 16, 12, 11}, 4);

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final FollowController followController;

  CursorOverlay(BoardViewModel viewModel, BoardCanvas canvas, FollowController followController) {
    this.viewModel = viewModel;
    this.canvas = canvas;
    this.followController = followController;
    canvas.addCoveringComponent(this);
    canvas.addContainerListener(
        new ContainerAdapter() {
          @Override
          public void componentAdded(ContainerEvent event) {
            canvas.setComponentZOrder(CursorOverlay.this, canvas.getComponentCount() - 1);
          }
        });
  }

  /** Paints the cursors above the note bubbles. */
  @Override
  public void paint(Graphics graphics) {
    super.paint(graphics);
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setFont(UIManager.getFont("medium.font"));
    if (viewModel.getHistoryMoment() == null) {
      viewModel
          .getReplica()
          .scheduledEdits()
          .forEach(edit ->
              paintTagAbove(
                  g,
                  edit.colour(),
                  ScheduleText.describeEdit(edit, viewModel.getReplica()),
                  edit.area()));
      for (RemotePlayer remotePlayer : RemotePlayer.listFrom(viewModel.getReplica())) {
        paintAreaLabel(g, remotePlayer, remotePlayer.selection(), "");
        paintAreaLabel(g, remotePlayer, remotePlayer.draft().area(), "'s draft");
        paintCursor(g, remotePlayer.player(), remotePlayer.cursor());
      }
    }
    Player followedPlayer = followController.getFollowedPlayer();
    if (followedPlayer != null) {
      paintFollowBorder(g, followedPlayer);
    }
    g.dispose();
  }

  /** Omits the label if the player's cursor, which has a name tag, is near {@code area}. */
  private void paintAreaLabel(Graphics2D g, RemotePlayer remotePlayer, Rect area, String suffix) {
    Rectangle box = canvas.toComponentBounds(area);
    Rectangle vicinity = new Rectangle(box);
    vicinity.grow(UIScale.scale(CURSOR_PROXIMITY_PX), UIScale.scale(CURSOR_PROXIMITY_PX));
    boolean isCursorNear =
        !remotePlayer.cursor().isEmpty()
            && vicinity.contains(canvas.toComponentBounds(remotePlayer.cursor()).getLocation());
    if (!isCursorNear) {
      paintTagAbove(
          g, remotePlayer.player().colour(), abbreviateName(remotePlayer.player()) + suffix, area);
    }
  }

  private void paintTagAbove(Graphics2D g, int colourIndex, String text, Rect area) {
    if (!area.intersection(canvas.getCamera().getVisibleArea()).isEmpty()) {
      Rectangle box = canvas.toComponentBounds(area);
      int above = box.y - g.getFontMetrics().getHeight() - UIScale.scale(5);
      paintNameTag(g, colourIndex, text, Math.max(0, box.x - 1), Math.max(0, above));
    }
  }

  private void paintCursor(Graphics2D g, Player player, Rect cell) {
    if (cell.isEmpty()) {
      return;
    }
    Point tip = canvas.getCellCentre(cell.x(), cell.y());
    if (contains(tip)) {
      AffineTransform transform = AffineTransform.getTranslateInstance(tip.x, tip.y);
      transform.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
      Shape arrow = transform.createTransformedShape(ARROW);
      g.setColor(Palette.DEAD_CELL);
      g.setStroke(
          new BasicStroke(UIScale.scale(3f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      g.draw(arrow);
      g.setColor(Palette.getPlayerColour(player.colour()));
      g.fill(arrow);
      paintNameTag(
          g,
          player.colour(),
          abbreviateName(player),
          tip.x + UIScale.scale(10),
          tip.y + UIScale.scale(15));
    }
  }

  private void paintFollowBorder(Graphics2D g, Player followedPlayer) {
    g.setColor(Palette.getPlayerColour(followedPlayer.colour()));
    g.setStroke(new BasicStroke(UIScale.scale(6f)));
    g.drawRect(0, 0, getWidth(), getHeight());
    String text = "Following " + abbreviateName(followedPlayer) + ". Press Escape to stop.";
    paintNameTag(
        g,
        followedPlayer.colour(),
        text,
        (getWidth() - g.getFontMetrics().stringWidth(text)) / 2,
        0);
  }

  private void paintNameTag(Graphics2D g, int colourIndex, String text, int x, int y) {
    FontMetrics metrics = g.getFontMetrics();
    int padding = UIScale.scale(5);
    int width = metrics.stringWidth(text) + 2 * padding;
    int left = Math.min(x, getWidth() - width);
    Color colour = Palette.getPlayerColour(colourIndex);
    g.setColor(colour);
    g.fillRoundRect(left, y, width, metrics.getHeight() + 2, padding + 2, padding + 2);
    g.setColor(Palette.getContrastingTextColour(colour));
    g.drawString(text, left + padding, y + 1 + metrics.getAscent());
  }

  private static String abbreviateName(Player player) {
    return TextFormats.abbreviate(player.name(), MAX_NAME_LENGTH);
  }
}
