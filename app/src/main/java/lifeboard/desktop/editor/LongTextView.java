package lifeboard.desktop.editor;

import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.Arrays;
import javax.swing.event.DocumentEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.JTextComponent;
import javax.swing.text.LayeredHighlighter;
import javax.swing.text.Position.Bias;
import javax.swing.text.Segment;
import javax.swing.text.Utilities;
import javax.swing.text.View;
import javax.swing.text.ViewFactory;

/**
 * Lays out monospaced text by counting characters.
 *
 * <p>The largest world is a megabyte of text in each of two fields, and every click changes both.
 * Swing's views would measure all of it each time; this view measures only the visible rows. A
 * <em>line</em> ends with a newline, and is shown as one <em>row</em> or, if it wraps, as several.
 */
final class LongTextView extends View {
  private final boolean lineWrap;

  /** Characters per row. */
  private int columns = Integer.MAX_VALUE;

  /** The index of each line's first row, followed by the total row count. */
  private int[] firstRows = {0};

  private int maxLineLength;

  LongTextView(Element root, boolean lineWrap) {
    super(root);
    this.lineWrap = lineWrap;
    recomputeRows();
  }

  @Override
  public void setSize(float width, float height) {
    int fittingColumns =
        lineWrap && width > 0 ? Math.max(1, (int) (width / getCharacterWidth()) - 1) : columns;
    if (fittingColumns != columns) {
      columns = fittingColumns;
      recomputeRows();
      preferenceChanged(null, false, true);
    }
  }

  @Override
  public float getPreferredSpan(int axis) {
    if (axis == Y_AXIS) {
      return getRowCount() * getFontMetrics().getHeight();
    }
    return lineWrap ? 0 : maxLineLength * getCharacterWidth();
  }

  @Override
  public void paint(Graphics graphics, Shape allocation) {
    Rectangle area = allocation.getBounds();
    Rectangle clip = graphics.getClipBounds();
    JTextComponent field = (JTextComponent) getContainer();
    graphics.setFont(field.getFont());
    int lastRow = getRowIndexAt(clip.y + clip.height - area.y);
    for (int index = getRowIndexAt(clip.y - area.y); index <= lastRow; index++) {
      Row row = getRow(index);
      if (field.getHighlighter() instanceof LayeredHighlighter highlighter) {
        highlighter.paintLayeredHighlights(graphics, row.start, row.end, allocation, field, this);
      }
      graphics.setColor(field.getForeground());
      float baseline = area.y + index * getFontMetrics().getHeight() + getFontMetrics().getAscent();
      Utilities.drawTabbedText(
          getSegment(row.start, row.end), (float) area.x, baseline, (Graphics2D) graphics, null, 0);
    }
  }

  @Override
  public Shape modelToView(int position, Shape allocation, Bias bias) {
    int line = getElement().getElementIndex(position);
    int offsetInLine = position - getElement().getElement(line).getStartOffset();
    int index =
        firstRows[line]
            + (bias == Bias.Backward ? Math.max(0, offsetInLine - 1) : offsetInLine) / columns;
    Segment before = getSegment(getRow(index).start, position);
    float x = Utilities.getTabbedTextWidth(before, getFontMetrics(), 0f, null, 0);
    Rectangle area = allocation.getBounds();
    int height = getFontMetrics().getHeight();
    return new Rectangle(area.x + Math.round(x), area.y + index * height, 1, height);
  }

  @Override
  public int viewToModel(float x, float y, Shape allocation, Bias[] bias) {
    Rectangle area = allocation.getBounds();
    Row row = getRow(getRowIndexAt((int) y - area.y));
    bias[0] = Bias.Forward;
    Segment text = getSegment(row.start, row.end);
    return row.start
        + Utilities.getTabbedTextOffset(text, getFontMetrics(), (float) area.x, x, null, 0, true);
  }

  @Override
  public void insertUpdate(DocumentEvent change, Shape allocation, ViewFactory factory) {
    changedUpdate(change, allocation, factory);
  }

  @Override
  public void removeUpdate(DocumentEvent change, Shape allocation, ViewFactory factory) {
    changedUpdate(change, allocation, factory);
  }

  @Override
  public void changedUpdate(DocumentEvent change, Shape allocation, ViewFactory factory) {
    recomputeRows();
    preferenceChanged(null, true, true);
    getContainer().repaint();
  }

  private void recomputeRows() {
    int lineCount = getElement().getElementCount();
    firstRows = new int[lineCount + 1];
    maxLineLength = 0;
    for (int i = 0; i < lineCount; i++) {
      Element line = getElement().getElement(i);
      int length = line.getEndOffset() - line.getStartOffset();
      maxLineLength = Math.max(maxLineLength, length);
      firstRows[i + 1] = firstRows[i] + (length - 1) / columns + 1;
    }
  }

  private int getRowCount() {
    return firstRows[firstRows.length - 1];
  }

  private int getRowIndexAt(int y) {
    return Math.clamp(y / getFontMetrics().getHeight(), 0, getRowCount() - 1);
  }

  private Row getRow(int index) {
    int searchResult = Arrays.binarySearch(firstRows, index);
    int lineIndex = searchResult >= 0 ? searchResult : -searchResult - 2;
    Element line = getElement().getElement(lineIndex);
    int start = line.getStartOffset() + (index - firstRows[lineIndex]) * columns;
    return new Row(start, start + Math.min(columns, line.getEndOffset() - 1 - start));
  }

  private Segment getSegment(int start, int end) {
    Segment text = new Segment();
    try {
      getDocument().getText(start, end - start, text);
    } catch (BadLocationException e) {
      throw new IllegalStateException(
          "Row range " + start + " to " + end + " is outside the document", e);
    }
    return text;
  }

  private float getCharacterWidth() {
    return (float) getFontMetrics().getStringBounds("0", null).getWidth();
  }

  private FontMetrics getFontMetrics() {
    return getContainer().getFontMetrics(getContainer().getFont());
  }

  /** A range of document offsets, excluding the newline. */
  private record Row(int start, int end) {}
}
