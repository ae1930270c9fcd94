package lifeboard.desktop.schedule;

import java.util.OptionalInt;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JFrame;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.NumberField;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.desktop.tool.ToolHint;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.desktop.toolbar.ToolHintBar;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permission;
import lifeboard.protocol.tile.ViewportTiles;

/** Adds timed placement, Ready and Place together to a board window. */
public final class ScheduleActions {
  private final JFrame window;
  private final BoardViewModel viewModel;
  private final ActionFactory actionFactory;
  private final TaskRunner tasks;
  private final ScheduleModel model;
  private final JPopupMenu timingMenu = new JPopupMenu();
  private final AbstractButton timingButton =
      new UiAction("Place later", "Place in phase, or at a generation", this::showTimingMenu)
          .createButton();
  private int lastPeriod = 1;
  private boolean detectingPeriod;

  private ScheduleActions(WindowContext context, ScheduleModel model) {
    this.model = model;
    window = context.window();
    viewModel = context.viewModel();
    actionFactory = context.actionFactory();
    tasks = context.tasks();
  }

  public static void install(WindowContext context, ToolManager tools, ToolHintBar hintBar) {
    ScheduleModel model =
        new ScheduleModel(
            context.viewModel(),
            context.commandSender(),
            context.notifier(),
            tools,
            SwingUtilities::invokeLater);
    ScheduleActions actions = new ScheduleActions(context, model);
    UiAction inPhase =
        actions
            .createPlacementAction(
                "Place in phase…",
                "Place when the nearby cells next look as they do now",
                actions::placeInPhase)
            .withShortcut("shift ENTER");
    UiAction atGeneration =
        actions
            .createPlacementAction("Place at generation…", "", actions::placeAtGeneration)
            .withShortcut("shift G");
    UiAction ready =
        actions
            .createPlacementAction(
                "Ready", "Hold these cells until someone clicks Place together", actions::markReady)
            .withShortcut("J");
    UiAction together =
        context
            .actionFactory()
            .createConditionalAction(
                model::hasHeldEdits,
                "Place together",
                "Place every ready draft in one generation",
                model::releaseHeldEdits)
            .withShortcut("shift J");
    UiAction cancel =
        context
            .actionFactory()
            .createConditionalAction(
                model::hasOwnEdits, "Cancel my scheduled edits", "", model::cancelOwnEdits);
    context
        .actionFactory()
        .restrictActions(Permission.EDIT_CELLS, inPhase, atGeneration, ready, together);
    context
        .actionFactory()
        .restrictToTwoDimensions(
            "Periods are detected only on a 2-D board. Use Place at generation.", inPhase);
    context.menuBar().addActions(MenuSection.DRAFT, inPhase, atGeneration, ready, together, cancel);
    actions
        .timingMenu
        .add(inPhase)
        .setAccelerator((KeyStroke) inPhase.getValue(Action.ACCELERATOR_KEY));
    actions
        .timingMenu
        .add(atGeneration)
        .setAccelerator((KeyStroke) atGeneration.getValue(Action.ACCELERATOR_KEY));
    hintBar.addButtons(ToolHint.State.DRAFT, ready.createButton(), actions.timingButton);
    SchedulePanel.install(context.viewModel(), context.canvas(), model, together);
  }

  private UiAction createPlacementAction(String name, String tooltip, Runnable handler) {
    return actionFactory.createConditionalAction(
        () -> !model.getFloatingCells().isEmpty(), name, tooltip, handler);
  }

  private void showTimingMenu() {
    SwingUtilities.updateComponentTreeUI(timingMenu);
    timingMenu.show(timingButton, 0, timingButton.getHeight());
  }

  private void markReady() {
    model.schedulePlacement(model.getFloatingCells(), Command.Paste::withHold);
  }

  private void placeAtGeneration() {
    FloatingCells cells = model.getFloatingCells();
    NumberField field =
        new NumberField("Generation", model.suggestGeneration(), 0, Limits.MAX_GENERATION);
    if (NumberField.showDialog(window, "Place at generation", "Place", field)) {
      model.schedulePlacement(cells, paste -> paste.withGeneration(field.getValue()));
    }
  }

  private void placeInPhase() {
    if (detectingPeriod) {
      return;
    }
    detectingPeriod = true;
    FloatingCells cells = model.getFloatingCells();
    long generation = viewModel.getGeneration();
    ViewportTiles surroundings = viewModel.getPreviewTiles();
    Geometry geometry = viewModel.getGeometry();
    Rule rule = viewModel.getRule();
    tasks.runHiddenTask(
        "Detecting the period",
        _ -> LocalPeriodDetector.detectPeriod(surroundings, cells.getBounds(), geometry, rule),
        period -> confirmPeriod(cells, generation, period));
  }

  private void confirmPeriod(FloatingCells cells, long generation, OptionalInt detectedPeriod) {
    detectingPeriod = false;
    NumberField field =
        new NumberField("Period", detectedPeriod.orElse(lastPeriod), 1, Limits.MAX_PERIOD);
    if (NumberField.showDialog(
        window,
        "Place in phase",
        ScheduleText.describePhase(generation, detectedPeriod),
        "Place",
        field)) {
      lastPeriod = (int) field.getValue();
      model.schedulePlacement(cells, paste -> paste.withPhase(generation, lastPeriod));
    }
  }
}
