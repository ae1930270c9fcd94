package lifeboard.desktop.editor;

import com.formdev.flatlaf.ui.FlatTextAreaUI;
import java.awt.Font;
import java.awt.KeyboardFocusManager;
import javax.swing.JTextArea;
import javax.swing.text.Element;
import javax.swing.text.View;
import lifeboard.desktop.swing.Palette;

/** A monospaced text area that stays responsive with a megabyte of text. Tab moves the focus. */
final class LongTextArea extends JTextArea {
  LongTextArea(boolean lineWrap) {
    setLineWrap(lineWrap);
    setFont(new Font(Font.MONOSPACED, Font.PLAIN, getFont().getSize()));
    // LongTextView paints selected text in the normal foreground colour, so the highlight must be
    // faint.
    setSelectionColor(Palette.blendColours(Palette.DEAD_CELL, Palette.LIVE_CELL, 0.3));
    setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
  }

  @Override
  public void updateUI() {
    setUI(
        new FlatTextAreaUI() {
          @Override
          public View create(Element root) {
            return new LongTextView(root, getLineWrap());
          }
        });
  }
}
