package lifeboard.desktop.presence;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.text.TextFormats;

/** The chat log with the board's activity, and the input field. */
final class ChatPanel extends JPanel {
  private static final int PREVIEW_LENGTH = 36;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final BoardCanvas canvas;
  private final ActionFactory actionFactory;
  private final MainMenuBar menuBar;
  private final PanelLayout panels;
  private final String tabTitle;
  private final ChatLog chatLog = new ChatLog();
  private final ChatLogPane pane = new ChatLogPane();
  private final JTextField inputField = new JTextField();

  private final JButton unreadButton = PlainTextComponents.disableHtml(new JButton());

  /** {@code tabTitle} is the title of the side panel's tab that will contain this panel. */
  ChatPanel(WindowContext context, String tabTitle, UiAction addNoteAction) {
    super(new BorderLayout(0, UIScale.scale(6)));
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    notifier = context.notifier();
    canvas = context.canvas();
    actionFactory = context.actionFactory();
    menuBar = context.menuBar();
    panels = context.panels();
    this.tabTitle = tabTitle;
    inputField.setName("say");
    inputField.getAccessibleContext().setAccessibleName("Chat message");

    inputField.addActionListener(event -> sendMessage());
    viewModel.observeValue(
        () -> viewModel.findDenialReason(Permission.CHAT),
        denialReason -> {
          inputField.setEnabled(denialReason.isEmpty());
          inputField.setToolTipText(denialReason.orElse(null));
          inputField.putClientProperty(
              FlatClientProperties.PLACEHOLDER_TEXT,
              denialReason.isEmpty() ? "Send a message (/)" : "Chat is read-only");
        });
    unreadButton.setName("unread");
    unreadButton.setFocusable(false);
    unreadButton.setVisible(false);
    unreadButton.setToolTipText("Open the chat");
    unreadButton.addActionListener(event -> focusInput());
    add(pane);
    AbstractButton noteButton = addNoteAction.createButton();
    noteButton.setText("Note…");
    JPanel footer = new JPanel(new BorderLayout(UIScale.scale(6), 0));
    footer.add(inputField);
    footer.add(noteButton, BorderLayout.EAST);
    add(footer, BorderLayout.SOUTH);
  }

  /** Adds the menu action and the listeners. Call it after the tab has been added. */
  void startListening() {

    UiAction chatAction = new UiAction("Chat", "", this::focusInput).withShortcut("typed /");
    actionFactory.restrictActions(Permission.CHAT, chatAction);
    menuBar.addActions(MenuSection.CHAT, chatAction);
    viewModel.observeValue(
        () ->
            viewModel.isConnected()
                ? viewModel.getReplica().company().activityEvents()
                : List.<Presence.ActivityEvent>of(),
        this::showActivity);
    canvas.addStateListener(this::updateUnreadCount);
  }

  /**
   * Returns a button that previews the latest unread message and opens the chat; hidden if none is
   * unread.
   */
  JButton getUnreadButton() {
    return unreadButton;
  }

  private void showActivity(List<Presence.ActivityEvent> activities) {
    Player localPlayer = viewModel.getReplica().localPlayer();
    if (localPlayer == null) {
      return;
    }
    for (Presence.ActivityEvent item : chatLog.appendNew(activities, localPlayer)) {
      if (item.act() == ActivityType.SAY) {
        unreadButton.setText(
            TextFormats.abbreviate(
                item.player().name() + ": " + item.text().replace('\n', ' '), PREVIEW_LENGTH));
      } else if (item.act().affectsWholeBoard() || item.act() == ActivityType.RESET) {
        notifyOfActivity(item);
      }
    }
    pane.showLines(chatLog.getLines());
  }

  /** A loaded pattern may be outside the view, so its notification offers to show it. */
  private void notifyOfActivity(Presence.ActivityEvent activity) {
    String message = activity.player().name() + " " + activity.text() + ".";
    if (activity.act() == ActivityType.LOAD) {
      notifier.showInfo(message, new NotificationAction("Show", canvas::fitBoard));
    } else {
      notifier.showInfo(message);
    }
  }

  private void updateUnreadCount() {
    if (panels.isTabVisible(tabTitle)) {
      chatLog.markRead();
    }
    if (chatLog.getUnreadCount() > 0 || unreadButton.isVisible()) {
      panels.setTabBadge(tabTitle, chatLog.getUnreadCount());
      unreadButton.setVisible(chatLog.getUnreadCount() > 0);
    }
  }

  private void focusInput() {
    panels.showTabContaining(this);
    pane.scrollToEnd();
    inputField.requestFocusInWindow();
  }

  /** A rejected message returns to the field. Enter in an empty field focuses the canvas. */
  private void sendMessage() {
    String text = inputField.getText();
    if (text.isBlank()) {
      canvas.requestFocusInWindow();
      return;
    }
    try {
      commandSender.send(
          new Command.Say(text),
          ack -> {},
          error -> {
            notifier.showError(error.message());
            inputField.setText((text + " " + inputField.getText()).strip());
          });
      inputField.setText("");
      pane.scrollToEnd();
    } catch (IllegalArgumentException e) {
      notifier.showError(TextFormats.toSentence(String.valueOf(e.getMessage())));
    }
  }
}
