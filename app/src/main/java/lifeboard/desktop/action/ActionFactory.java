package lifeboard.desktop.action;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.protocol.Permission;

/**
 * Creates actions, and keeps their enabled and selected state in sync with the connection, the
 * player's permissions and the canvas.
 */
public final class ActionFactory {
  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;

  ActionFactory(BoardViewModel viewModel, BoardCanvas canvas) {
    this.viewModel = viewModel;
    this.canvas = canvas;
  }

  /** Creates an action that is enabled while the client is connected. */
  public UiAction createOnlineAction(String name, String tooltip, Runnable handler) {
    return createConditionalAction(() -> true, name, tooltip, handler);
  }

  /**
   * Creates an action that is enabled while the client is connected and {@code enabledCondition}
   * holds.
   */
  public UiAction createConditionalAction(
      BooleanSupplier enabledCondition, String name, String tooltip, Runnable handler) {
    UiAction action = new UiAction(name, tooltip, handler);
    canvas.addStateListener(
        () -> action.setEnabled(viewModel.isConnected() && enabledCondition.getAsBoolean()));
    return action;
  }

  /** Creates an action whose menu item and button are selected while {@code selected} holds. */
  public UiAction createToggle(
      BooleanSupplier selected, String name, String tooltip, Runnable handler) {
    UiAction action =
        new UiAction(
            name,
            tooltip,
            () -> {
              handler.run();
              // Swing has already toggled the control, even if the handler changed nothing.
              canvas.fireChanged();
            });
    canvas.addStateListener(() -> action.putValue(Action.SELECTED_KEY, selected.getAsBoolean()));
    return action;
  }

  /**
   * Disables {@code actions}, with the reason as their tooltip, while the player lacks the
   * permission.
   */
  public void restrictActions(Permission permission, UiAction... actions) {
    restrictActions(() -> viewModel.findDenialReason(permission), actions);
  }

  /** Disables {@code actions} while {@code reason} is present, and shows it as their tooltip. */
  public void restrictActions(Supplier<Optional<String>> reason, UiAction... actions) {
    canvas.addStateListener(() -> {
      Optional<String> current = reason.get();
      Stream.of(actions).forEach(action -> action.setDisabledReason(reason, current));
    });
  }

  /**
   * Disables controls that have no action while the player lacks {@code permission} or is
   * disconnected.
   */
  public void restrictControls(Permission permission, JComponent... controls) {
    for (JComponent control : controls) {
      String tooltip = control.getToolTipText();
      viewModel.observeValue(
          () -> viewModel.isConnected() && viewModel.isAllowed(permission), control::setEnabled);
      viewModel.observeValue(
          () -> viewModel.findDenialReason(permission),
          reason -> control.setToolTipText(reason.orElse(tooltip)));
    }
  }

  /**
   * Disables {@code actions} while a 3-D board is displayed, with {@code reason} as their tooltip.
   */
  public void restrictToTwoDimensions(String reason, UiAction... actions) {
    restrictActions(
        () -> Optional.of(reason).filter(_ -> viewModel.getSlices().isVolume()), actions);
  }
}
