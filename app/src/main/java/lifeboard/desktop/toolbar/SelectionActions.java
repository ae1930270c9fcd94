package lifeboard.desktop.toolbar;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.tool.BoardRegion;
import lifeboard.desktop.tool.Selection;
import lifeboard.desktop.tool.ToolHint;
import lifeboard.engine.Rect;
import lifeboard.engine.analysis.Analysis;
import lifeboard.engine.analysis.PatternAnalyzer;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.Command;

/** The actions that change or analyse the selection. */
public final class SelectionActions {
  private SelectionActions() {}

  public static void install(WindowContext context, Selection selection, ToolHintBar hintBar) {
    ActionFactory actionFactory = context.actionFactory();
    MainMenuBar menuBar = context.menuBar();
    BiFunction<String, Runnable, UiAction> createSelectionAction =
        (name, handler) ->
            actionFactory.createConditionalAction(selection::isPresent, name, "", handler);
    menuBar.addActions(
        MenuSection.SELECT,
        actionFactory
            .createOnlineAction("Select all", "", selection::selectAll)
            .withShortcut("menu A"),
        createSelectionAction
            .apply("Shrink to fit", selection::shrinkToFit)
            .withShortcut("shift S"),
        createSelectionAction
            .apply("Deselect", () -> selection.selectArea(Rect.EMPTY))
            .withShortcut("menu shift A"));

    List<UiAction> moves =
        Stream.of(ArrowDirection.values())
            .map(direction ->
                createSelectionAction
                    .apply(direction.label, () -> selection.moveCells(direction.dx, direction.dy))
                    .withShortcut("menu " + direction))
            .toList();
    actionFactory.restrictActions(
        () -> selection.findDenialReason(Command.Alter.Op.CLEAR), moves.toArray(UiAction[]::new));
    menuBar.addSubmenu(MenuSection.TRANSFORM, "Move", moves);

    UiAction clear =
        createAlterAction(context, selection, "Clear inside", Command.Alter.Op.CLEAR)
            .withShortcut("DELETE", "BACK_SPACE");
    menuBar.addActions(
        MenuSection.FILL,
        clear,
        createAlterAction(context, selection, "Clear outside", Command.Alter.Op.CLEAR_OUTSIDE)
            .withShortcut("shift DELETE"),
        createAlterAction(context, selection, "Invert", Command.Alter.Op.INVERT)
            .withShortcut("shift I"));

    UiAction identify =
        actionFactory
            .createOnlineAction(
                "Identify",
                "Classify the pattern, and count the objects that it leaves",
                () -> identifyPattern(context, selection.getArea()))
            .withShortcut("menu J");
    actionFactory.restrictToTwoDimensions("Only 2-D patterns can be identified.", identify);
    menuBar.addActions(MenuSection.ANALYSE, identify);
    hintBar.addButtons(ToolHint.State.SELECTION, clear.createButton(), identify.createButton());
  }

  private static UiAction createAlterAction(
      WindowContext context, Selection selection, String name, Command.Alter.Op op) {
    ActionFactory actionFactory = context.actionFactory();
    SharedEditConfirmation confirmation = context.confirmation();
    String confirmLabel = op == Command.Alter.Op.INVERT ? "Invert cells" : "Clear cells";
    UiAction action =
        actionFactory.createConditionalAction(
            selection::isPresent,
            name,
            "",
            () -> {
              if (confirmation.confirmIfDestructive(
                  Command.Alter.of(selection.getArea(), op), confirmLabel)) {
                selection.applyOperation(op);
              }
            });
    actionFactory.restrictActions(() -> selection.findDenialReason(op), action);
    return action;
  }

  /** An empty {@code area} identifies the whole board, with its edges. */
  private static void identifyPattern(WindowContext context, Rect area) {
    BoardRegion region = new BoardRegion(context.viewModel(), area);
    context
        .tasks()
        .runTask(
            "Identifying",
            task -> {
              Pattern pattern = region.downloadPattern(task);
              if (PatternTrees.isLargeTree(pattern)) {
                throw new IllegalArgumentException(
                    PatternTrees.describeSize(pattern)
                        + ", which is too many to identify. Select a smaller part of it.");
              }
              return PatternAnalyzer.analyze(
                  pattern.cells(),
                  pattern.geometry(),
                  pattern.getRuleOrDefault(),
                  pattern.generation(),
                  PatternAnalyzer.DEFAULT_BUDGET_NANOS,
                  task::isCancelled);
            },
            analysis -> showAnalysis(context, analysis));
  }

  private static void showAnalysis(WindowContext context, Analysis analysis) {
    if (analysis.census().isEmpty()) {
      context.notifier().showInfo(analysis.formatSummary());
    } else {
      context
          .notifier()
          .showInfo(
              analysis.formatSummary(),
              new NotificationAction(
                  "Census…", () -> CensusDialog.showCensus(context.window(), analysis)));
    }
  }
}
