package lifeboard.desktop.tool;

import static java.util.Objects.requireNonNull;

import java.awt.Point;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.canvas.Tool;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.swing.DrawingState;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.MatchAccess;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.Permission;
import org.jspecify.annotations.Nullable;

/**
 * Owns the tools, the draft and the selection, and forwards canvas events to the active tool.
 * Keyboard commands apply to the stamp if it is active, otherwise to the draft, otherwise to the
 * selection.
 */
public final class ToolManager implements Tool {
  public enum ToolType {
    DRAW,
    ERASE,
    LINE,
    RECTANGLE,
    SELECT,
    PAN,
    STAMP;

    public boolean isDrawingTool() {
      return this != SELECT && this != PAN;
    }
  }

  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final Runnable onChange;
  private final Draft draft;
  private final DraftSuggestion draftSuggestion;
  private final StampTool stamp;
  private final Selection selection;
  private final CellTransformer transformer;
  private final PendingEdits pendingEdits;
  private final DrawingState drawingState = new DrawingState();
  private final Map<ToolType, Tool> tools;
  private ToolType toolType = ToolType.DRAW;
  private ToolType toolBeforeStamp = ToolType.DRAW;
  private @Nullable CellPickerTool picker;

  /**
   * @param onChange called after each change that neither the pointer nor the board caused
   */
  public ToolManager(
      BoardViewModel viewModel,
      PendingEdits pendingEdits,
      CommandSender commandSender,
      Notifier notifier,
      TaskRunner tasks,
      Runnable onChange) {
    this.viewModel = viewModel;
    this.pendingEdits = pendingEdits;
    this.notifier = notifier;
    this.onChange = onChange;
    draft = new Draft(viewModel, commandSender, notifier, onChange);
    draftSuggestion = new DraftSuggestion(viewModel, pendingEdits, commandSender);
    stamp = new StampTool(viewModel, commandSender, notifier, draft, tasks, onChange);
    selection = new Selection(viewModel, commandSender, notifier, onChange);
    transformer = new CellTransformer(this, viewModel, notifier, tasks);
    BiFunction<StrokeShape, Boolean, Tool> createDrawTool =
        (shape, eraser) ->
            new DrawTool(
                viewModel,
                pendingEdits,
                commandSender,
                draft,
                draftSuggestion,
                drawingState,
                shape,
                eraser);
    tools =
        Map.of(
            ToolType.DRAW, createDrawTool.apply(StrokeShape.FREEHAND, false),
            ToolType.ERASE, createDrawTool.apply(StrokeShape.FREEHAND, true),
            ToolType.LINE, createDrawTool.apply(StrokeShape.LINE, false),
            ToolType.RECTANGLE, createDrawTool.apply(StrokeShape.RECTANGLE, false),
            ToolType.SELECT, new SelectTool(viewModel, pendingEdits, selection),
            ToolType.PAN, Tool.PAN,
            ToolType.STAMP, stamp);
    viewModel.observeValue(
        this::findPlacementDenialReason, _ -> tools.values().forEach(Tool::cancelDrag));
    drawingState.setRule(viewModel.getStatus().rule());
    viewModel.observeValue(() -> viewModel.getStatus().rule(), this::applyRule);
  }

  public DrawingState getDrawingState() {
    return drawingState;
  }

  /** Makes the state of {@code cell} the drawing state. */
  public void pickDrawingState(Point cell) {
    if (viewModel.getKnownArea().contains(cell.x, cell.y)) {
      drawingState.selectState(pendingEdits.getDisplayedState(cell.x, cell.y));
    } else {
      notifier.showInfo("To pick a state, point at a cell of the board, at a zoom of 1:1 or more.");
    }
  }

  public Draft getDraft() {
    return draft;
  }

  public StampTool getStamp() {
    return stamp;
  }

  public CellTransformer getTransformer() {
    return transformer;
  }

  public Selection getSelection() {
    return selection;
  }

  /** Returns {@code PAN} in place of a drawing tool while the player may not draw. */
  public ToolType getToolType() {
    return findDenialReason(toolType).isPresent() ? ToolType.PAN : toolType;
  }

  /** Returns why the player may not use a tool. A match allows only freehand drawing and stamps. */
  public Optional<String> findDenialReason(ToolType type) {
    return switch (type) {
      case DRAW, STAMP -> findPlacementDenialReason();
      case ERASE, LINE, RECTANGLE -> viewModel.findDenialReason(Permission.EDIT_CELLS);
      case SELECT, PAN -> Optional.empty();
    };
  }

  /** Returns why the player may not position cells. A match allows that from its countdown on. */
  public Optional<String> findPlacementDenialReason() {
    MatchAccess match = viewModel.getPermissions().match();
    return match != null && match.seated() && match.phase() == MatchPhase.COUNTDOWN
        ? Optional.empty()
        : viewModel.findDenialReason(Permission.PLACE_CELLS);
  }

  public void selectTool(ToolType type) {
    cancelDrag();
    picker = null;
    toolBeforeStamp = type == ToolType.STAMP ? toolBeforeStamp : type;
    toolType = type;
    onChange.run();
  }

  /** Activates the stamp tool with {@code pattern} centred on the cell {@code centre}. */
  public void loadStamp(Pattern pattern, Point centre) {
    stamp.setPattern(pattern);
    stamp.onHover(centre.x, centre.y);
    selectTool(ToolType.STAMP);
  }

