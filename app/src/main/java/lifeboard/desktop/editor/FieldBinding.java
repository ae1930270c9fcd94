package lifeboard.desktop.editor;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/**
 * Synchronises one text component with the model. It is a document filter rather than a listener,
 * because a filter sees a replacement as one change, and is allowed to modify the text.
 */
final class FieldBinding extends DocumentFilter {
  /** Swing inserts this many characters in a few milliseconds. The largest world has a million. */
  private static final int MAX_CHUNK_LENGTH = 1 << 16;

  private final EditorModel model;
  private final PasteHandler pasteHandler;
  private final EditorField field;
  private final JTextComponent textComponent;
  private final JComponent outlinedComponent;

  /**
   * True while the model's text is being written, so that the change is not sent back to the model.
   */
  private boolean isWritingModelText;

  /** A cache of the component's text, which would otherwise be copied for every comparison. */
  private String currentText = "";

  /**
   * The text after all chunks are written. Until then edits are rejected, since they would apply to
   * partial text.
   */
  private String targetText = "";

  private boolean isChunkScheduled;

  private FieldBinding(
      EditorModel model,
      PasteHandler pasteHandler,
      EditorField field,
      JTextComponent textComponent,
      JComponent outlinedComponent) {
    this.model = model;
    this.pasteHandler = pasteHandler;
    this.field = field;
    this.textComponent = textComponent;
    this.outlinedComponent = outlinedComponent;
  }

  /**
   * Binds {@code textComponent} to {@code field}. {@code outlinedComponent} has a red outline while
   * the text is invalid.
   */
  static void bindField(
      EditorModel model,
      PasteHandler pasteHandler,
      EditorField field,
      JTextComponent textComponent,
      JComponent outlinedComponent) {
    FieldBinding binding =
        new FieldBinding(model, pasteHandler, field, textComponent, outlinedComponent);
    textComponent.setName(field.label);
    textComponent.getAccessibleContext().setAccessibleName(field.label);
    ((AbstractDocument) textComponent.getDocument()).setDocumentFilter(binding);
    textComponent.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            outlinedComponent.repaint();
          }

          @Override
          public void focusLost(FocusEvent event) {
            outlinedComponent.repaint();
            model.endGesture();
          }
        });
    model.addListener(binding::updateFromModel);
    binding.updateFromModel();
  }

  @Override
  public void insertString(
      FilterBypass bypass, int offset, String insertedText, AttributeSet attributes)
      throws BadLocationException {
    replace(bypass, offset, 0, insertedText, attributes);
  }

  @Override
  public void remove(FilterBypass bypass, int offset, int length) throws BadLocationException {
    replace(bypass, offset, length, "", null);
  }

  @Override
  public void replace(
      FilterBypass bypass,
      int offset,
      int length,
      @Nullable String insertedText,
      @Nullable AttributeSet attributes)
      throws BadLocationException {
    if (isWritingModelText) {
      bypass.replace(offset, length, insertedText, attributes);
    } else if (!currentText.equals(targetText)) {
      UIManager.getLookAndFeel().provideErrorFeedback(textComponent);
    } else if (insertedText != null
        && acceptsPatternPaste()
        && ImportedPattern.looksLikeCompletePattern(insertedText)) {
      pastePattern(bypass, insertedText);
    } else {
      bypass.replace(offset, length, insertedText, attributes);
      if (length > 1) {
        // Typing over a selection starts a new undo step, so that one undo restores the replaced
        // text.
        model.endGesture();
      }
      pushTextToModel();
    }
  }

  private void pastePattern(FilterBypass bypass, String pasted) throws BadLocationException {
    String line = pasted.strip();
    if (field != EditorField.PATTERN_STRING || !DocumentStringFormat.isSinglePatternString(line)) {
      pasteHandler.pasteText(pasted);
    } else if (!model.pastePattern(line)) {
      // An invalid pattern string stays in the field, where the user can correct it.
      bypass.replace(0, bypass.getDocument().getLength(), line, null);
      pushTextToModel();
    }
    textComponent.setCaretPosition(0);
  }

  private void pushTextToModel() {
    currentText = textComponent.getText();
    targetText = currentText;
    model.setFieldText(field, currentText);
  }

  private boolean acceptsPatternPaste() {
    return field == EditorField.ROWS || field == EditorField.PATTERN_STRING;
  }

  private void updateFromModel() {
    boolean isInvalid = model.getNotice().invalidField() == field;
    outlinedComponent.putClientProperty(
        FlatClientProperties.OUTLINE, isInvalid ? FlatClientProperties.OUTLINE_ERROR : null);
    textComponent
        .getAccessibleContext()
        .setAccessibleDescription(isInvalid ? model.getNotice().text() : null);
    if (!model.wasLastTypedIn(field)) {
      targetText = field.formatValue(model.getDocument());
      writeNextChunk();
    }
  }

  /**
   * Replaces only the range that differs, so that the caret and the scroll position are preserved.
   */
  private void writeNextChunk() {
    TextReplacement fullReplacement = TextReplacement.between(currentText, targetText);
    TextReplacement chunk = fullReplacement.truncateTo(MAX_CHUNK_LENGTH);
    currentText = chunk.equals(fullReplacement) ? targetText : chunk.applyTo(currentText);
    if (!chunk.equals(fullReplacement) && !isChunkScheduled) {
      isChunkScheduled = true;

      SwingUtilities.invokeLater(() -> {
        isChunkScheduled = false;
        writeNextChunk();
      });
    }
    if (chunk.isEmpty()) {
      return;
    }
    int caret = textComponent.getCaretPosition();
    isWritingModelText = true;
    try {
      ((AbstractDocument) textComponent.getDocument())
          .replace(chunk.offset(), chunk.removedLength(), chunk.insertedText(), null);
    } catch (BadLocationException e) {
      throw new IllegalStateException(
          "currentText differs from the document at offset " + chunk.offset(), e);
    } finally {
      isWritingModelText = false;
    }
    if (!textComponent.isFocusOwner()) {
      textComponent.setCaretPosition(Math.min(caret, currentText.length()));
    }
  }
}
