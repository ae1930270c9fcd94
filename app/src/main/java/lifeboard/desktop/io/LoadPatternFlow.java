package lifeboard.desktop.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JFrame;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.Permission;

/** Replaces the board with a pattern, after asking the user. */
final class LoadPatternFlow {
  private static final String REPLACE_LABEL = "Replace board";
  private static final String STAMP_LABEL = "Use as stamp";

  private final JFrame window;
  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final SharedEditConfirmation confirmation;
  private final TaskRunner tasks;

  LoadPatternFlow(WindowContext context) {
    window = context.window();
    viewModel = context.viewModel();
    canvas = context.canvas();
    confirmation = context.confirmation();
    tasks = context.tasks();
  }

  /** Does not ask if the board is empty and has no other player. */
  void confirmAndLoad(Pattern pattern) {
    boolean canSkipConfirmation =
        viewModel.isKnownToBeEmpty() && viewModel.getReplica().players().count() < 2;
    String question =
        confirmation.appendWarning("This replaces the cells, the size and the rule of the board.");
    if (canSkipConfirmation || Dialogs.confirm(window, question, REPLACE_LABEL)) {
      loadPattern(pattern);
    }
  }

  /**
   * Offers to replace the board with a large tree or, if its cells fit in memory, to expand it and
   * pass it to {@code onExpanded}.
   */
  void promptForLargeTree(Pattern pattern, Consumer<Pattern> onExpanded) {
    String size = PatternTrees.describeSize(pattern);
    String message = size + ", and needs an unbounded board of its own. Use File > Open for that.";
    List<String> labels = new ArrayList<>();
    if (viewModel.isLive() && viewModel.isAllowed(Permission.EDIT_WHOLE_BOARD)) {
      labels.add(REPLACE_LABEL);
      message =
          confirmation.appendWarning(
              size
                  + ". It can replace the cells and the rule of this board, which becomes"
                  + " unbounded. File > Open puts it on a new board instead.");
    }
    if (PatternTrees.canExpand(pattern)) {
      labels.add(STAMP_LABEL);
    }
    int choice =
        Dialogs.showOptions(
            window,
            PlainTextComponents.createParagraph(message, 36),
            "Large pattern",
            labels.toArray(String[]::new));
    if (choice >= 0 && labels.get(choice).equals(REPLACE_LABEL)) {
      loadPattern(pattern);
    } else if (choice >= 0) {
      tasks.runTask("Creating the stamp", _ -> PatternTrees.expandPattern(pattern), onExpanded);
    }
  }

  /**
   * Shows {@code reason} why {@code pattern} cannot be a stamp, and offers to replace the board
   * with it.
   */
  void promptForReplacement(Pattern pattern, String reason) {
    if (!viewModel.isLive() || !viewModel.isAllowed(Permission.EDIT_WHOLE_BOARD)) {
      Dialogs.showError(window, reason + " File > Open puts it on a new board.");
    } else if (Dialogs.confirm(
        window,
        confirmation.appendWarning(
            reason
                + " It can replace the cells, the size and the rule of this board. File > Open puts it on a new board instead."),
        REPLACE_LABEL)) {
      loadPattern(pattern);
    }
  }

  private void loadPattern(Pattern pattern) {
    tasks.runTask(
        "Loading the pattern",
        task -> task.await(viewModel.getClient().loadPattern(pattern, task::setProgress)),
        ack -> viewModel.runWhenDisplayed(ack, canvas::fitBoard));
  }
}
