package lifeboard.desktop.tool;

import java.awt.Cursor;
import java.awt.Point;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.canvas.Tool;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.swing.DrawingState;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link StrokeShape} on the board or in the draft, as one edit. In freehand mode, a click
 * toggles a cell, and a drag that starts on a cell with the drawing state erases.
 */
final class DrawTool implements Tool {
  private final BoardViewModel viewModel;
  private final PendingEdits pendingEdits;
  private final CommandSender commandSender;
  private final Draft draft;
  private final DraftSuggestion draftSuggestion;
  private final DrawingState drawingState;
  private final StrokeShape shape;
  private final boolean eraser;

  /** Start of the shape or, in freehand mode, of its next segment. Null between strokes. */
  private @Nullable Point anchor;

  private Cells stroke = Cells.EMPTY;

  /** The state that the stroke writes; 0 erases. */
  private int strokeState;

  DrawTool(
      BoardViewModel viewModel,
      PendingEdits pendingEdits,
      CommandSender commandSender,
      Draft draft,
      DraftSuggestion draftSuggestion,
      DrawingState drawingState,
      StrokeShape shape,
      boolean eraser) {
    this.viewModel = viewModel;
    this.pendingEdits = pendingEdits;
    this.commandSender = commandSender;
    this.draft = draft;
    this.draftSuggestion = draftSuggestion;
    this.drawingState = drawingState;
    this.shape = shape;
    this.eraser = eraser;
  }

  /** Drawing needs single cells, which are unknown when zoomed out. */
  @Override
  public boolean isPanMode(boolean zoomedOut) {
    return zoomedOut;
  }

  @Override
  public void onPress(int x, int y) {
    anchor = new Point(x, y);
    Cells existing =
        draft.isEnabled() ? draft.getCells() : pendingEdits.getDisplayedCells(new Rect(x, y, 1, 1));
    strokeState =
        togglesOnClick()
            ? drawingState.computeToggledState(existing.getState(x, y))
            : eraser ? 0 : drawingState.getState();
    onDrag(x, y);
  }

  @Override
  public void onDrag(int x, int y) {
    if (anchor == null) {
      return;
    }
    Point to = new Point(x, y);
    Cells segment =
        Cells.copyOf(
            shape.rasterise(anchor, to, viewModel.getRule().isHexagonal()),
            viewModel.getGeometry().getExtent());
    segment = strokeState > 1 ? segment.mapStates(_ -> strokeState) : segment;
    if (shape == StrokeShape.FREEHAND) {
      stroke = stroke.union(segment);
      anchor = to;
    } else {
      stroke = segment;
    }
  }

  @Override
  public void onRelease() {
    Cells cells = stroke;
    cancelDrag();
    if (cells.isEmpty()) {
      return;
    }
    boolean setsAlive = strokeState != 0;
    if (draft.isEnabled()) {
      draft.setCells(cells, setsAlive);
      return;
    }
    draftSuggestion.recordStroke(cells, setsAlive);
    commandSender.sendEdit(
        togglesOnClick() && cells.getPopulation() == 1 && drawingState.getState() != 0
            ? new Command.Toggle(
                cells.getBounds().x(),
                cells.getBounds().y(),
                drawingState.isSelectable() ? drawingState.getState() : null)
            : new Command.Paste(
                cells, setsAlive ? Command.Paste.Mode.ADD : Command.Paste.Mode.ERASE),
        draftSuggestion::takeCells);
  }

  @Override
  public boolean cancelDrag() {
    boolean wasDragging = anchor != null;
    anchor = null;
    stroke = Cells.EMPTY;
    return wasDragging;
  }

  @Override
  public int getCursorType(int x, int y) {
    return togglesOnClick() ? Cursor.DEFAULT_CURSOR : Cursor.CROSSHAIR_CURSOR;
  }

  @Override
  public void paintOverlay(OverlayPainter overlay, @Nullable Point pointer) {
    Rect board = viewModel.getGeometry().getExtent();
    boolean isHovering = anchor == null && pointer != null && board.contains(pointer.x, pointer.y);
    Rect hoveredCell =
        pointer != null && isHovering ? new Rect(pointer.x, pointer.y, 1, 1) : Rect.EMPTY;
    if (draft.isEnabled()) {
      boolean setsAlive = strokeState != 0;
      Cells cells = setsAlive ? stroke : stroke.intersect(draft.getCells());
      overlay.drawFloatingCells(
          cells, 0, 0, board, setsAlive ? LocalPlayerColour.of(viewModel) : Palette.GRID);
      overlay.tintCells(Cells.createFilled(hoveredCell), LocalPlayerColour.of(viewModel), 0.3);
    } else if (isHovering) {
      overlay.drawHoveredCell(
          hoveredCell.x(),
          hoveredCell.y(),
          pendingEdits.getDisplayedState(hoveredCell.x(), hoveredCell.y()));
    } else if (strokeState == 0) {
      overlay.drawErasedCells(stroke);
    } else {
      overlay.drawPendingCells(LocalPlayerColour.applyTo(stroke, viewModel));
    }
  }

  private boolean togglesOnClick() {
    return shape == StrokeShape.FREEHAND && !eraser;
  }
}
