package lifeboard.desktop.editor;

import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JFrame;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.BoardRegion;
import lifeboard.desktop.tool.Selection;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.local.SettingsStore;

/** A board window's menu actions that open the pattern editor. */
public final class EditorActions {
  private EditorActions() {}

  /** Installs the actions. {@code placeOnBoard} is as in {@link EditorWindow#open}. */
  public static void install(
      WindowContext context, Selection selection, Predicate<Pattern> placeOnBoard) {
    JFrame window = context.window();
    BoardViewModel viewModel = context.viewModel();
    SettingsStore settings = context.settings();
    TaskRunner tasks = context.tasks();
    Consumer<Pattern> openEditor =
        pattern -> {
          try {
            EditorWindow.open(pattern.withoutColours(), settings, placeOnBoard);
          } catch (IllegalArgumentException e) {
            Dialogs.showError(window, e.getMessage());
          }
        };
    UiAction editorAction =
        new UiAction(
                "Pattern editor",
                "",
                () ->
                    EditorWindow.openEmpty(
                        ColouredRule.removeColours(viewModel.getRule()), settings, placeOnBoard))
            .withShortcut("menu shift E");
    UiAction editSelectionAction =
        context
            .actionFactory()
            .createConditionalAction(
                selection::isPresent,
                "Open in editor",
                "",
                () ->
                    tasks.runTask(
                        "Downloading the selection",
                        new BoardRegion(viewModel, selection.getArea())::downloadPattern,
                        openEditor))
            .withShortcut("menu E");
    context.menuBar().addActions(MenuSection.PATTERNS, editorAction);
    context.menuBar().addActions(MenuSection.ANALYSE, editSelectionAction);
    context
        .actionFactory()
        .restrictToTwoDimensions(
            "The pattern editor is for 2-D rules.", editorAction, editSelectionAction);
  }
}
