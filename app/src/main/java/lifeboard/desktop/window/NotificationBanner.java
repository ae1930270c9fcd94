package lifeboard.desktop.window;

import static lifeboard.desktop.window.BannerModel.NONE;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Timer;
import javax.swing.UIManager;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notification;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;

/**
 * Shows notifications and persistent errors over the tool hint, where it neither covers nor moves
 * the board. {@link BannerModel} selects the message.
 */
final class NotificationBanner extends JPanel {
  private static final int NOTIFICATION_DURATION_MILLIS = 6_000;
  private static final int PADDING_PIXELS = 8;
  private static final float TWO_LINE_FONT_SCALE = 0.85f;

  /** A warning is shown if an ack takes longer than this. */
  private static final int ACK_WARNING_DELAY_MILLIS = 1_500;

  private final BoardViewModel viewModel;
  private final JTextArea text = PlainTextComponents.createParagraph("", 20);
  private final BannerModel model = new BannerModel();
  private final Box buttons = Box.createHorizontalBox();
  private final Box actionButtons = Box.createHorizontalBox();
  private final AbstractButton detailsButton =
      new UiAction("Details…", "Show the whole message", this::showDetails).createButton();
  private final UiAction closeAction =
      new UiAction("Close message", "", this::closeMessage)
          .withShortcut("shift ESCAPE")
          .withIcon(Icons.CLEAR);
  private final Timer expiryTimer =
      new Timer(NOTIFICATION_DURATION_MILLIS, _ -> setNotification(NONE));
  private final Timer ackWarningTimer = new Timer(ACK_WARNING_DELAY_MILLIS, _ -> onAckOverdue());
  private Notification notification = NONE;
  private boolean ackOverdue;
  private int unacknowledgedCount;

  NotificationBanner(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      MainMenuBar menuBar) {
    this.viewModel = viewModel;

    setLayout(null);
    text.setName("banner");
    text.setForeground(Palette.DEAD_CELL);
    menuBar.addActions(MenuSection.PANELS, closeAction);
    AbstractButton closeButton = closeAction.createIconButton();
    closeButton.setForeground(Palette.DEAD_CELL);
    closeButton.setContentAreaFilled(false);
    closeButton.setBorder(new FlatEmptyBorder(6, 8, 6, 8));
    Stream.of(detailsButton, actionButtons, closeButton).forEach(buttons::add);
    add(buttons);
    add(text);
    expiryTimer.setRepeats(false);
    ackWarningTimer.setRepeats(false);
    notifier.setListener(this::setNotification);
    viewModel.observeValue(
        commandSender::getUnacknowledgedCount, this::onUnacknowledgedCountChanged);
    // A change of any of these makes the current notification stale.
    viewModel.observeValue(
        () ->
            List.of(
                viewModel.getHistoryMoment() == null,
                viewModel.isConnected(),
                viewModel.getStatus().pausedBecause() == null),
        _ -> setNotification(NONE));
    viewModel.observeValue(this::selectMessage, this::showMessage);
  }

  /** The height is fixed, so a long text gets a smaller font, and then a button for the rest. */
  @Override
  public void doLayout() {
    Font font = UIManager.getFont("Label.font");
    detailsButton.setVisible(false);
    if (!layOutWithFont(font)) {
      Font smallFont =
          font.deriveFont(Math.min(font.getSize2D() * TWO_LINE_FONT_SCALE, getHeight() * 0.38f));
      if (!layOutWithFont(smallFont)) {
        detailsButton.setVisible(true);
        layOutWithFont(smallFont);
      }
    }
  }

  /** Returns whether the whole text is visible. */
  private boolean layOutWithFont(Font font) {
    int padding = UIScale.scale(PADDING_PIXELS);
    int buttonsWidth = buttons.getPreferredSize().width;
    int textWidth = Math.max(1, getWidth() - buttonsWidth - 2 * padding);
    buttons.setBounds(getWidth() - buttonsWidth, 0, buttonsWidth, getHeight());
    text.setFont(font);
    text.setSize(textWidth, getHeight());
    int textHeight = text.getPreferredSize().height;
    text.setBounds(
        padding,
        Math.max(0, (getHeight() - textHeight) / 2),
        textWidth,
        Math.min(textHeight, getHeight()));
    return textHeight <= getHeight();
  }

  private void showDetails() {
    Dialogs.showContent(this, PlainTextComponents.createParagraph(text.getText(), 32), "Lifeboard");
  }

  private void closeMessage() {
    model.closeMessage();
    setNotification(NONE);
    viewModel.refreshState();
  }

  private void setNotification(Notification newNotification) {
    notification = newNotification;
    if (!newNotification.equals(NONE)) {
      expiryTimer.setInitialDelay(
          newNotification.actions().isEmpty()
              ? NOTIFICATION_DURATION_MILLIS
              : 2 * NOTIFICATION_DURATION_MILLIS);
      expiryTimer.restart();
    }
    showMessage(selectMessage());
  }

  /** The delay counts from the last response, so that further edits do not postpone the warning. */
  private void onUnacknowledgedCountChanged(int count) {
    if (count < unacknowledgedCount || count == 0) {
      ackWarningTimer.stop();
      ackOverdue = false;
    }
    if (count > 0 && !ackOverdue) {
      ackWarningTimer.start();
    }
    unacknowledgedCount = count;
  }

  private void onAckOverdue() {
    ackOverdue = true;
    viewModel.refreshState();
  }

  private Notification selectMessage() {
    return model.selectVisibleMessage(
        viewModel.getReplica(), unacknowledgedCount, ackOverdue, notification);
  }

  private void showMessage(Notification message) {
    text.setText(message.text());
    setBackground(message.isError() ? Palette.ERROR : Palette.LIVE_CELL);
    actionButtons.removeAll();
    for (NotificationAction action : message.actions()) {
      actionButtons.add(Box.createHorizontalStrut(UIScale.scale(8)));
      actionButtons.add(
          new UiAction(
                  action.label(),
                  "",
                  () -> {
                    setNotification(NONE);
                    action.handler().run();
                  })
              .createButton());
    }
    setVisible(!message.text().isEmpty());
    closeAction.setEnabled(isVisible());
    revalidate();
    repaint();
  }
}
