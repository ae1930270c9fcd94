package lifeboard.desktop.editor;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;

/**
 * Shows the model's notice. It keeps its height when empty, so that the fields do not move during
 * typing.
 */
final class NoticePanel extends JPanel {
  private static final int LINE_COUNT = 3;
  private static final int PADDING_PX = 5;

  private final EditorModel model;
  private final JTextArea messageText = PlainTextComponents.createParagraph("", 0);
  private final JPanel fixButtons = new JPanel(new GridLayout(0, 1, 0, 2));

  NoticePanel(EditorModel model) {
    super(new BorderLayout(8, 0));
    this.model = model;
    messageText.setName("notice");
    fixButtons.setOpaque(false);
    add(messageText, BorderLayout.CENTER);
    add(fixButtons, BorderLayout.EAST);
    int padding = UIScale.scale(PADDING_PX);
    setBorder(BorderFactory.createEmptyBorder(padding, padding, padding, padding));
    int lineHeight = messageText.getFontMetrics(messageText.getFont()).getHeight();
    setPreferredSize(new Dimension(1, LINE_COUNT * lineHeight + 2 * padding));
    model.addListener(this::updateFromModel);
    updateFromModel();
  }

  private void updateFromModel() {
    EditorModel.Notice notice = model.getNotice();
    Color textColour = notice.invalidField() == null ? Palette.LIVE_CELL : Palette.ERROR;
    messageText.setText(notice.text());
    messageText.setForeground(textColour);
    fixButtons.removeAll();
    for (InvalidEditException.SuggestedFix fix : notice.fixes()) {
      fixButtons.add(
          new JButton(
              KeyBindings.createAction(fix.label(), () -> model.applyEdit(fix.document(), null))));
    }
    fixButtons.revalidate();
    setBackground(Palette.blendColours(Palette.DEAD_CELL, textColour, 0.1));
    setOpaque(!notice.text().isEmpty());
    repaint();
  }
}
