package lifeboard.desktop.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The current document with its undo and redo states. One gesture is one undo step. */
final class UndoStack {
  /** This many states of the largest full world take about 30 MB. */
  static final int MAX_STEPS = 200;

  private final Deque<EditorDocument> undoStates = new ArrayDeque<>();
  private final Deque<EditorDocument> redoStates = new ArrayDeque<>();
  private EditorDocument current;
  private @Nullable Object currentGesture;

  UndoStack(EditorDocument initial) {
    current = initial;
  }

  EditorDocument getCurrent() {
    return current;
  }

  /**
   * Makes {@code next} the current document.
   *
   * @param gesture equal for all edits of one gesture, such as a drag or typing in one field; null
   *     for a standalone edit
   */
  void push(EditorDocument next, @Nullable Object gesture) {
    if (next.equals(current)) {
      return;
    }
    if (gesture == null || !gesture.equals(currentGesture)) {
      undoStates.push(current);
    }
    if (undoStates.size() > MAX_STEPS) {
      undoStates.removeLast();
    }
    current = next;
    currentGesture = gesture;
    redoStates.clear();
    // A gesture that returned to its initial state leaves nothing to undo.
    if (current.equals(undoStates.peek())) {
      undoStates.pop();
      endGesture();
    }
  }

  void endGesture() {
    currentGesture = null;
  }

  boolean canUndo() {
    return !undoStates.isEmpty();
  }

  boolean canRedo() {
    return !redoStates.isEmpty();
  }

  void undo() {
    transferState(undoStates, redoStates);
  }

  void redo() {
    transferState(redoStates, undoStates);
  }

  private void transferState(Deque<EditorDocument> from, Deque<EditorDocument> to) {
    if (!from.isEmpty()) {
      to.push(current);
      current = from.pop();
      endGesture();
    }
  }
}
