package lifeboard.desktop.timeline;

import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.NamePrompt;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.protocol.ServerMessage.BoardMetadata.Bookmark;
import lifeboard.text.NumberFormats;

/** Menu actions that add, go to and remove bookmarks. */
final class BookmarkActions {
  private static final int MAX_MENU_ITEMS = 20;
  private final JFrame window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final TaskRunner tasks;
  private final UiAction addAction;

  private BookmarkActions(WindowContext context) {
    window = context.window();
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    notifier = context.notifier();
    tasks = context.tasks();
    ActionFactory actionFactory = context.actionFactory();
    addAction =
        actionFactory
            .createConditionalAction(
                () -> !viewModel.isFrozen(), "Add bookmark…", "", this::promptAddBookmark)
            .withShortcut("menu D");
    actionFactory.restrictActions(Permission.EDIT_BOOKMARKS, addAction);
  }

  /** Adds the Bookmarks menu, and returns a button that shows the same items. */
  static AbstractButton install(WindowContext context) {
    BookmarkActions actions = new BookmarkActions(context);
    JMenu menu =
        context.menuBar().addSubmenu(MenuSection.HISTORY, "Bookmarks", List.of(actions.addAction));
    context
        .viewModel()
        .observeValue(
            () -> List.of(actions.getBookmarks(), actions.findDenialReason()),
            _ -> actions.populateMenu(menu.getPopupMenu()));
    JPopupMenu popup = new JPopupMenu();
    AbstractButton button =
        context
            .actionFactory()
            .createOnlineAction("Bookmarks", "Add a bookmark, or go to one", () -> {})
            .withIcon(Icons.BOOKMARK)
            .createIconButton();
    button.addActionListener(_ -> {
      actions.populateMenu(popup);
      Dimension size = popup.getPreferredSize();
      popup.show(button, button.getWidth() - size.width, -size.height);
    });
    return button;
  }

  private List<Bookmark> getBookmarks() {
    return viewModel.getReplica().metadata().bookmarks();
  }

  private Optional<String> findDenialReason() {
    return viewModel.findDenialReason(Permission.EDIT_BOOKMARKS);
  }

  private void populateMenu(JPopupMenu menu) {
    menu.removeAll();
    menu.add(new JMenuItem(addAction)).setToolTipText(findDenialReason().orElse(null));
    if (!getBookmarks().isEmpty()) {
      JMenu removeMenu = new JMenu("Remove");
      removeMenu.setEnabled(findDenialReason().isEmpty());
      menu.add(removeMenu);
      menu.addSeparator();
      addMenuItems(
          menu,
          getBookmarks(),
          bookmark ->
              createMenuItem(
                  TimelineText.describeBookmark(bookmark), () -> goToBookmark(bookmark)));
      addMenuItems(
          removeMenu.getPopupMenu(),
          getBookmarks(),
          bookmark -> createMenuItem(bookmark.name(), () -> removeBookmark(bookmark)));
    }
  }

  /** Menus do not scroll, so older bookmarks beyond {@link #MAX_MENU_ITEMS} go in a submenu. */
  private static void addMenuItems(
      JPopupMenu menu, List<Bookmark> bookmarks, Function<Bookmark, JMenuItem> itemFactory) {
    int firstIndex = Math.max(0, bookmarks.size() - MAX_MENU_ITEMS);
    if (firstIndex > 0) {
      JMenu earlierMenu = new JMenu("Earlier");
      addMenuItems(earlierMenu.getPopupMenu(), bookmarks.subList(0, firstIndex), itemFactory);
      menu.add(earlierMenu);
    }
    bookmarks.stream().skip(firstIndex).map(itemFactory).forEach(menu::add);
  }

  private static JMenuItem createMenuItem(String text, Runnable handler) {
    JMenuItem item = PlainTextComponents.disableHtml(new JMenuItem());
    item.setText(text);
    item.addActionListener(_ -> handler.run());
    return item;
  }

  /** Bookmarks the moment that is shown when the prompt opens, even if the board runs meanwhile. */
  private void promptAddBookmark() {
    long moment = new HistoryNavigator(viewModel).getSelectedMoment();
    new NamePrompt(window, tasks, "Add bookmark", "Add", String::strip)
        .showDialog(
            "Generation " + NumberFormats.formatGrouped(viewModel.getGeneration()),
            name -> viewModel.getClient().send(new Command.Bookmark(name, moment)),
            _ -> {});
  }

  private void goToBookmark(Bookmark bookmark) {
    new HistoryNavigator(viewModel).goToMoment(bookmark.moment());
    if (viewModel.getHistoryMoment() == null) {
      notifier.showInfo("The board is already at “" + bookmark.name() + "”.");
    }
  }

  private void removeBookmark(Bookmark bookmark) {
    commandSender.send(
        new Command.Unmark(bookmark.name()),
        _ ->
            notifier.showInfo(
                "Removed the bookmark “" + bookmark.name() + "”.",
                new NotificationAction(
                    "Undo",
                    () ->
                        commandSender.send(
                            new Command.Bookmark(bookmark.name(), bookmark.moment())))));
  }
}
