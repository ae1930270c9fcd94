package lifeboard.desktop.presence;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JPanel;
import lifeboard.client.link.Replica;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.Player;
import lifeboard.text.NumberFormats;

/** Shows the other players as a row of initials. A click on one follows that player. */
final class AvatarBar extends JPanel {
  private static final int MAX_AVATARS = 6;
  private static final int AVATAR_SIZE_PX = 24;

  private final FollowController followController;

  AvatarBar(BoardViewModel viewModel, FollowController followController) {
    super(new FlowLayout(FlowLayout.LEFT, UIScale.scale(3), 0));
    this.followController = followController;
    setOpaque(false);
    viewModel.observeValue(
        () -> List.of(viewModel.isConnected(), viewModel.getReplica().players()),
        changed -> showPlayers(viewModel.getReplica()));
  }

  private void showPlayers(Replica replica) {
    removeAll();
    List<RemotePlayer> others = replica.isConnected() ? RemotePlayer.listFrom(replica) : List.of();
    others.stream().limit(MAX_AVATARS).forEach(other -> add(createAvatarButton(other.player())));
    if (others.size() > MAX_AVATARS) {
      add(
          PlainTextComponents.createLabel(
              "+" + NumberFormats.formatGrouped(replica.players().count() - 1 - MAX_AVATARS)));
    }
    revalidate();
    repaint();
  }

  private AbstractButton createAvatarButton(Player player) {
    AbstractButton button =
        new UiAction("Follow " + player.name(), "", () -> followController.toggleFollowing(player))
            .withIcon(new AvatarIcon(player))
            .createIconButton();
    button.setBorder(null);
    button.setContentAreaFilled(false);
    button.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    return button;
  }

  private record AvatarIcon(Player player) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
      Graphics2D g = (Graphics2D) graphics.create();
      g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      Color colour = Palette.getPlayerColour(player.colour());
      int side = getIconWidth();
      g.setColor(colour);
      g.fillOval(x, y, side, side);
      g.setColor(Palette.getContrastingTextColour(colour));
      g.setFont(component.getFont().deriveFont(Font.BOLD, side * 0.6f));
      FontMetrics metrics = g.getFontMetrics();
      String letter = Character.toString(Character.toUpperCase(player.name().codePointAt(0)));
      g.drawString(
          letter,
          x + (side - metrics.stringWidth(letter)) / 2f,
          y + (side + metrics.getAscent() - metrics.getDescent()) / 2f);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      return UIScale.scale(AVATAR_SIZE_PX);
    }

    @Override
    public int getIconHeight() {
      return UIScale.scale(AVATAR_SIZE_PX);
    }
  }
}
