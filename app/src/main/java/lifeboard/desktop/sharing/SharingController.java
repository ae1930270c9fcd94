package lifeboard.desktop.sharing;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.BorderLayout;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import lifeboard.client.link.BoardAddress;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.toolbar.ToolHintBar;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Permission;
import lifeboard.protocol.http.InviteListResponse;

/** The "Invite people" flow, and the banner that is shown while the embedded server is shared. */
public final class SharingController {
  /** Another window may change the sharing state, and the server sends no notification of that. */
  private static final int POLL_INTERVAL_MILLIS = 2_000;

  private static final String START_SHARING_MESSAGE =
      """
      Only this computer can reach your boards now. Sharing lets others on your network connect to it. Only those with an invite link can join, and only to what their link is for.

      They can play while Lifeboard is open here. Sharing stays on, also the next time you start, until you choose Stop sharing. If your firewall asks, let Java accept connections.\
      """;
  private static final String LOCAL_SERVER_MESSAGE =
      """
      This server accepts only local connections, so nobody else can reach it. To invite people, stop it, and start it again with

          ./lifeboard server --listen 0.0.0.0

      Join by its link for hosts, which ./lifeboard links prints, and invite people from here. For Docker, see docs/hosting.md.\
      """;
  private static final String KEY_REQUIRED_MESSAGE =
      "This window joined by address, with no key, so the server does not show it invite links. Start Lifeboard, open the board under Local boards, and invite people from that window.";

  private final JFrame window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final TaskRunner tasks;
  private final UiAction inviteAction;
  private final JPanel banner = new JPanel(new BorderLayout());
  private final Timer pollTimer = new Timer(POLL_INTERVAL_MILLIS, event -> pollSharingState());

  public SharingController(WindowContext context) {
    window = context.window();
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    tasks = context.tasks();
    ActionFactory actionFactory = context.actionFactory();
    inviteAction =
        actionFactory
            .createOnlineAction("Invite people…", "Get an invite link", this::startInviteFlow)
            .withShortcut("menu shift I");
    actionFactory.restrictActions(Permission.MANAGE_INVITES, inviteAction);
    UiAction stopAction =
        actionFactory.createConditionalAction(
            this::isSharing,
            "Stop sharing",
            "Stop accepting connections from other computers",
            this::confirmStopSharing);
    context.menuBar().addActions(MenuSection.INVITE, inviteAction, stopAction);
    JLabel label =
        PlainTextComponents.createLabel(
            "Sharing is on. People with an invite link can join boards on this computer.");
    label.setName("sharing");
    label.setForeground(Palette.DEAD_CELL);
    banner.setBackground(Palette.SUCCESS);
    banner.setBorder(new FlatEmptyBorder(3, 10, 3, 6));
    banner.add(label);
    banner.add(stopAction.createButton(), BorderLayout.EAST);
    banner.setVisible(false);
    pollTimer.setRepeats(false);
    viewModel.observeValue(
        this::mayBeEmbeddedServer,
        isEmbedded -> SwingUtilities.invokeLater(this::pollSharingState));
  }

  /** Returns a button that is visible only to hosts. */
  public JComponent createInviteButton() {
    JComponent button = ToolHintBar.createPrimaryButton(inviteAction);
    button.setBorder(new FlatEmptyBorder(0, 0, 0, 6));
    viewModel.observeValue(
        () -> viewModel.getPermissions().isGranted(Permission.MANAGE_INVITES), button::setVisible);
    return button;
  }

  public UiAction getInviteAction() {
    return inviteAction;
  }

  /** Returns the banner, which is visible while sharing is on. */
  public JComponent getBanner() {
    return banner;
  }

  /** Offers to start sharing if links would not work without it, and then runs {@code next}. */
  void offerSharing(Runnable next) {
    tasks.runTask(
        "Loading invites",
        task -> task.await(viewModel.getClient().inviter().listInvites()),
        invites -> {
          if (invites.reach() == InviteListResponse.Reachability.SHAREABLE
              && Dialogs.confirm(window, START_SHARING_MESSAGE, "Start sharing")) {
            setSharing(true, next);
          } else {
            next.run();
          }
        });
  }

  public boolean isSharing() {
    return banner.isVisible();
  }

  /**
   * Returns whether the server may be a window's embedded one, which is always reached as
   * localhost.
   */
  private boolean mayBeEmbeddedServer() {
    BoardAddress address = viewModel.getClient().getAddress();
    return viewModel.isConnected()
        && viewModel.getPermissions().serverHost()
        && (address.key() == null || address.host().equals("localhost"));
  }

  private void pollSharingState() {
    if (mayBeEmbeddedServer() && window.isDisplayable()) {
      Futures.whenDone(
          viewModel.getClient().inviter().listInvites(),
          SwingUtilities::invokeLater,
          this::showSharingState,
          _ -> pollTimer.restart());
    }
  }

  private void showSharingState(InviteListResponse invites) {
    boolean enabled = invites.reach() == InviteListResponse.Reachability.SHARING;
    if (enabled != isSharing()) {
      banner.setVisible(enabled);
      viewModel.refreshState();
    }
    if (enabled || invites.reach() == InviteListResponse.Reachability.SHAREABLE) {
      pollTimer.restart();
    }
  }

  private void startInviteFlow() {
    tasks.runTask(
        "Loading invites",
        task -> task.await(viewModel.getClient().inviter().listInvites()),
        invites -> {
          if (isKeylessOnEmbeddedServer(invites.reach())) {
            Dialogs.showContent(
                window,
                PlainTextComponents.createParagraph(KEY_REQUIRED_MESSAGE, 36),
                "Invite people");
            return;
          }
          switch (invites.reach()) {
            case LOCAL ->
                Dialogs.showContent(
                    window,
                    PlainTextComponents.createParagraph(LOCAL_SERVER_MESSAGE, 36),
                    "Invite people");
            case SHAREABLE -> {
              if (Dialogs.confirm(window, START_SHARING_MESSAGE, "Start sharing")) {
                setSharing(true, () -> InviteDialog.show(window, viewModel, commandSender, tasks));
              }
            }
            case SHARING, SHARED -> InviteDialog.show(window, viewModel, commandSender, tasks);
          }
        });
  }

  private boolean isKeylessOnEmbeddedServer(InviteListResponse.Reachability reach) {
    return viewModel.getClient().getAddress().key() == null
        && mayBeEmbeddedServer()
        && (reach == InviteListResponse.Reachability.SHAREABLE
            || reach == InviteListResponse.Reachability.SHARING);
  }

  private void confirmStopSharing() {
    if (Dialogs.confirm(
        window,
        "Players on other computers are disconnected from every board. Their links work again when you next share.",
        "Stop sharing")) {
      setSharing(false, () -> {});
    }
  }

  private void setSharing(boolean enabled, Runnable onSuccess) {
    tasks.runTask(
        enabled ? "Starting sharing" : "Stopping sharing",
        task -> {
          task.disableCancellation();
          return viewModel.getClient().inviter().setSharing(enabled).join();
        },
        done -> {
          pollSharingState();
          onSuccess.run();
        });
  }
}
