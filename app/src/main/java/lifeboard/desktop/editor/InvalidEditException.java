package lifeboard.desktop.editor;

import java.util.List;

/** Thrown for an edit whose result is not a valid document. The message is shown to the user. */
final class InvalidEditException extends IllegalArgumentException {
  /** An alternative to the rejected edit: its button label, and the resulting document. */
  record SuggestedFix(String label, EditorDocument document) {}

  private final transient List<SuggestedFix> fixes;

  InvalidEditException(String message) {
    this(message, List.of());
  }

  InvalidEditException(String message, List<SuggestedFix> fixes) {
    super(message);
    this.fixes = List.copyOf(fixes);
  }

  List<SuggestedFix> getFixes() {
    return fixes;
  }
}
