package lifeboard.desktop.io;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage;
import lifeboard.text.TextFormats;

/**
 * Shows the name, author and comments of the current stamp, or otherwise of the board's pattern.
 */
public final class PatternInfoDialog {
  private static final int TEXT_COLUMNS = 48;
  private static final int MAX_HEIGHT_PX = 360;

  /** A file can have a million characters of comments, which Swing would take seconds to wrap. */
  private static final int MAX_TEXT_LENGTH = Limits.MAX_BROADCAST_COMMENT_LENGTH + 1_000;

  private PatternInfoDialog() {}

  /**
   * Adds the menu item, and a button in {@code sidePanel} that is visible if the board has a title.
   */
  public static void install(
      JFrame window,
      BoardViewModel viewModel,
      MainMenuBar menuBar,
      ToolManager tools,
      ColumnPanel sidePanel) {
    UiAction infoAction =
        new UiAction(
                "Pattern info",
                "Show the pattern's name, author and comments",
                () -> showForCurrentPattern(window, viewModel, tools))
            .withShortcut("I");
    menuBar.addActions(MenuSection.PROPERTIES, infoAction);
    AbstractButton button = PlainTextComponents.disableHtml(infoAction.createButton());
    button.setPreferredSize(new Dimension(0, button.getPreferredSize().height));
    sidePanel.addRow(button);
    viewModel.observeValue(
        () -> viewModel.getReplica().metadata().title(),
        title -> {
          button.setText("About " + title);
          button.setVisible(!title.isEmpty());
        });
  }

  private static void showForCurrentPattern(
      JFrame window, BoardViewModel viewModel, ToolManager tools) {
    if (tools.getToolType() == ToolManager.ToolType.STAMP) {
      Pattern stamp = tools.getStamp().getMetadata();
      showDialog(window, stamp.name(), stamp.author(), stamp.comments());
    } else {
      ServerMessage.BoardMetadata board = viewModel.getReplica().metadata();
      showDialog(window, board.title(), board.author(), board.comments());
    }
  }

  private static void showDialog(JFrame window, String name, String author, List<String> comments) {
    String content =
        Stream.of((name + "\n" + author).strip(), String.join("\n", comments))
            .filter(part -> !part.isBlank())
            .collect(Collectors.joining("\n\n"));
    JTextArea textArea =
        PlainTextComponents.createParagraph(
            content.isEmpty()
                ? "This pattern has no name and no comments."
                : TextFormats.abbreviate(content, MAX_TEXT_LENGTH),
            TEXT_COLUMNS);
    textArea.setName("pattern info");
    textArea.setFocusable(true);
    textArea.getAccessibleContext().setAccessibleName("Name and comments");
    JScrollPane scrollPane = new JScrollPane(textArea);
    scrollPane.setBorder(null);
    Dimension size = textArea.getPreferredSize();
    scrollPane.setPreferredSize(
        new Dimension(size.width + 20, Math.min(UIScale.scale(MAX_HEIGHT_PX), size.height + 4)));
    Dialogs.showContent(window, scrollPane, "Pattern info");
  }
}
