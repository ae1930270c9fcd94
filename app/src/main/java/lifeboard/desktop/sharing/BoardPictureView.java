package lifeboard.desktop.sharing;

import java.awt.Graphics;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import lifeboard.desktop.swing.Palette;
import lifeboard.protocol.BoardPicture;
import org.jspecify.annotations.Nullable;

/** Paints a {@link BoardPicture}, centred and scaled to fit. */
final class BoardPictureView extends JPanel {
  private @Nullable BoardPicture picture;

  BoardPictureView() {
    setBackground(Palette.OFF_BOARD);
  }

  void setPicture(@Nullable BoardPicture newPicture) {
    picture = newPicture;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    if (picture != null) {
      BufferedImage image =
          new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
      image.setRGB(
          0,
          0,
          picture.width(),
          picture.height(),
          picture.decodeRgb(Palette.isDark()),
          0,
          picture.width());
      double scale =
          Math.min((double) getWidth() / picture.width(), (double) getHeight() / picture.height());
      int width = (int) Math.ceil(picture.width() * scale);
      int height = (int) Math.ceil(picture.height() * scale);
      g.drawImage(image, (getWidth() - width) / 2, (getHeight() - height) / 2, width, height, null);
    }
  }
}
