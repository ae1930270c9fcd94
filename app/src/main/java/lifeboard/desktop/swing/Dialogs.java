package lifeboard.desktop.swing;

import java.awt.Component;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JOptionPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Modal message and confirmation dialogs. Their text is never rendered as HTML. */
public final class Dialogs {
  private static final int TEXT_COLUMNS = 32;

  private Dialogs() {}

  public static void showError(@Nullable Component parent, @Nullable String text) {
    JOptionPane.showMessageDialog(
        parent,
        PlainTextComponents.createParagraph(String.valueOf(text), TEXT_COLUMNS),
        "Lifeboard",
        JOptionPane.ERROR_MESSAGE);
  }

  /** Shows {@code content} with a Close button, and blocks until the dialog is closed. */
  public static void showContent(Component parent, JComponent content, String title) {
    showOptionDialog(parent, content, title, "Close");
  }

  /** Focuses {@code component} when its dialog opens, instead of the dialog's first button. */
  public static void focusWhenShown(JComponent component) {
    component.addHierarchyListener(
        new HierarchyListener() {
          @Override
          public void hierarchyChanged(HierarchyEvent event) {
            if (!component.isShowing()) {
              return;
            }
            component.removeHierarchyListener(this);
            SwingUtilities.getWindowAncestor(component)
                .addWindowFocusListener(
                    new WindowAdapter() {
                      @Override
                      public void windowGainedFocus(WindowEvent focusEvent) {
                        focusEvent.getWindow().removeWindowFocusListener(this);
                        component.requestFocusInWindow();
                        if (component instanceof JTextField field) {
                          field.selectAll();
                        }
                      }
                    });
          }
        });
  }

  /** Returns true if the user clicked the button {@code confirmLabel}, and false on Cancel. */
  public static boolean confirm(Component parent, String question, String confirmLabel) {
    return showOptions(
            parent,
            PlainTextComponents.createParagraph(question, TEXT_COLUMNS),
            "Lifeboard",
            confirmLabel)
        == 0;
  }

  /** Returns the index in {@code optionLabels} of the clicked button, or -1 on Cancel. */
  public static int showOptions(
      @Nullable Component parent, JComponent content, String title, String... optionLabels) {
    Object[] options = Stream.concat(Stream.of(optionLabels), Stream.of("Cancel")).toArray();
    int selectedIndex = showOptionDialog(parent, content, title, options);
    return selectedIndex < optionLabels.length ? selectedIndex : -1;
  }

  private static int showOptionDialog(
      @Nullable Component parent, JComponent content, String title, Object... options) {
    return JOptionPane.showOptionDialog(
        parent,
        content,
        title,
        JOptionPane.DEFAULT_OPTION,
        JOptionPane.PLAIN_MESSAGE,
        null,
        options,
        options[0]);
  }
}
