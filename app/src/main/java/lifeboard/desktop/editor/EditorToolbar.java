package lifeboard.desktop.editor;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import lifeboard.desktop.library.LibraryDialog;
import lifeboard.desktop.swing.Clipboards;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * The editor's toolbar buttons and their shortcuts: import actions on the left, export actions on
 * the right.
 */
final class EditorToolbar {
  private final EditorModel model;
  private final Box toolbar = Box.createHorizontalBox();

  private EditorToolbar(EditorModel model) {
    this.model = model;
  }

  static JComponent createToolbar(
      EditorModel model, PasteHandler pasteHandler, @Nullable Predicate<Pattern> placeOnBoard) {
    return new EditorToolbar(model).addButtons(pasteHandler, placeOnBoard);
  }

  private JComponent addButtons(
      PasteHandler pasteHandler, @Nullable Predicate<Pattern> placeOnBoard) {
    addButton("Library…", "menu L", this::openLibrary, () -> true);
    addButton("Paste", "menu V", pasteHandler::pasteFromClipboard, () -> true);
    toolbar.add(Box.createHorizontalStrut(14));
    addButton("Undo", "menu Z", model::undo, model::canUndo);
    JButton redoButton = addButton("Redo", "menu shift Z", model::redo, model::canRedo);
    addShortcut(redoButton, "menu Y");
    toolbar.add(Box.createHorizontalStrut(14));
    addButton("Centre", "menu E", this::centreCells, this::hasCells);
    addButton("Clear", "menu K", this::clearCells, this::hasCells);
    toolbar.add(Box.createHorizontalGlue());
    addButton("Copy string", "menu C", this::copyString, () -> true);
    addButton("Copy RLE", "menu shift C", this::copyRle, () -> true);
    if (placeOnBoard != null) {

      JButton placeButton =
          addButton(
              "Place on board", "menu ENTER", () -> placePattern(placeOnBoard), this::hasCells);
      placeButton.setBackground(Palette.LIVE_CELL);
      placeButton.setForeground(Palette.DEAD_CELL);
    }
    return toolbar;
  }

  private JButton addButton(String name, String key, Runnable handler, BooleanSupplier isEnabled) {
    Action action = KeyBindings.createAction(name, handler);
    action.setEnabled(isEnabled.getAsBoolean());
    model.addListener(() -> action.setEnabled(isEnabled.getAsBoolean()));
    JButton button = new JButton(action);
    button.setRequestFocusEnabled(false);
    button.setToolTipText(KeyBindings.formatKeyStroke(KeyBindings.parseKeyStroke(key)));
    addShortcut(button, key);
    if (toolbar.getComponentCount() > 0) {
      toolbar.add(Box.createHorizontalStrut(4));
    }
    toolbar.add(button);
    return button;
  }

  private void openLibrary() {
    LibraryDialog.choosePattern(toolbar, Rule.CONWAY)
        .map(ImportedPattern::of)
        .ifPresent(model::loadPattern);
  }

  private void centreCells() {
    model.applyEdit(model.getDocument().withCentredCells(), null);
  }

  private void clearCells() {
    model.applyEdit(model.getDocument().withCells(Cells.EMPTY), null);
  }

  private void copyString() {
    Rule rule = model.getDocument().world().rule();
    String caveat =
        rule.equals(Rule.CONWAY) ? "" : " It does not include the rule " + rule + "; RLE does.";
    copyToClipboard(
        DocumentStringFormat.format(model.getDocument()), "Copied the pattern string." + caveat);
  }

  private void copyRle() {
    copyToClipboard(Rle.format(model.getDocument().toPattern()), "Copied the pattern as RLE.");
  }

  private void copyToClipboard(String text, String confirmation) {
    try {
      Clipboards.writeText(text);
      model.showInfo(confirmation);
    } catch (IOException _) {
      model.showInfo("Nothing was copied: another program is using the clipboard.");
    }
  }

  private void placePattern(Predicate<Pattern> placeOnBoard) {
    if (placeOnBoard.test(model.getDocument().toPattern())) {
      model.markPlaced();
    }
  }

  private boolean hasCells() {
    return !model.getDocument().cells().isEmpty();
  }

  private static void addShortcut(JButton button, String key) {
    button
        .getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW)
        .put(KeyBindings.parseKeyStroke(key), "shortcut");
    button.getActionMap().put("shortcut", button.getAction());
  }
}
