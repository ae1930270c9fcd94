package lifeboard.desktop.swing;

import static java.util.Objects.requireNonNull;

import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;

/** Parses, formats and binds key strokes, and creates Swing actions from lambdas. */
public final class KeyBindings {
  private KeyBindings() {}

  public static Action createAction(String name, Runnable handler) {
    return new AbstractAction(name) {
      @Override
      public void actionPerformed(ActionEvent event) {
        handler.run();
      }
    };
  }

  /**
   * Runs {@code handler} on {@code key} (see {@link #parseKeyStroke}) while {@code component} has
   * the focus.
   */
  public static void bindKey(JComponent component, String key, Runnable handler) {
    component.getInputMap().put(parseKeyStroke(key), key);
    component.getActionMap().put(key, createAction(key, handler));
  }

  /** Runs {@code handler} on Escape while any component in the window has the focus. */
  public static void bindEscape(JRootPane rootPane, Runnable handler) {
    rootPane.registerKeyboardAction(
        _ -> handler.run(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  /**
   * Parses {@link KeyStroke} syntax, such as "shift F". The extra modifier "menu" is Control, or
   * Command on macOS.
   */
  public static KeyStroke parseKeyStroke(String keySpec) {
    boolean usesCommandKey =
        Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
    return requireNonNull(
        KeyStroke.getKeyStroke(keySpec.replace("menu", usesCommandKey ? "meta" : "control")),
        keySpec);
  }

  /** Returns the platform's name for {@code key}, such as "Ctrl+E". */
  public static String formatKeyStroke(KeyStroke key) {
    String modifiers = InputEvent.getModifiersExText(key.getModifiers());
    String name =
        key.getKeyCode() == KeyEvent.VK_UNDEFINED
            ? String.valueOf(key.getKeyChar())
            : KeyEvent.getKeyText(key.getKeyCode());
    return modifiers.isEmpty() ? name : modifiers + "+" + name;
  }
}
