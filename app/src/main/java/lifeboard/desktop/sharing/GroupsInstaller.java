package lifeboard.desktop.sharing;

import java.util.function.Consumer;
import lifeboard.client.link.BoardAddress;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.protocol.Permission;
import org.jspecify.annotations.Nullable;

/** Adds group boards to a window. */
public final class GroupsInstaller {
  private @Nullable GroupsDialog dialog;

  private GroupsInstaller() {}

  /** Call after the window has its menu bar. {@code openBoard} opens a board in another window. */
  public static void install(
      WindowContext context, SharingController sharing, Consumer<BoardAddress> openBoard) {
    GroupsInstaller installer = new GroupsInstaller();
    UiAction action =
        context
            .actionFactory()
            .createOnlineAction(
                "Groups…",
                "Create and watch group boards",
                () -> {
                  if (installer.dialog == null) {
                    installer.dialog = new GroupsDialog(context, sharing, openBoard);
                  }
                  installer.dialog.showAndPoll();
                });
    context.actionFactory().restrictActions(Permission.MANAGE_INVITES, action);
    context.menuBar().addActions(MenuSection.INVITE, action);
    ShownGroupPane.install(context);
  }
}
