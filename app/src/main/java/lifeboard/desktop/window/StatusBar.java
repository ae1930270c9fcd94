package lifeboard.desktop.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.Selection;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.text.NumberFormats;
import lifeboard.text.TextFormats;

/**
 * The status bar: run state, permissions, generation, population, rule, algorithm, zoom, selection,
 * pointer and connection.
 */
final class StatusBar extends JPanel {
  private static final int MAX_RULE_LENGTH = 32;

  private final Box fields = Box.createHorizontalBox();

  StatusBar(
      BoardViewModel viewModel,
      PendingEdits pendingEdits,
      BoardCanvas canvas,
      Selection selection,
      JComponent algorithmButton) {
    super(new BorderLayout());
    setBorder(new FlatEmptyBorder(5, 10, 5, 10));
    JLabel runState = addField("run state", 72);
    JLabel permissions = addField("permissions", 0);
    JLabel generation = addField("generation", 128);
    JLabel population = addField("population", 128);
    JLabel rule = addField("current rule", 0);
    fields.add(algorithmButton);
    JLabel zoom = addField("zoom", 90);
    JLabel selected = addField("selected", 0);
    JLabel pointer = addField("pointer", 0);
    JLabel pointerState = addField("pointer state", 0);
    // Takes the width that the other fields leave.
    JLabel connection = PlainTextComponents.createLabel("");
    connection.setName("connection");
    connection.setHorizontalAlignment(SwingConstants.RIGHT);
    add(fields, BorderLayout.WEST);
    add(connection);
    permissions.setForeground(Palette.LIVE_CELL);
    runState.putClientProperty(FlatClientProperties.STYLE, "font: bold");
    Stream.of(rule, zoom, selected, pointer, pointerState)
        .forEach(label -> label.setForeground(Palette.SECONDARY_TEXT));

    viewModel.addListener(() -> {
      boolean hasStatus = viewModel.getReplica().status() != null;
      boolean running =
          viewModel.isConnected()
              && viewModel.getStatus().running()
              && viewModel.getHistoryFrame() == null;

      runState.setText(StatusText.formatRunState(viewModel));
      permissions.setText(
          viewModel.isConnected() ? PermissionText.formatSummary(viewModel.getPermissions()) : "");
      runState.setForeground(running ? Palette.SUCCESS : Palette.SECONDARY_TEXT);
      generation.setText(
          hasStatus ? "Generation " + NumberFormats.formatGrouped(viewModel.getGeneration()) : "");
      population.setText(hasStatus ? StatusText.formatPopulation(viewModel) : "");
      rule.setText(
          hasStatus
              ? TextFormats.abbreviate(
                  ColouredRule.removeColours(viewModel.getRule()).toString(), MAX_RULE_LENGTH)
              : "");
      connection.setText(
          StatusText.formatConnectionState(viewModel.getReplica())
              + viewModel.getClient().getAddress());
      connection.setForeground(viewModel.isConnected() ? Palette.SUCCESS : Palette.ERROR);
    });
    canvas.addStateListener(() ->
        pointerState.setText(
            StatusText.formatPointerState(canvas.getPointerCell(), viewModel, pendingEdits)));
    canvas.addStateListener(() ->
        pointer.setText(
            StatusText.formatPointer(
                canvas.getPointerCell(),
                viewModel.getGeometry(),
                viewModel.getSlices().getSlice())));
    canvas.addChangeListener(() -> {
      zoom.setText(StatusText.formatZoom(canvas.getCamera().getScale()));
      selected.setText(StatusText.formatSelection(selection.getArea()));
    });
  }

  /** {@code minWidth} keeps a changing counter from shifting the following fields. */
  private JLabel addField(String name, int minWidth) {
    JLabel label =
        new JLabel() {
          @Override
          public Dimension getPreferredSize() {
            Dimension size = super.getPreferredSize();
            return new Dimension(Math.max(size.width, UIScale.scale(minWidth)), size.height);
          }

          @Override
          public Dimension getMaximumSize() {
            return getPreferredSize();
          }
        };
    PlainTextComponents.disableHtml(label).setName(name);
    label.setBorder(new FlatEmptyBorder(0, 0, 0, 12));
    fields.add(label);
    return label;
  }

  /** Keeps a label change from laying out the whole window. */
  @Override
  public boolean isValidateRoot() {
    return true;
  }
}
