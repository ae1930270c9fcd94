package lifeboard.desktop.swing;

import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.text.DefaultCaret;

/**
 * Creates components that never render their text as HTML. Swing's defaults render any text that
 * starts with an html tag, and even fetch its images, so all text from users or files must use
 * these.
 */
public final class PlainTextComponents {
  private PlainTextComponents() {}

  public static JLabel createLabel(String text) {
    JLabel label = disableHtml(new JLabel());
    label.setText(text);
    return label;
  }

  /**
   * Creates read-only text that wraps at about {@code columns} columns. It also works as a {@code
   * JOptionPane} message.
   */
  public static JTextArea createParagraph(String text, int columns) {
    JTextArea area = new JTextArea(0, columns);
    // Otherwise the caret would scroll an enclosing scroll pane to the end of the text.
    DefaultCaret caret = new DefaultCaret();
    caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    area.setCaret(caret);
    area.setText(text);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setBorder(BorderFactory.createEmptyBorder());
    area.setFont(UIManager.getFont("Label.font"));
    // The preferred height of wrapped text is only known once it has a width.
    area.setSize(area.getPreferredSize().width, 1);
    return area;
  }

  public static DefaultListCellRenderer createListRenderer() {
    return disableHtml(new DefaultListCellRenderer());
  }

  /** Must be called before the text of {@code component} is set. */
  public static <C extends JComponent> C disableHtml(C component) {
    component.putClientProperty("html.disable", true);
    return component;
  }
}
