package lifeboard.desktop.tool;

import java.util.Optional;
import lifeboard.text.TextFormats;

/** The usage hint for the current state of the tools. */
public record ToolHint(State state, String text) {
  private static final int MAX_NAME_LENGTH = 24;
  private static final String STEP_HINT = "The , and . keys step your view.";
  private static final String FREEZE_OFFER =
      "Press Z to freeze your view and aim, or Enter to place it.";

  /** Selects the buttons that are shown beside the hint. */
  public enum State {
    IDLE,
    RUNNING,
    DRAFT_EMPTY,
    DRAFT,
    DRAFT_SUGGESTED,
    STAMP,
    MATCH_STAMP,
    SELECTION,
    PICKING
  }

  public static ToolHint of(ToolManager tools, boolean running, boolean zoomedOut) {
    Draft draft = tools.getDraft();
    CellPickerTool picker = tools.getPicker();
    Optional<String> denialReason = tools.findPlacementDenialReason();
    boolean frozen = tools.getViewModel().isFrozen();
    boolean offersFreeze = running && tools.getViewModel().isLive();
    if (picker != null) {
      return new ToolHint(State.PICKING, picker.hint);
    } else if (tools.getToolType() == ToolManager.ToolType.STAMP) {
      return new ToolHint(State.STAMP, describeStamp(tools, offersFreeze));
    } else if (draft.hasCells() && denialReason.isPresent()) {
      return new ToolHint(State.DRAFT, denialReason.get() + " Your draft is kept.");
    } else if (draft.hasCells()) {
      return new ToolHint(
          State.DRAFT,
          TextFormats.formatCount(draft.getFloatingCells().cells().getPopulation(), "cell")
              + " in your draft. "
              + (offersFreeze
                  ? FREEZE_OFFER
                  : frozen
                      ? "Enter places it. " + STEP_HINT
                      : "Arrow keys move it, and Enter places it."));
    } else if (tools.isDraftSuggested() && denialReason.isEmpty()) {
      return new ToolHint(
          State.DRAFT_SUGGESTED,
          "Your cells died because the board is running. Use a draft to finish the shape first.");
    } else if (tools.getSelection().isPresent()) {
      return new ToolHint(
          State.SELECTION,
          TextFormats.formatSize(tools.getSelection().getArea())
              + " selected."
              + (tools.getToolType() == ToolManager.ToolType.SELECT
                      && tools.getSelection().isEditable()
                  ? " Drag it to move its cells."
                  : "")
              + " See the Edit menu for more.");
    }
    if (tools.getViewModel().getHistoryMoment() != null) {
      return new ToolHint(
          State.IDLE,
          "You are viewing history; other players are not affected. You can select and copy.");
    } else if (denialReason.isPresent()) {
      return new ToolHint(State.IDLE, denialReason.get() + " You can pan, zoom, select and copy.");
    }
    boolean isDrawingTool = tools.getToolType().isDrawingTool();
    if (isDrawingTool && zoomedOut) {
      return new ToolHint(State.IDLE, "Zoom in to draw. At this zoom, dragging pans the view.");
    } else if (isDrawingTool && draft.isEnabled()) {
      return new ToolHint(
          State.DRAFT_EMPTY, "Draft mode: the board does not change until you place the draft.");
    } else if (isDrawingTool && frozen) {
      return new ToolHint(State.IDLE, "Your edits apply to this generation. " + STEP_HINT);
    } else if (isDrawingTool && running) {
      return new ToolHint(
          State.RUNNING,
          "The board is running. Press Z to freeze your view and draw in one generation, or turn on Draft.");
    }
    return new ToolHint(State.IDLE, describeTool(tools.getToolType()));
  }

  /** Returns the usage instruction for a tool. */
  public static String describeTool(ToolManager.ToolType kind) {
    return switch (kind) {
      case DRAW -> "Click a cell to toggle it, or drag to draw.";
      case ERASE -> "Drag over cells to erase them.";
      case LINE -> "Drag from one end of the line to the other.";
      case RECTANGLE -> "Drag from one corner of the rectangle to the other.";
      case SELECT -> "Drag to select cells.";
      case PAN -> "Drag to pan. Right-drag pans with any tool.";
      case STAMP -> "Place the last pattern again, or one from the library.";
    };
  }

  private static String describeStamp(ToolManager tools, boolean offersFreeze) {
    String name = tools.getStamp().getMetadata().name();
    String instruction =
        tools.getStamp().isMovedByKeyboard()
            ? "Enter places it here."
            : tools.getDraft().isEnabled()
                ? "click to add it to your draft."
                : offersFreeze
                    ? "press Z to freeze your view and aim, or click to place it."
                    : tools.getViewModel().isFrozen()
                        ? "click to place it. " + STEP_HINT
                        : "click to place it. Arrow keys move it.";
    return (name.isBlank()
            ? TextFormats.formatSize(tools.getFloatingCells().getBounds())
            : TextFormats.abbreviate(name, MAX_NAME_LENGTH))
        + ": "
        + instruction;
  }
}
