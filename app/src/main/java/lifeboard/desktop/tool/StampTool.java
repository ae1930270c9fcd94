package lifeboard.desktop.tool;

import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.awt.Point;
import java.util.function.Predicate;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.canvas.Tool;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Cells;
import lifeboard.engine.StateConversion;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/** A pattern that follows the pointer. Each click places a copy as one edit. */
public final class StampTool extends Placeable implements Tool {
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final Draft draft;
  private final TaskRunner tasks;

  private Pattern pattern = Pattern.of(Cells.EMPTY);

  private Command.Paste.Mode pasteMode = Command.Paste.Mode.ADD;

  /** The cell under the pointer, in the pattern's coordinates. */
  private Point hotspot = new Point();

  // The cells before their states were converted, because the board may get their rule after all.
  private Cells sourceCells = Cells.EMPTY;
  private Rule sourceRule = Rule.CONWAY;

  private @Nullable StampBody body;
  private boolean movedByKeyboard;
  private Predicate<Command.Paste> confirmation = _ -> true;

  StampTool(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      Draft draft,
      TaskRunner tasks,
      Runnable onChange) {
    super(viewModel, onChange);
    this.commandSender = commandSender;
    this.notifier = notifier;
    this.draft = draft;
    this.tasks = tasks;
    viewModel.observeValue(() -> viewModel.getStatus().getCellRule(), _ -> convertStates());
  }

  /** Returns the pattern without its cells. */
  public Pattern getMetadata() {
    return pattern;
  }

  /** Sets the check that can cancel a paste whose mode removes live cells. */
  public void setConfirmation(Predicate<Command.Paste> confirmation) {
    this.confirmation = confirmation;
  }

  /** Returns null unless the stamp extends beyond the displayed plane. */
  public @Nullable StampBody getBody() {
    return body;
  }

  /** Replaces the cells with the footprint of {@code newBody}, and keeps their centre. */
  public void setBody(StampBody newBody) {
    body = newBody;
    Cells footprint = newBody.computeFootprint();
    Point centre = Areas.getCentre(footprint.getBounds());
    replaceShape(footprint.translate(hotspot.x - centre.x, hotspot.y - centre.y));
  }

  /** Returns the paste of this stamp at the position of {@code cells}, in the current mode. */
  public Command.Paste toPasteCommand(FloatingCells cells) {
    return body == null
        ? cells.toPasteCommand(pasteMode, viewModel.getStatus().getCellRule())
        : body.toPasteCommand(cells.getBounds(), pasteMode);
  }

  public Command.Paste.Mode getPasteMode() {
    return pasteMode;
  }

  public void setPasteMode(Command.Paste.Mode mode) {
    this.pasteMode = mode;
    onChange.run();
  }

  @Override
  public void onHover(int x, int y) {
    floatingCells =
        floatingCells.withOffset(
            (long) x - hotspot.x, (long) y - hotspot.y, viewModel.getGeometry());
    movedByKeyboard = false;
  }

  /**
   * Places the stamp where it is displayed, which differs from {@code x}, {@code y} after the arrow
   * keys have moved it.
   */
  @Override
  public void onPress(int x, int y) {
    placeStamp();
  }

  public void placeStamp() {
    FloatingCells cells = getFloatingCells();
    Command.Paste.Mode mode = pasteMode;
    if (!confirmPaste(cells, mode)) {
      return;
    }
    movedByKeyboard = false;
    if (cells.isEmpty()) {
      notifier.showError("The board's rule has none of the stamp's states.");
    } else if (!cells.fitsIn(viewModel.getGeometry())) {
      notifier.showError(
          "The stamp (%s) is larger than the board (%s)."
              .formatted(TextFormats.formatSize(cells.getBounds()), viewModel.getGeometry()));
    } else if (draft.isEnabled() && body != null) {
      notifier.showError("A draft has only one slice. Turn off Draft to place a 3-D stamp.");
    } else if (draft.isEnabled() && cells.isLarge()) {
      notifier.showError("This stamp is too large for a draft. Turn off Draft to place it.");
    } else if (draft.isEnabled()) {
      // A draft has only its author's colour.
      draft.setCells(
          StateConversion.convertCells(
              cells.toBoardCells(viewModel.getGeometry()),
              viewModel.getStatus().getCellRule(),
              viewModel.getStatus().rule()),
          true);
    } else if (cells.isLarge()) {
      Command.Paste paste = (Command.Paste) viewModel.getSlices().addSlice(toPasteCommand(cells));
      if (commandSender.requireEditPermission(cells.getBounds())
          && commandSender.requireLiveBoard()) {
        tasks.runTask(
            "Placing the stamp",
            task -> task.await(viewModel.getClient().uploadPaste(paste, task::setProgress)),
            _ -> {});
      }
    } else {
      commandSender.sendPlacement(toPasteCommand(cells), () -> {});
    }
    onChange.run();
  }

  @Override
  public void paintOverlay(OverlayPainter overlay, @Nullable Point pointer) {
    if (pasteMode == Command.Paste.Mode.REPLACE && !draft.isEnabled()) {
      overlay.drawOutlineOnBoard(
          getFloatingCells().getBounds(), LocalPlayerColour.of(viewModel), 0.1);
    }
    FloatingCells cells = getFloatingCells();
    Color colour = LocalPlayerColour.of(viewModel);
    if (body != null) {
      cells.paintOverlay(
          overlay, viewModel.getGeometry(), Palette.blendColours(Palette.DEAD_CELL, colour, 0.3));
      cells =
          new FloatingCells(body.computeSection(), cells.getBounds().x(), cells.getBounds().y());
    }
    cells.paintOverlay(overlay, viewModel.getGeometry(), colour);
  }

  void setPattern(Pattern newPattern) {
    pattern = newPattern.withoutCells();
    body = null;
    sourceCells = newPattern.cells();
    sourceRule = requireNonNullElse(newPattern.rule(), viewModel.getStatus().rule());
    floatingCells = FloatingCells.NONE;
    convertStates();
    hotspot = Areas.getCentre(newPattern.cells().getBounds());
  }

  /** Converts the states to those of the board's current rule. */
  private void convertStates() {
    floatingCells =
        floatingCells.withCells(
            StateConversion.convertCells(
                sourceCells, sourceRule, viewModel.getStatus().getCellRule()));
  }

  @Override
  void replaceShape(Cells shape) {
    sourceCells = shape;
    sourceRule = viewModel.getStatus().getCellRule();
    super.replaceShape(shape);
  }

  /** Whether the arrow keys, not the pointer, set the current position. */
  boolean isMovedByKeyboard() {
    return movedByKeyboard;
  }

  void markMovedByKeyboard() {
    movedByKeyboard = true;
  }

  private boolean confirmPaste(FloatingCells cells, Command.Paste.Mode mode) {
    return mode == Command.Paste.Mode.ADD
        || draft.isEnabled()
        || !cells.fitsIn(viewModel.getGeometry())
        || confirmation.test(cells.toPasteCommand(mode));
  }
}
