package lifeboard.desktop.action;

import static java.util.Objects.requireNonNullElse;

import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import lifeboard.desktop.swing.KeyBindings;
import org.jspecify.annotations.Nullable;

/** A Swing action from which menu items, buttons and keyboard shortcuts are all created. */
public final class UiAction extends AbstractAction implements Runnable {
  private static final String DISABLED_REASON_KEY = "disabledReason";

  /** By the restriction that gives each; the earliest is shown. */
  private final Map<Object, String> disabledReasons = new LinkedHashMap<>();

  private final Runnable handler;
  private final List<KeyStroke> shortcuts = new ArrayList<>();

  public UiAction(String name, String tooltip, Runnable handler) {
    super(name);
    this.handler = handler;
    putValue(SHORT_DESCRIPTION, tooltip.isEmpty() ? null : tooltip);
  }

  /**
   * Adds shortcuts in the syntax of {@link KeyBindings#parseKeyStroke}. The menu shows the first.
   */
  public UiAction withShortcut(String... keyStrokes) {
    for (String keyStroke : keyStrokes) {
      shortcuts.add(KeyBindings.parseKeyStroke(keyStroke));
    }
    putValue(ACCELERATOR_KEY, shortcuts.getFirst());
    return this;
  }

  public UiAction withIcon(Icon icon) {
    putValue(LARGE_ICON_KEY, icon);
    return this;
  }

  public String getName() {
    return (String) getValue(NAME);
  }

  /**
   * Creates a button that is not focusable, so that the canvas keeps the focus. Keyboard users have
   * the action's menu item.
   */
  public AbstractButton createButton() {
    AbstractButton button = isToggle() ? new JToggleButton(this) : new JButton(this);
    String tooltip = requireNonNullElse((String) getValue(SHORT_DESCRIPTION), getName());
    button.setFocusable(false);
    button.setName(getName());
    bindTooltip(
        button,
        shortcuts.isEmpty()
            ? tooltip
            : tooltip + " (" + KeyBindings.formatKeyStroke(shortcuts.getFirst()) + ")");
    return button;
  }

  /** Creates a button that shows only the icon, with an accessible name. */
  public AbstractButton createIconButton() {
    AbstractButton button = createButton();
    button.setHideActionText(true);
    button.getAccessibleContext().setAccessibleName(getName());
    return button;
  }

  /** Creates a menu item whose tooltip is the reason why it is disabled. */
  public JMenuItem createMenuItem() {
    JMenuItem item = isToggle() ? new JCheckBoxMenuItem(this) : new JMenuItem(this);
    bindTooltip(item, null);
    return item;
  }

  @Override
  public boolean isEnabled() {
    return enabled && getValue(DISABLED_REASON_KEY) == null;
  }

  @Override
  public void run() {
    if (isEnabled()) {
      handler.run();
    }
  }

  @Override
  public void actionPerformed(ActionEvent event) {
    run();
  }

  /** A present {@code reason} disables the action, regardless of {@link #setEnabled}. */
  void setDisabledReason(Object restriction, Optional<String> reason) {
    disabledReasons.compute(restriction, (_, _) -> reason.orElse(null));
    boolean wasEnabled = isEnabled();
    putValue(DISABLED_REASON_KEY, disabledReasons.values().stream().findFirst().orElse(null));
    firePropertyChange("enabled", wasEnabled, isEnabled());
  }

  /**
   * Sets the tooltip of {@code control} to the disabled reason while there is one, and otherwise to
   * {@code tooltip}.
   */
  private void bindTooltip(JComponent control, @Nullable String tooltip) {
    Runnable updateTooltip =
        () ->
            control.setToolTipText(
                getValue(DISABLED_REASON_KEY) instanceof String reason ? reason : tooltip);
    updateTooltip.run();
    addPropertyChangeListener(_ -> updateTooltip.run());
  }

  private boolean isToggle() {
    return getValue(SELECTED_KEY) != null;
  }

  List<KeyStroke> getShortcuts() {
    return shortcuts;
  }
}
