package lifeboard.desktop.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.BoardRegion;
import lifeboard.desktop.tool.Selection;
import lifeboard.desktop.tool.ToolHint;
import lifeboard.desktop.toolbar.ToolHintBar;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.io.AtomicFileWriter;
import lifeboard.engine.io.CountingStreams;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.Command;
import lifeboard.text.TextFormats;

/** Menu actions that save the board or the selection to a file, or copy it to the clipboard. */
public final class SavePatternActions {

  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final TaskRunner tasks;
  private final SavePatternFlow saveFlow;

  private SavePatternActions(WindowContext context) {

    viewModel = context.viewModel();
    notifier = context.notifier();
    tasks = context.tasks();
    saveFlow = new SavePatternFlow(context.window(), tasks, context.settings());
  }

  public static void install(
      WindowContext context, Selection selection, ToolHintBar hintBar, BoardClipboard clipboard) {
    ActionFactory actionFactory = context.actionFactory();
    MainMenuBar menuBar = context.menuBar();
    SharedEditConfirmation confirmation = context.confirmation();
    SavePatternActions actions = new SavePatternActions(context);
    menuBar.addActions(
        MenuSection.SAVE,
        actionFactory
            .createOnlineAction(
                "Save as…", "", () -> actions.promptAndSave(Rect.EMPTY, UnaryOperator.identity()))
            .withShortcut("menu S"),
        actionFactory.createConditionalAction(
            selection::isPresent,
            "Save selection as…",
            "",
            () -> actions.promptAndSave(selection.getArea(), UnaryOperator.identity())));
    UiAction copyAction =
        actionFactory
            .createOnlineAction(
                "Copy as RLE",
                "Copy the selection, or the board if nothing is selected",
                () -> clipboard.copyArea(selection.getArea()))
            .withShortcut("menu C");
    UiAction cutAction =
        actionFactory
            .createConditionalAction(
                selection::isPresent,
                "Cut",
                "",
                () -> confirmAndCut(confirmation, clipboard, selection.getArea()))
            .withShortcut("menu X");
    actionFactory.restrictActions(
        () -> selection.findDenialReason(Command.Alter.Op.CLEAR), cutAction);
    menuBar.addActions(MenuSection.COPY, cutAction, copyAction);
    hintBar.addButtons(ToolHint.State.SELECTION, copyAction.createButton());
    actions.installTwoStateActions(context, selection, clipboard);
  }

  /** Other programs do not know a rule with colours. */
  private void installTwoStateActions(
      WindowContext context, Selection selection, BoardClipboard clipboard) {
    ActionFactory actionFactory = context.actionFactory();
    UiAction saveAction =
        actionFactory.createOnlineAction(
            "Save without colours…",
            "Save the board as two-state cells, which Golly can open",
            () -> promptAndSave(Rect.EMPTY, Pattern::withoutColours));
    UiAction copyAction =
        actionFactory.createOnlineAction(
            "Copy without colours",
            "Copy two-state RLE, which Golly can paste",
            () -> clipboard.copyAreaWithoutColours(selection.getArea()));
    actionFactory.restrictActions(
        () ->
            viewModel.getRule() instanceof ColouredRule
                ? Optional.empty()
                : Optional.of("This board has no colours."),
        saveAction,
        copyAction);
    context.menuBar().addActions(MenuSection.SAVE, saveAction);
    context.menuBar().addActions(MenuSection.COPY, copyAction);
  }

  private static void confirmAndCut(
      SharedEditConfirmation confirmation, BoardClipboard clipboard, Rect area) {
    if (confirmation.confirmIfDestructive(
        Command.Alter.of(area, Command.Alter.Op.CLEAR), "Cut cells")) {
      clipboard.cutArea(area);
    }
  }

  private void promptAndSave(Rect area, UnaryOperator<Pattern> conversion) {
    Geometry geometry =
        area.isEmpty() ? viewModel.getSlices().getBoardGeometry() : Geometry.UNBOUNDED;
    PatternFormat defaultFormat =
        viewModel.getStatus().activeAlgorithm() == Algorithm.HASHLIFE
            ? PatternFormat.MACROCELL
            : PatternFormat.RLE;
    BoardRegion region = new BoardRegion(viewModel, area);
    saveFlow
        .chooseFile(
            area.isEmpty() ? viewModel.getReplica().metadata().title() : "selection",
            geometry,
            defaultFormat)
        .ifPresent(file ->
            tasks.runTask(
                "Downloading the board",
                task -> conversion.apply(region.downloadPattern(task)),
                pattern -> confirmLossesAndSave(pattern, file)));
  }

  private void confirmLossesAndSave(Pattern pattern, Path file) {
    saveFlow.confirmLossesAndSave(
        pattern,
        file,
        () ->
            notifier.showInfo(
                "Saved "
                    + TextFormats.formatCount(pattern.countCells(), "live cell")
                    + " in "
                    + file));
  }

  /**
   * Cancellation is possible until the last byte is written, and leaves an existing file unchanged.
   */
  static Path writeFile(Pattern pattern, Path file, BackgroundTask task) throws IOException {
    if (PatternFormat.of(file) != PatternFormat.MACROCELL && !PatternTrees.canExpand(pattern)) {
      throw new IllegalArgumentException(
          PatternTrees.describeSize(pattern)
              + ", which is too many for this format. Save it as Macrocell (.mc).");
    }
    LongConsumer progress =
        bytes -> {
          task.reportProgress(BackgroundTask.INDETERMINATE);
          task.setBytesTransferred(bytes);
        };
    AtomicFileWriter.write(
        file,
        out -> {
          Patterns.write(pattern, file, new CountingStreams.Output(out, progress));
          task.disableCancellation();
        });
    return file;
  }
}
