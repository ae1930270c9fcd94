package lifeboard.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import javax.swing.JPanel;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.protocol.Permission;

/** Getting-started text shown over an empty board. Clicks pass through it. */
final class EmptyBoardHint extends JPanel {
  private final UiAction library;

  private EmptyBoardHint(UiAction library) {
    this.library = library;
    setName("hint");
    setOpaque(false);
  }

  static void install(
      BoardViewModel viewModel,
      PendingEdits pendingEdits,
      BoardCanvas canvas,
      ToolManager tools,
      UiAction library) {
    EmptyBoardHint hint = new EmptyBoardHint(library);
    viewModel.observeValue(viewModel.getSlices()::isVolume, hint::showText);
    canvas.addFloatingComponent(hint, GridBagConstraints.CENTER);
    canvas.addStateListener(() ->
        hint.setVisible(
            viewModel.isConnected()
                && viewModel.isAllowed(Permission.EDIT_CELLS)
                && viewModel.isLive()
                && viewModel.isKnownToBeEmpty()
                && !canvas.isToolActive()
                && pendingEdits.isEmpty()
                && !tools.getDraft().isEnabled()
                && tools.getFloatingCells().isEmpty()
                && !tools.getSelection().isPresent()
                && viewModel.getReplica().company().drafts().values().stream()
                    .allMatch(draft -> draft.area().isEmpty())));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    int arc = UIScale.scale(14);
    Shape card = new RoundRectangle2D.Double(0, 0, getWidth() - 1, getHeight() - 1, arc, arc);
    g.setColor(Palette.withOpacity(Palette.DEAD_CELL, 0.9));
    g.fill(card);
    g.setColor(Palette.MAJOR_GRID);
    g.draw(card);
    g.dispose();
  }

  /** The lines for a 3-D board are short, because its canvas shares the width with the volume. */
  private void showText(boolean isVolume) {
    String libraryName = library.getName().replace("…", ".");
    List<String> texts =
        isVolume
            ? List.of(
                "Choose a glider from the " + libraryName,
                "Or draw in this slice.",
                "Page Down shows the next slice.")
            : List.of(
                "Click a few adjacent cells, then press Go.",
                "Or choose a glider or a gun from the " + libraryName,
                "Scroll to zoom. Press F1 for keyboard shortcuts.");
    ColumnPanel lines = new ColumnPanel(isVolume ? 6 : 12).addHeading("This board is empty");
    lines.setOpaque(false);
    texts.forEach(text -> lines.addRow(PlainTextComponents.createLabel(text)));
    removeAll();
    add(lines);
    revalidate();
  }
}
