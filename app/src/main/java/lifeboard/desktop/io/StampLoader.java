package lifeboard.desktop.io;

import java.awt.datatransfer.DataFlavor;
import java.io.IOException;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.TransferHandler;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.ResizeBoardFlow;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.library.LibraryDialog;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.swing.Clipboards;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.desktop.volume.VolumeStamp;
import lifeboard.engine.Geometry;
import lifeboard.engine.io.IoErrorMessages;
import lifeboard.engine.pattern.Pattern;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Permission;
import lifeboard.text.TextFormats;

/**
 * Loads a pattern into the stamp tool from a file, a drop, the clipboard, the library or the
 * editor.
 */
public final class StampLoader {
  private final JFrame window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final BoardCanvas canvas;
  private final SharedEditConfirmation confirmation;
  private final ResizeBoardFlow resizeFlow;
  private final TaskRunner tasks;
  private final SettingsStore settings;
  private final ToolManager tools;
  private final BoardClipboard clipboard;
  private final LoadPatternFlow loadFlow;
  private final UiAction libraryAction;

  public StampLoader(WindowContext context, ToolManager tools, BoardClipboard clipboard) {
    window = context.window();
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    notifier = context.notifier();
    canvas = context.canvas();
    confirmation = context.confirmation();
    resizeFlow = context.resizeFlow();
    tasks = context.tasks();
    settings = context.settings();
    ActionFactory actionFactory = context.actionFactory();
    this.tools = tools;
    this.clipboard = clipboard;
    loadFlow = new LoadPatternFlow(context);
    libraryAction =
        actionFactory
            .createOnlineAction("Library…", "Choose a classic pattern to place", this::openLibrary)
            .withIcon(Icons.LIBRARY)
            .withShortcut("menu L");
    MainMenuBar menuBar = context.menuBar();
    UiAction insertAction =
        actionFactory
            .createOnlineAction("Insert…", "", this::insertFromFile)
            .withShortcut("menu I");
    UiAction pasteAction =
        actionFactory
            .createOnlineAction("Paste", "", this::pasteFromClipboard)
            .withShortcut("menu V", "V");
    actionFactory.restrictActions(Permission.EDIT_CELLS, libraryAction, insertAction, pasteAction);
    menuBar.addActions(MenuSection.INSERT, insertAction);
    menuBar.addActions(MenuSection.PASTE, pasteAction);
    menuBar.addActions(MenuSection.PATTERNS, libraryAction);
    canvas.setTransferHandler(new DropHandler());
  }

  public UiAction getLibraryAction() {
    return libraryAction;
  }

  private void openLibrary() {
    LibraryDialog.choosePattern(window, viewModel.getRule()).ifPresent(this::tryLoadStamp);
  }

  private void insertFromFile() {
    new FileChooser(window, settings)
        .chooseFileToOpen("Insert")
        .map(PatternSource::of)
        .ifPresent(this::loadFromSource);
  }

  private void pasteFromClipboard() {
    TaskRunner.TaskBody<PatternSource> readClipboard =
        clipboard.orderAfterPending(_ -> PatternSource.of(Clipboards.readContents()));
    loadFromSource(
        new PatternSource(
            "the clipboard",
            (task, options) -> readClipboard.run(task).reader().readCollection(task, options)));
  }

  private void loadFromSource(PatternSource source) {
    source.readAndChoose(
        tasks,
        window,
        pattern -> {
          if (PatternTrees.isLargeTree(pattern)) {
            loadFlow.promptForLargeTree(pattern, this::tryLoadStamp);
          } else {
            tryLoadStamp(PatternTrees.expandPattern(pattern));
          }
        });
  }

  /** Makes {@code pattern} the stamp. Returns false if that is not possible or the user cancels. */
  public boolean tryLoadStamp(Pattern pattern) {
    Optional<String> rejection = findRejectionReason(pattern);
    if (rejection.isPresent()) {
      Dialogs.showError(window.isDisplayable() ? window : null, rejection.get());
      return false;
    }
    window.toFront();
    Geometry board = viewModel.getSlices().getBoardGeometry();
    if (pattern.geometry().isVolume()
        || board.isVolume()
        || viewModel.getStatus().toGeometry().isVolume()) {
      return tryLoadSliceStamp(pattern, board);
    }
    RequiredBoardConfig requiredConfig =
        RequiredBoardConfig.of(
            pattern, viewModel.getStatus().toGeometry(), viewModel.getStatus().rule());
    return confirmBoardConfig(requiredConfig, () -> activateStamp(pattern));
  }

