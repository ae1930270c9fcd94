package lifeboard.desktop.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lifeboard.desktop.swing.DrawingState;
import org.jspecify.annotations.Nullable;

/**
 * The state shared by the editor's three panels. Each panel forwards its input here, and updates
 * itself from here after every change, whichever panel caused it.
 */
final class EditorModel {
  /**
   * A message that is shown until the next change.
   *
   * @param invalidField the field to mark as invalid; null for an informational message
   * @param fixes alternatives to a rejected edit
   */
  record Notice(
      String text,
      @Nullable EditorField invalidField,
      List<InvalidEditException.SuggestedFix> fixes) {
    static final Notice NONE = ofInfo("");

    static Notice ofInfo(String text) {
      return new Notice(text, null, List.of());
    }
  }

  private final List<Runnable> listeners = new ArrayList<>();
  private final DrawingState drawingState = new DrawingState();
  private final UndoStack undoStack;
  private EditorDocument savedDocument;
  private @Nullable Path file;
  private boolean hasWrittenFile;
  private Notice notice;
  private @Nullable EditorField lastTypedField;

  EditorModel(ImportedPattern initialPattern) {
    undoStack = new UndoStack(initialPattern.document());
    savedDocument = initialPattern.document();
    notice = Notice.ofInfo(initialPattern.warning());
    drawingState.setRule(savedDocument.world().rule());
  }

  void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** Returns the last valid document. */
  EditorDocument getDocument() {
    return undoStack.getCurrent();
  }

  DrawingState getDrawingState() {
    return drawingState;
  }

  Notice getNotice() {
    return notice;
  }

  /**
   * Returns whether the latest change was typed in {@code field}, whose text must then not be
   * overwritten.
   */
  boolean wasLastTypedIn(EditorField field) {
    return field == lastTypedField;
  }

  /**
   * Applies the complete {@code text} of {@code field} after a keystroke. Invalid text leaves the
   * document unchanged.
   */
  void setFieldText(EditorField field, String text) {
    notifyListeners(tryApplyFieldText(field, text), field);
  }

  /** Applies a click on a spinner arrow. */
  void setSpinnerValue(EditorField field, int value) {
    notifyListeners(tryApplyFieldText(field, String.valueOf(value)), null);
  }

  /**
   * Replaces the document with a pattern in any format. Returns false if {@code text} is not a
   * valid pattern.
   */
  boolean pastePattern(String text) {
    try {
      loadPattern(ImportedPattern.parse(text));
      return true;
    } catch (IllegalArgumentException e) {
      showPasteError("Nothing was pasted. " + e.getMessage());
      return false;
    }
  }

  void showPasteError(String message) {
    notifyListeners(new Notice(message, EditorField.PATTERN_STRING, List.of()), null);
  }

  void loadPattern(ImportedPattern pattern) {
    undoStack.push(pattern.document(), null);
    notifyListeners(Notice.ofInfo(pattern.warning()), null);
  }

  /**
   * Applies an edit. Consecutive edits with the same non-null {@code gesture} form one undo step.
   */
  void applyEdit(EditorDocument newDocument, @Nullable Object gesture) {
    undoStack.push(newDocument, gesture);
    notifyListeners(Notice.NONE, null);
  }

  void endGesture() {
    undoStack.endGesture();
  }

  boolean canUndo() {
    return hasInvalidInput() || undoStack.canUndo();
  }

  boolean canRedo() {
    return undoStack.canRedo();
  }

  /** Discards invalid input first, because it is the most recent change. */
  void undo() {
    if (!hasInvalidInput()) {
      undoStack.undo();
    }
    notifyListeners(Notice.NONE, null);
  }

  void redo() {
    undoStack.redo();
    notifyListeners(Notice.NONE, null);
  }

  void showInfo(String message) {
    notifyListeners(Notice.ofInfo(message), null);
  }

  /** Replaces the document with the pattern that was read from {@code openedFile}. */
  void loadFile(ImportedPattern pattern, Path openedFile) {
    savedDocument = pattern.document();
    file = openedFile;
    hasWrittenFile = false;
    loadPattern(pattern);
  }

  /** Records that {@code document}, which may have been edited since, is in {@code savedFile}. */
  void markSaved(EditorDocument document, Path savedFile) {
    savedDocument = document;
    file = savedFile;
    hasWrittenFile = true;
    // Keeps the error of a field with invalid text, which was not saved.
    notifyListeners(
        hasInvalidInput() ? notice : Notice.ofInfo("Saved in " + savedFile), lastTypedField);
  }

  /** A pattern that has no file needs no confirmation to close, once it is on a board. */
  void markPlaced() {
    if (file == null) {
      savedDocument = getDocument();
    }
  }

  Optional<String> findFileName() {
    return Optional.ofNullable(file).map(Path::getFileName).map(Path::toString);
  }

  /**
   * Returns the file that Save may overwrite without confirmation. That excludes one that was only
   * opened: it may contain other patterns, or a format or world that the editor does not write.
   */
  Optional<Path> findSaveTarget() {
    return Optional.ofNullable(file).filter(_ -> hasWrittenFile);
  }

  boolean hasUnsavedChanges() {
    return !getDocument().equals(savedDocument) && !getDocument().equals(EditorDocument.EMPTY);
  }

  private boolean hasInvalidInput() {
    return lastTypedField != null && lastTypedField == notice.invalidField();
  }

  private Notice tryApplyFieldText(EditorField field, String text) {
    try {
      undoStack.push(field.applyText(text, getDocument()), field);
      return Notice.NONE;
    } catch (IllegalArgumentException e) {
      List<InvalidEditException.SuggestedFix> fixes =
          e instanceof InvalidEditException invalidEdit ? invalidEdit.getFixes() : List.of();
      return new Notice(String.valueOf(e.getMessage()), field, fixes);
    }
  }

  private void notifyListeners(Notice newNotice, @Nullable EditorField typedField) {
    notice = newNotice;
    lastTypedField = typedField;
    drawingState.setRule(getDocument().world().rule());
    listeners.forEach(Runnable::run);
  }
}
