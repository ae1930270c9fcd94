package lifeboard.desktop.presence;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.BoundedRangeModel;
import javax.swing.JScrollPane;
import javax.swing.JTextPane;
import javax.swing.SwingUtilities;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.LabelView;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import javax.swing.text.StyledEditorKit;
import javax.swing.text.ViewFactory;
import lifeboard.desktop.swing.Palette;

/** Shows chat log lines as wrapping, selectable plain text. */
final class ChatLogPane extends JScrollPane {
  private final JTextPane textPane = new JTextPane();
  private List<ChatLog.Line> shownLines = List.of();

  ChatLogPane() {
    super(VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
    textPane.setEditorKit(new WordBreakingEditorKit());
    textPane.setName("transcript");
    textPane.setEditable(false);
    textPane.getAccessibleContext().setAccessibleName("Chat and activity");
    ((DefaultCaret) textPane.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    // The colours are stored in the document, which a theme change does not update.
    textPane.addPropertyChangeListener(
        "UI", event -> SwingUtilities.invokeLater(this::rebuildDocument));
    getVerticalScrollBar().getAccessibleContext().setAccessibleName("Scroll the chat");
    setViewportView(textPane);
  }

  /** Replaces only the changed lines, and scrolls to the end unless the user has scrolled up. */
  void showLines(List<ChatLog.Line> lines) {
    BoundedRangeModel scroll = getVerticalScrollBar().getModel();
    boolean atEnd =
        scroll.getValue() + scroll.getExtent() >= scroll.getMaximum() - UIScale.scale(24);
    int droppedCount =
        lines.isEmpty() || !shownLines.contains(lines.get(0))
            ? shownLines.size()
            : shownLines.indexOf(lines.get(0));
    int keptCount = 0;
    while (droppedCount + keptCount < shownLines.size()
        && keptCount < lines.size()
        && shownLines.get(droppedCount + keptCount).equals(lines.get(keptCount))) {
      keptCount++;
    }
    StyledDocument document = textPane.getStyledDocument();
    try {
      document.remove(0, countCharacters(shownLines.subList(0, droppedCount)));
      int end = countCharacters(lines.subList(0, keptCount));
      document.remove(end, document.getLength() - end);
      for (ChatLog.Line line : lines.subList(keptCount, lines.size())) {
        appendLine(document, line);
      }
    } catch (BadLocationException e) {
      throw new IllegalStateException("The document does not match shownLines", e);
    }
    shownLines = lines;
    if (atEnd) {
      scrollToEnd();
    }
  }

  void scrollToEnd() {
    SwingUtilities.invokeLater(() -> {
      validate();
      getVerticalScrollBar().setValue(getVerticalScrollBar().getMaximum());
    });
  }

  private void rebuildDocument() {
    List<ChatLog.Line> lines = shownLines;
    showLines(List.of());
    showLines(lines);
  }

  private static void appendLine(StyledDocument document, ChatLog.Line line)
      throws BadLocationException {
    List<String> segments = splitIntoSegments(line);
    SimpleAttributeSet dotStyle = new SimpleAttributeSet();
    StyleConstants.setForeground(
        dotStyle, Palette.getPlayerColour(line.activity().player().colour()));
    SimpleAttributeSet textStyle = new SimpleAttributeSet();
    if (!line.isChatMessage()) {
      StyleConstants.setForeground(textStyle, Palette.SECONDARY_TEXT);
    }
    SimpleAttributeSet nameStyle = new SimpleAttributeSet(textStyle);
    StyleConstants.setBold(nameStyle, line.isChatMessage());
    List<AttributeSet> styles = List.of(dotStyle, nameStyle, textStyle);
    for (int i = 0; i < segments.size(); i++) {
      document.insertString(document.getLength(), segments.get(i), styles.get(i));
    }
  }

  /** Replaces a message's line breaks, so that it cannot imitate another player's line. */
  private static List<String> splitIntoSegments(ChatLog.Line line) {
    return List.of(
        "● ",
        line.activity().player().name() + (line.isChatMessage() ? ": " : " "),
        line.formatText().replace('\n', ' ') + "\n");
  }

  private static int countCharacters(List<ChatLog.Line> lines) {
    return lines.stream()
        .flatMap(line -> splitIntoSegments(line).stream())
        .mapToInt(String::length)
        .sum();
  }

  /** Breaks a word that is wider than the pane, which would otherwise widen every line. */
  private static final class WordBreakingEditorKit extends StyledEditorKit {
    @Override
    public ViewFactory getViewFactory() {
      ViewFactory defaultFactory = super.getViewFactory();
      return element ->
          !element.isLeaf()
              ? defaultFactory.create(element)
              : new LabelView(element) {
                @Override
                public float getMinimumSpan(int axis) {
                  return axis == X_AXIS ? 0 : super.getMinimumSpan(axis);
                }
              };
    }
  }
}
