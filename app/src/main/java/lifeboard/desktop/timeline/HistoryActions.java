package lifeboard.desktop.timeline;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JFrame;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.HistoryView;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.boards.BoardCatalog;
import lifeboard.desktop.boards.BoardNames;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Player;
import lifeboard.protocol.Timeline;

/**
 * Actions that navigate the history, restore a moment or branch from it. The constructor adds them
 * to the menus.
 */
final class HistoryActions {
  private final JFrame window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final SharedEditConfirmation confirmation;
  private final TaskRunner tasks;
  private final SettingsStore settings;
  final UiAction stepBack;
  final UiAction stepForward;
  final UiAction goBeforeWholeBoardEdit;
  final UiAction returnToPresent;
  final UiAction restore;
  final UiAction branch;

  private final HistoryNavigator navigator;

  HistoryActions(WindowContext context, TimelineModel model, Consumer<BoardAddress> openBoard) {
    window = context.window();
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    confirmation = context.confirmation();
    tasks = context.tasks();
    settings = context.settings();
    ActionFactory actionFactory = context.actionFactory();
    navigator = new HistoryNavigator(viewModel);
    BooleanSupplier hasEarlier = () -> navigator.getSelectedMoment() > model.getStartMoment();
    stepBack =
        actionFactory
            .createConditionalAction(
                () -> navigator.canStepBack(model),
                "Step back",
                "View the previous moment, or generation if frozen",
                () -> navigator.stepBy(-1))
            .withShortcut("typed ,")
            .withIcon(Icons.STEP_BACK);
    stepForward =
        actionFactory
            .createConditionalAction(
                navigator::canStepForward,
                "Step forward",
                "View the next moment, or generation if frozen",
                () -> navigator.stepBy(1))
            .withShortcut("typed .")
            .withIcon(Icons.STEP_FORWARD);
    UiAction previousEdit =
        actionFactory
            .createConditionalAction(
                hasEarlier, "Previous edit", "", () -> navigator.goToPreviousEdit(model))
            .withShortcut("menu COMMA");
    UiAction nextEdit =
        actionFactory
            .createConditionalAction(
                navigator::isViewingHistory, "Next edit", "", () -> navigator.goToNextEdit(model))
            .withShortcut("menu PERIOD");
    goBeforeWholeBoardEdit =
        actionFactory.createConditionalAction(
            () -> model.findLastWholeBoardEdit().isPresent(),
            "Before last whole-board edit",
            "View the board as it was just before this edit",
            () -> model.findLastWholeBoardEdit().ifPresent(navigator::goBeforeEdit));
    returnToPresent =
        new UiAction("Back to live", "", navigator::returnToPresent).withShortcut("END");
    context.canvas().addStateListener(() -> returnToPresent.setEnabled(!viewModel.isLive()));
    restore =
        actionFactory.createConditionalAction(
            this::isSelectedMomentLoaded,
            "Restore",
            "Restore the board to this moment for everyone",
            () -> prepareRestore(model));
    branch =
        actionFactory.createConditionalAction(
            this::isSelectedMomentLoaded,
            "Branch…",
            "Create a new board from this moment",
            () -> promptBranch(openBoard));
    actionFactory.restrictActions(Permission.EDIT_WHOLE_BOARD, restore);
    actionFactory.restrictActions(
        () -> BoardCatalog.findCreateDenialReason(viewModel.getPermissions()), branch);
    context
        .menuBar()
        .addSubmenu(
            MenuSection.HISTORY,
            "Timeline",
            List.of(
                stepBack,
                stepForward,
                previousEdit,
                nextEdit,
                goBeforeWholeBoardEdit,
                returnToPresent,
                restore,
                branch));
  }

  /** Restore and Branch apply only to a moment that is actually on screen. */
  private boolean isSelectedMomentLoaded() {

    HistoryView history = viewModel.getReplica().historyView();
    return navigator.isViewingHistory() && history != null && history.isLoaded();
  }

  private void prepareRestore(TimelineModel model) {
    long moment = navigator.getSelectedMoment();
    model.fetchAuthorsAfter(moment, authors -> confirmRestore(moment, authors));
  }

  /** Asks only if another player is on the board, or would lose edits. */
  private void confirmRestore(long moment, List<Timeline.Author> laterAuthors) {
    Player localPlayer = viewModel.getReplica().localPlayer();
    boolean affectsOthers =
        localPlayer == null
            || viewModel.getReplica().players().count() > 1
            || laterAuthors.stream().anyMatch(author -> author.player() != localPlayer.id());
    String message = confirmation.appendWarning(TimelineText.describeRestore(laterAuthors));
    if (!affectsOthers || Dialogs.confirm(window, message, "Restore for everyone")) {
      commandSender.send(
          new Command.Restore(moment),
          ack -> viewModel.runWhenDisplayed(ack, navigator::returnToPresent));
    }
  }

  private void promptBranch(Consumer<BoardAddress> openBoard) {
    BoardCatalog catalog = BoardCatalog.of(viewModel, settings);
    long moment = navigator.getSelectedMoment();
    String sourceName = viewModel.getClient().getAddress().board();
    BoardNames.createPrompt(window, tasks, "Branch into a new board", "Branch")
        .showDialog(
            BoardNames.deriveName(sourceName, "at-" + viewModel.getGeneration()),
            name -> catalog.copyBoard(sourceName, moment, name),
            name -> openBoard.accept(catalog.resolveAddress(name)));
  }
}
