package lifeboard.desktop.sharing;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Frame;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.GroupsApi;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permission;
import lifeboard.protocol.http.GroupListResponse;
import lifeboard.protocol.http.GroupListResponse.Group;

/** A host's overview of the groups. It polls their thumbnails only while it is on the screen. */
final class GroupsDialog extends JDialog {
  private static final int POLL_INTERVAL_MILLIS = 1_000;
  private static final int DEFAULT_GROUP_COUNT = 6;

  private final Frame owner;
  private final BoardClient client;
  private final SharingController sharing;
  private final Consumer<BoardAddress> openBoard;
  private final GroupOverviewModel model = new GroupOverviewModel();
  private final JList<Group> list = new JList<>();
  private final JLabel statusLabel = PlainTextComponents.createLabel(" ");
  private final JSpinner countSpinner =
      new JSpinner(new SpinnerNumberModel(DEFAULT_GROUP_COUNT, 1, Limits.MAX_GROUPS, 1));
  private final Timer pollTimer = new Timer(POLL_INTERVAL_MILLIS, _ -> pollThumbnails());
  private final UiAction createAction =
      new UiAction(
          "Create groups",
          "Add this many copies of the board, each with its own link",
          this::createGroups);
  private final UiAction linksAction =
      new UiAction("Links…", "Project, copy or print the links and codes", this::showLinks);
  private final UiAction stopAllAction =
      new UiAction("Stop all", "", () -> sendRequest(createApi().stopGroups()));
  private final UiAction deleteAction = new UiAction("Delete all…", "", this::confirmDelete);
  private final UiAction openAction =
      new UiAction("Open", "Join the group in another window", this::openSelected);
  private final UiAction showAction =
      new UiAction(
          "Show to everybody",
          "",
          () -> sendRequest(createApi().showGroup(list.getSelectedValue().name())));
  private final UiAction stopShowingAction =
      new UiAction("Stop showing", "", () -> sendRequest(createApi().stopShowing()));
  private boolean isPolling;
  private boolean isCreating;

  GroupsDialog(WindowContext context, SharingController sharing, Consumer<BoardAddress> openBoard) {
    super(context.window(), "Groups");
    owner = context.window();
    client = context.viewModel().getClient();
    this.sharing = sharing;
    this.openBoard = openBoard;
    context.actionFactory().restrictActions(Permission.CREATE_BOARDS, createAction);
    configureList();
    statusLabel.setName("groups status");
    countSpinner.setName("group count");
    JLabel countLabel = PlainTextComponents.createLabel("Number of groups");
    countLabel.setLabelFor(countSpinner);
    JPanel content = new JPanel(new BorderLayout());
    content.setBorder(new FlatEmptyBorder(4, 10, 4, 10));
    content.add(
        createRow(
            createFlow(countLabel, countSpinner, createAction.createButton()),
            linksAction,
            stopAllAction,
            deleteAction),
        BorderLayout.NORTH);
    content.add(new JScrollPane(list));
    content.add(
        createRow(statusLabel, openAction, showAction, stopShowingAction), BorderLayout.SOUTH);
    content.registerKeyboardAction(
        _ -> setVisible(false),
        KeyStroke.getKeyStroke("ESCAPE"),
        JComponent.WHEN_IN_FOCUSED_WINDOW);
    setContentPane(content);
    setSize(ThemeManager.clampToScreen(UIScale.scale(new Dimension(1_010, 790))));
    setLocationRelativeTo(owner);
    updateActions();
  }

  void showAndPoll() {
    setVisible(true);
    pollTimer.start();
    pollThumbnails();
  }

  private void configureList() {
    list.setName("groups");
    list.getAccessibleContext().setAccessibleName("Groups");
    list.setCellRenderer(new GroupCellRenderer());
    list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
    list.setVisibleRowCount(0);
    list.setFixedCellWidth(UIScale.scale(160));
    list.setFixedCellHeight(UIScale.scale(132));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.addListSelectionListener(_ -> updateActions());
    list.registerKeyboardAction(
        openAction, KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              openSelected();
            }
          }
        });
  }

  private static JPanel createRow(JComponent leading, UiAction... actions) {
    JPanel row = new JPanel(new BorderLayout());
    row.add(leading);
    row.add(
        createFlow(Stream.of(actions).map(UiAction::createButton).toArray(JComponent[]::new)),
        BorderLayout.EAST);
    return row;
  }

  private static JPanel createFlow(JComponent... components) {
    JPanel panel = new JPanel(new FlowLayout(FlowLayout.LEFT));
    List.of(components).forEach(panel::add);
    return panel;
  }

  /** The client's address changes when its board is renamed. */
  private GroupsApi createApi() {
    return client.createGroupsApi();
  }

  private void pollThumbnails() {
    if (!isShowing()) {
      pollTimer.stop();
    } else if (!isPolling && (owner.getExtendedState() & Frame.ICONIFIED) == 0) {
      isPolling = true;
      Futures.whenDone(
          createApi().listThumbnails(model.getVersion()),
          SwingUtilities::invokeLater,
          this::showThumbnails,
          error -> {
            isPolling = false;
            statusLabel.setText(error.message());
          });
    }
  }

  private void showThumbnails(GroupListResponse response) {
    isPolling = false;
    String selectedName = list.isSelectionEmpty() ? null : list.getSelectedValue().name();
    model.applyResponse(response);
    List<Group> groups = model.getGroups();
    list.setListData(groups.toArray(Group[]::new));
    list.setSelectedIndex(groups.stream().map(Group::name).toList().indexOf(selectedName));
    statusLabel.setText(
        response.shown() != null
            ? "Showing " + response.shown() + " to everybody"
            : groups.isEmpty()
                ? "Each group gets a copy of " + response.parent() + ", with its own link and code"
                : "Groups of " + response.parent() + ": " + groups.size());
    updateActions();
  }

  private void updateActions() {
    createAction.setEnabled(!isCreating);
    List.of(linksAction, stopAllAction, deleteAction)
        .forEach(action -> action.setEnabled(!model.getGroups().isEmpty()));
    List.of(openAction, showAction).forEach(action -> action.setEnabled(!list.isSelectionEmpty()));
    stopShowingAction.setEnabled(model.findShownName() != null);
  }

  private void createGroups() {
    setCreating(true);
    CompletableFuture<GroupListResponse> created =
        createApi().createGroups((Integer) countSpinner.getValue(), null);
    Futures.whenDone(
        created,
        SwingUtilities::invokeLater,
        _ -> {
          setCreating(false);
          pollThumbnails();
          showLinks();
        },
        error -> {
          setCreating(false);
          showError(error);
        });
  }

  private void setCreating(boolean creating) {
    isCreating = creating;
    updateActions();
  }

  private void showLinks() {
    sharing.offerSharing(() ->
        Futures.whenDone(
            createApi().listGroups(),
            SwingUtilities::invokeLater,
            listing -> GroupLinksDialog.show(this, listing),
            this::showError));
  }

  private void confirmDelete() {
    if (Dialogs.confirm(
        this,
        "The players of all groups are disconnected. Each board can be recovered from the deleted boards.",
        "Delete all groups")) {
      sendRequest(createApi().deleteGroups());
    }
  }

  private void openSelected() {
    if (!list.isSelectionEmpty()) {
      openBoard.accept(client.getAddress().withBoard(list.getSelectedValue().name()));
    }
  }

  private void sendRequest(CompletableFuture<?> request) {
    Futures.whenDone(request, SwingUtilities::invokeLater, _ -> pollThumbnails(), this::showError);
  }

  private void showError(ErrorInfo error) {
    Dialogs.showError(this, error.message());
  }
}
