package lifeboard.desktop.window;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Role;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/** Formats the player's permissions for the status bar and for notifications. */
final class PermissionText {
  private PermissionText() {}

  /** Shows a notification whenever the permissions change. */
  static void notifyOnChange(BoardViewModel viewModel, Notifier notifier) {
    AtomicReference<@Nullable Permissions> last = new AtomicReference<>();
    viewModel.addListener(() -> {
      if (viewModel.isConnected()) {
        Permissions before = last.getAndSet(viewModel.getPermissions());
        String message = before == null ? "" : describeChange(before, viewModel.getPermissions());
        if (!message.isEmpty()) {
          notifier.showInfo(message);
        }
      }
    });
  }

  /** Returns the text for the status bar. */
  static String formatSummary(Permissions permissions) {
    BoardPolicy policy = permissions.policy();
    return TextFormats.capitalise(permissions.role().getWireName())
        + switch (policy.lock()) {
          case NONE -> "";
          case CLOCK -> ", only hosts can run";
          case BOARD -> ", only hosts can edit";
        }
        + (policy.allowance() == 0 || permissions.role() == Role.VIEWER
            ? ""
            : ", " + (permissions.role() == Role.HOST ? "editor quota " : "") + formatQuota(policy))
        + (policy.guests() == BoardPolicy.GuestAccess.NONE || permissions.role() != Role.HOST
            ? ""
            : ", open to guests");
  }

  /** Returns an empty string if no change concerns the player. */
  static String describeChange(Permissions before, Permissions after) {
    List<String> messages = new ArrayList<>();
    BoardPolicy policy = after.policy();
    if (after.role() != before.role()) {
      messages.add(
          switch (after.role()) {
            case VIEWER -> "You are now a viewer, with read-only access.";
            case EDITOR -> "You are now an editor.";
            case HOST -> "You are now a host of this board.";
          });
    }
    if (policy.lock() != before.policy().lock()) {
      messages.add(
          switch (policy.lock()) {
            case NONE -> "Editors can now edit and run the board.";
            case CLOCK -> "Only hosts can now run the board. Editors can still draw.";
            case BOARD -> "Only hosts can now edit or run the board.";
          });
    }
    if (policy.allowance() != before.policy().allowance()) {
      messages.add(
          "Each editor can now change "
              + (policy.allowance() == 0 ? "any number of cells" : formatQuota(policy))
              + ".");
    }
    return String.join(" ", messages);
  }

  private static String formatQuota(BoardPolicy policy) {
    return TextFormats.formatCount(policy.allowance(), "cell") + " per minute";
  }
}
