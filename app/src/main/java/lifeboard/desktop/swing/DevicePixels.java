package lifeboard.desktop.swing;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/**
 * Helpers for painting in device pixels. Without them a grid is uneven at a display scale of 125 or
 * 150 percent.
 */
public final class DevicePixels {
  private DevicePixels() {}

  /**
   * Returns the device pixels per logical pixel of {@code component}; 1 until it is in a window.
   */
  public static double getDeviceScale(Component component) {
    GraphicsConfiguration configuration = component.getGraphicsConfiguration();
    return configuration == null ? 1 : configuration.getDefaultTransform().getScaleX();
  }

  /**
   * Returns a copy of {@code graphics} whose unit is one device pixel. The caller disposes of it.
   */
  public static Graphics2D createGraphics(Graphics graphics, double deviceScale) {
    Graphics2D g = (Graphics2D) graphics.create();
    AffineTransform transform = g.getTransform();
    g.setTransform(
        new AffineTransform(
            transform.getScaleX() / deviceScale,
            0,
            0,
            transform.getScaleY() / deviceScale,
            Math.floor(transform.getTranslateX()),
            Math.floor(transform.getTranslateY())));
    return g;
  }

  /** Returns the backing array of a {@code TYPE_INT_RGB} image, for reading or writing in place. */
  public static int[] getPixelData(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  /** Converts {@code length} from logical pixels to device pixels, rounding up. */
  public static int toDevicePixels(Component component, int length) {
    return (int) Math.ceil(length * getDeviceScale(component));
  }
}
