package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.boards.BoardCatalog;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.local.SettingsStore;

/** Creates the action that starts a game on a new board of the window's server. */
public final class NewGameAction {
  /** The width of the narrowest window whose toolbar has room for the button's text. */
  private static final int MIN_WIDTH_FOR_TEXT_PIXELS = 1_120;

  private NewGameAction() {}

  /**
   * Adds the action to the menu, and returns its button for the toolbar.
   *
   * @param openGame opens a window for the client of the new game
   */
  public static JComponent install(
      WindowContext context, BiConsumer<BoardClient, GameSetup> openGame) {
    BoardViewModel viewModel = context.viewModel();
    JFrame window = context.window();
    TaskRunner tasks = context.tasks();
    SettingsStore settings = context.settings();
    Consumer<GameSetup> createGame =
        setup ->
            tasks.runTask(
                "Creating the game",
                task -> {
                  task.disableCancellation();
                  BoardAddress board =
                      BoardCatalog.of(viewModel, settings)
                          .createNumberedBoard(setup.getBoardName());
                  return setup.createMatch(viewModel.getClient().openOtherBoard(board));
                },
                client -> openGame.accept(client, setup));
    UiAction action =
        context
            .actionFactory()
            .createOnlineAction(
                "New game…",
                "Start a new game against bots or friends",
                () -> NewGameDialog.show(window, createGame))
            .withShortcut("menu shift N")
            .withIcon(Icons.GAME);
    context
        .actionFactory()
        .restrictActions(
            () ->
                viewModel.isConnected()
                    ? BoardCatalog.findCreateDenialReason(viewModel.getPermissions())
                    : Optional.empty(),
            action);
    context.menuBar().addActions(MenuSection.NEW_GAME, action);
    AbstractButton button = action.createIconButton();
    window.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            button.setHideActionText(window.getWidth() < UIScale.scale(MIN_WIDTH_FOR_TEXT_PIXELS));
          }
        });
    return button;
  }
}
