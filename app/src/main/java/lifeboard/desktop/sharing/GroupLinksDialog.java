package lifeboard.desktop.sharing;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.print.PrinterException;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.protocol.http.GroupListResponse;

/** Shows the groups' codes and links in large type, to project, copy or print. */
final class GroupLinksDialog {
  private static final int PRINTED_FONT_POINTS = 10;

  private GroupLinksDialog() {}

  static void show(Component parent, GroupListResponse listing) {
    String text = GroupOverviewModel.formatLinks(listing);
    JTextArea area = new JTextArea(text);
    area.setName("group links");
    area.getAccessibleContext().setAccessibleName("Each group's name, code and link");
    area.setEditable(false);
    area.putClientProperty(FlatClientProperties.STYLE, "font: 18 $monospaced.font");
    JScrollPane scrollPane = new JScrollPane(area);
    scrollPane.setPreferredSize(ThemeManager.clampToScreen(UIScale.scale(new Dimension(880, 500))));
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.LEFT));
    buttons.add(
        new UiAction(
                "Copy all",
                "",
                () -> {
                  area.selectAll();
                  area.copy();
                })
            .createButton());
    buttons.add(new UiAction("Print…", "", () -> printText(area, text)).createButton());
    JPanel content = new JPanel(new BorderLayout());
    content.add(buttons, BorderLayout.NORTH);
    content.add(scrollPane);
    Dialogs.showContent(parent, content, "Group links");
  }

  /** Prints black on white in every theme, with room to cut between the lines. */
  private static void printText(Component parent, String text) {
    JTextArea printed = new JTextArea(text.replace("\n", "\n\n"));
    printed.setFont(new Font(Font.MONOSPACED, Font.PLAIN, PRINTED_FONT_POINTS));
    printed.setForeground(Color.BLACK);
    printed.setOpaque(false);
    printed.setLineWrap(true);
    try {
      printed.print();
    } catch (PrinterException e) {
      Dialogs.showError(parent, "The links were not printed: " + e.getMessage());
    }
  }
}
