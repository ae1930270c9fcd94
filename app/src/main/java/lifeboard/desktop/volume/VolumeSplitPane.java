package lifeboard.desktop.volume;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.KeyStroke;

/** The volume beside the slice. While the volume is hidden, the slice has all of the space. */
final class VolumeSplitPane extends JSplitPane {
  private static final int DIVIDER_SIZE_PX = 5;
  private static final int MIN_WIDTH_PX = 160;

  /** Set until the pane has a size that it can divide equally. */
  private boolean needsCentring;

  VolumeSplitPane(JComponent volume, JComponent slice) {
    super(HORIZONTAL_SPLIT, true, volume, slice);
    volume.setMinimumSize(new Dimension(UIScale.scale(MIN_WIDTH_PX), 0));
    slice.setMinimumSize(volume.getMinimumSize());
    volume.setVisible(false);
    setDividerSize(0);
    setResizeWeight(0.5);
  }

  void setVolumeVisible(boolean visible) {
    if (visible != getLeftComponent().isVisible()) {
      getLeftComponent().setVisible(visible);
      setDividerSize(visible ? UIScale.scale(DIVIDER_SIZE_PX) : 0);
      needsCentring = visible;
      resetToPreferredSizes();
    }
  }

  @Override
  public void doLayout() {
    super.doLayout();
    if (needsCentring && getWidth() > 0) {
      needsCentring = false;
      setDividerLocation(0.5);
      super.doLayout();
    }
  }

  /** A split pane binds Home, End and the arrow keys, which are shortcuts of the window. */
  @Override
  protected boolean processKeyBinding(
      KeyStroke key, KeyEvent event, int condition, boolean pressed) {
    return false;
  }
}