  /** Runs {@code activate}, after offering to change the board if that is needed and allowed. */
  private boolean confirmBoardConfig(RequiredBoardConfig requiredConfig, Runnable activate) {
    if (!requiredConfig.reasons().isEmpty()) {
      if (viewModel.isAllowed(Permission.EDIT_WHOLE_BOARD)) {
        return promptBoardChange(requiredConfig, activate);
      }
      notifier.showInfo(
          String.join(" ", requiredConfig.reasons()) + " Only a host can change the board.");
    }
    activate.run();
    return true;
  }

  /** A 2-D pattern goes into the slice without its rule, which a 3-D board cannot have. */
  private boolean tryLoadSliceStamp(Pattern pattern, Geometry board) {
    if (!pattern.geometry().isVolume()) {
      activateStamp(pattern);
      return true;
    }
    Optional<String> rejection = VolumeStamp.findRejectionReason(pattern, board);
    if (rejection.isPresent()) {
      loadFlow.promptForReplacement(pattern, rejection.get());
      return false;
    }
    Runnable activate =
        () -> {
          if (viewModel.getSlices().isVolume()) {
            VolumeStamp.loadStamp(pattern, viewModel.getSlices(), tools, canvas.getTargetCell());
            canvas.requestFocusInWindow();
          }
        };
    RequiredBoardConfig requiredConfig =
        RequiredBoardConfig.ofRule(pattern, board, viewModel.getRule());
    return confirmBoardConfig(requiredConfig, activate);
  }

  private Optional<String> findRejectionReason(Pattern pattern) {
    if (!window.isDisplayable()) {
      return Optional.of("The board's window has been closed.");
    }
    return pattern.cells().isEmpty()
        ? Optional.of("The pattern has no live cells.")
        : viewModel.findDenialReason(Permission.EDIT_CELLS);
  }

  /**
   * Runs {@code onContinue} whether or not the board is changed. If the user cancels, it returns
   * false instead.
   */
  private boolean promptBoardChange(RequiredBoardConfig requiredConfig, Runnable onContinue) {
    String question = confirmation.appendWarning(String.join("\n\n", requiredConfig.reasons()));
    int choice =
        Dialogs.showOptions(
            window,
            PlainTextComponents.createParagraph(question, 36),
            "Change the board?",
            "Change board",
            "Keep board");
    if (choice == 0) {
      resizeFlow.resizeBoard(
          requiredConfig.geometry(), requiredConfig.rule(), onContinue, onContinue);

    } else if (choice == 1) {
      onContinue.run();
    }
    return choice >= 0;
  }

  private void activateStamp(Pattern pattern) {
    tools.loadStamp(pattern, canvas.getTargetCell());
    canvas.moveCamera(camera -> camera.zoomOutToFit(tools.getFloatingCells().getBounds()));
    canvas.requestFocusInWindow();
  }

  private final class DropHandler extends TransferHandler {
    @Override
    public boolean canImport(TransferSupport drop) {
      boolean isAccepted =
          drop.isDrop()
              && (drop.getSourceDropActions() & COPY) != 0
              && (drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                  || drop.isDataFlavorSupported(DataFlavor.stringFlavor));
      if (isAccepted) {
        // After a MOVE action the drag source could delete the file.
        drop.setDropAction(COPY);
      }
      return isAccepted;
    }

    @Override
    public boolean importData(TransferSupport drop) {
      if (!commandSender.requirePermission(Permission.EDIT_CELLS)) {
        return false;
      }
      try {
        loadFromSource(PatternSource.of(drop.getTransferable()));
        return true;
      } catch (IOException e) {
        notifier.showError(
            "The dropped item could not be read. "
                + TextFormats.toSentence(IoErrorMessages.formatReason(e)));
        return false;
      }
    }
  }
}
