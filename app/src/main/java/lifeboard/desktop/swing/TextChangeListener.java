package lifeboard.desktop.swing;

import javax.swing.SwingUtilities;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/**
 * Calls a listener once after a text change is complete. A plain document listener sees a
 * replacement as a removal and then an insertion, and must not modify the document.
 */
public final class TextChangeListener implements DocumentListener {
  private final Runnable listener;
  private boolean isNotificationPending;

  private TextChangeListener(Runnable listener) {
    this.listener = listener;
  }

  public static void install(JTextComponent field, Runnable listener) {
    field.getDocument().addDocumentListener(new TextChangeListener(listener));
  }

  @Override
  public void insertUpdate(DocumentEvent event) {
    changedUpdate(event);
  }

  @Override
  public void removeUpdate(DocumentEvent event) {
    changedUpdate(event);
  }

  @Override
  public void changedUpdate(DocumentEvent event) {
    if (!isNotificationPending) {
      isNotificationPending = true;
      SwingUtilities.invokeLater(() -> {
        isNotificationPending = false;
        listener.run();
      });
    }
  }
}
