package lifeboard.desktop.sharing;

import com.formdev.flatlaf.util.UIScale;
import io.nayuki.qrcodegen.QrCode;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;

/** A QR code, black on white in every theme, because some cameras cannot read an inverted one. */
record QrIcon(QrCode code) implements Icon {
  private static final int SIZE_PX = 222;

  /** The margin that the QR standard requires on each side. */
  private static final int QUIET_ZONE_MODULES = 4;

  QrIcon(String text) {
    this(QrCode.encodeText(text, QrCode.Ecc.MEDIUM));
  }

  @Override
  public void paintIcon(Component component, Graphics g, int left, int top) {
    int size = getIconWidth();
    int moduleSize = size / (code.size + 2 * QUIET_ZONE_MODULES);
    int margin = (size - moduleSize * code.size) / 2;
    g.setColor(Color.WHITE);
    g.fillRect(left, top, size, size);
    g.setColor(Color.BLACK);
    for (int y = 0; y < code.size; y++) {
      for (int x = 0; x < code.size; x++) {
        if (code.getModule(x, y)) {
          g.fillRect(
              left + margin + x * moduleSize,
              top + margin + y * moduleSize,
              moduleSize,
              moduleSize);
        }
      }
    }
  }

  @Override
  public int getIconWidth() {
    return UIScale.scale(SIZE_PX);
  }

  @Override
  public int getIconHeight() {
    return getIconWidth();
  }
}