  /**
   * Shows {@code hint}, and passes the next click to {@code onPicked} instead of the active tool.
   */
  public void pickCell(String hint, Consumer<Point> onPicked) {
    cancelDrag();
    picker =
        new CellPickerTool(
            hint,
            cell -> {
              selectTool(toolType);
              onPicked.accept(cell);
            });
    onChange.run();
  }

  /** Empties the stamp, and deactivates it if it is active. */
  public void unloadStamp() {
    stamp.setPattern(Pattern.of(Cells.EMPTY));
    selectTool(toolType == ToolType.STAMP ? toolBeforeStamp : toolType);
  }

  /** Returns null unless the stamp is active and has a body. */
  public @Nullable StampBody getActiveStampBody() {
    return getToolType() == ToolType.STAMP ? stamp.getBody() : null;
  }

  public void cancelStamp() {
    selectTool(toolBeforeStamp);
  }

  /**
   * Enables or disables draft mode. If a draft is being suggested, it starts with the suggested
   * cells.
   */
  public void setDrafting(boolean enabled) {
    boolean suggested = draftSuggestion.isActive();
    Cells deadCells = draftSuggestion.takeCells();
    if (enabled && suggested) {
      draft.setCells(deadCells, true);
    }
    draft.setEnabled(enabled);
    if (enabled && !toolType.isDrawingTool()) {
      selectTool(ToolType.DRAW);
    }
  }

  public void dismissDraftSuggestion() {
    draftSuggestion.dismiss();
    onChange.run();
  }

  /**
   * Returns the cells of the stamp if it is active, otherwise those of the draft, which may be
   * empty.
   */
  public FloatingCells getFloatingCells() {
    return getActivePlaceable().getFloatingCells();
  }

  /** Whether Enter places cells instead of running or stopping the board. */
  public boolean canPlace() {
    return isStampPlacedByEnter() || draft.hasCells();
  }

  /** Places the stamp if the arrow keys have moved it or a match is on, otherwise the draft. */
  public void placeStampOrDraft() {
    if (isStampPlacedByEnter()) {
      stamp.placeStamp();
    } else {
      draft.placeOnBoard();
    }
  }

  /**
   * Cancels the first of these that is active: a drag, a cell pick, the stamp, the draft, the
   * selection, draft mode.
   */
  public void cancelLatestOperation() {
    if (cancelDrag()) {
      onChange.run();
    } else if (picker != null) {
      selectTool(toolType);
    } else if (getToolType() == ToolType.STAMP) {
      cancelStamp();
    } else if (draft.hasCells()) {
      draft.discardCells();
    } else if (selection.isPresent()) {
      selection.selectArea(Rect.EMPTY);
    } else {
      setDrafting(false);
    }
  }

  public void moveFloatingCells(int dx, int dy) {
    stamp.markMovedByKeyboard();
    getActivePlaceable()
        .setFloatingCells(getFloatingCells().translate(dx, dy, viewModel.getGeometry()));
  }

  @Override
  public boolean isPanMode(boolean zoomedOut) {
    return getActiveTool().isPanMode(zoomedOut);
  }

  /** The stamp tracks the pointer even while inactive, so that it reappears under it. */
  @Override
  public void onHover(int x, int y) {
    stamp.onHover(x, y);
  }

  @Override
  public void onPress(int x, int y) {
    getActiveTool().onPress(x, y);
  }

  @Override
  public void onDrag(int x, int y) {
    getActiveTool().onDrag(x, y);
  }

  @Override
  public void onRelease() {
    getActiveTool().onRelease();
  }

  @Override
  public boolean cancelDrag() {
    return getActiveTool().cancelDrag();
  }

  @Override
  public int getCursorType(int x, int y) {
    return getActiveTool().getCursorType(x, y);
  }

  @Override
  public void paintOverlay(OverlayPainter overlay, @Nullable Point pointer) {
    overlay.drawOutlineOnBoard(selection.getArea(), Palette.SELECTION, 0.12);
    draft
        .getFloatingCells()
        .paintOverlay(overlay, viewModel.getGeometry(), LocalPlayerColour.of(viewModel));
    getActiveTool().paintOverlay(overlay, pointer);
  }

  @Nullable CellPickerTool getPicker() {
    return picker;
  }

  BoardViewModel getViewModel() {
    return viewModel;
  }

  boolean isDraftSuggested() {
    return draftSuggestion.isActive();
  }

  private void applyRule(Rule rule) {
    Rule previousRule = drawingState.getRule();
    if (!rule.equals(previousRule)) {
      tools.values().forEach(Tool::cancelDrag);
      drawingState.setRule(rule);
      draftSuggestion.takeCells();

      draft.convertStates(previousRule, rule);
    }
  }

  /** In a match, Enter cannot be meant to run or stop the board. */
  private boolean isStampPlacedByEnter() {
    return getToolType() == ToolType.STAMP
        && (stamp.isMovedByKeyboard()
            || (viewModel.getReplica().match() != null && !draft.hasCells()));
  }

  private Tool getActiveTool() {
    return picker != null ? picker : requireNonNull(tools.get(getToolType()));
  }

  Placeable getActivePlaceable() {
    return getToolType() == ToolType.STAMP ? stamp : draft;
  }
}
