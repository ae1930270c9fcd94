package lifeboard.desktop.toolbar;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatLineBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.CellIcon;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.LocalPlayerColour;
import lifeboard.desktop.tool.PlacementForecast;
import lifeboard.desktop.tool.PlacementPreview;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import org.jspecify.annotations.Nullable;

/**
 * Shows the {@link PlacementForecast}: a faint trail on the board, and thumbnails in the side panel
 * or, while that is hidden, in a free corner of the canvas.
 */
public final class PlacementForecastPanel extends JPanel {
  private static final int THUMBNAIL_PIXELS = 58;
  private static final int MIN_THUMBNAIL_CELLS = 12;
  private static final int CLEARANCE_PIXELS = 24;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final PanelLayout panels;
  private final ToolManager tools;
  private final PlacementPreview preview;
  private final List<JLabel> thumbnails = new ArrayList<>();
  private final JTextArea identityText = PlainTextComponents.createParagraph("", 0);
  private @Nullable PlacementForecast displayedForecast;
  private boolean darkTheme;
  private Cells trail = Cells.EMPTY;
  private PreviewCorner corner = PreviewCorner.SOUTHEAST;

  private PlacementForecastPanel(
      BoardViewModel viewModel,
      BoardCanvas canvas,
      PanelLayout panels,
      TaskRunner tasks,
      ToolManager tools) {
    super(new BorderLayout(0, 4));
    this.viewModel = viewModel;
    this.canvas = canvas;
    this.panels = panels;
    this.tools = tools;
    preview = new PlacementPreview(viewModel, tools, tasks, canvas::fireChanged);
    setName("preview");
    viewModel.observeValue(
        () -> LocalPlayerColour.of(viewModel),
        colour -> setBorder(new FlatLineBorder(new Insets(6, 8, 6, 8), colour)));
    JPanel row = new JPanel(new GridLayout(1, 0, UIScale.scale(4), 0));
    for (int generation : PlacementForecast.GENERATIONS) {
      JLabel frame = PlainTextComponents.createLabel("+" + generation);
      frame.setVerticalTextPosition(JLabel.BOTTOM);
      frame.setHorizontalTextPosition(JLabel.CENTER);
      frame.setIconTextGap(0);
      frame.setBorder(BorderFactory.createLineBorder(Palette.OFF_BOARD));
      frame.setForeground(Palette.SECONDARY_TEXT);
      frame.putClientProperty(FlatClientProperties.STYLE_CLASS, "small");
      thumbnails.add(frame);
      row.add(frame);
    }
    identityText.setName("classification");
    JLabel heading = PlainTextComponents.createLabel("Preview");
    heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "medium");
    identityText.putClientProperty(FlatClientProperties.STYLE_CLASS, "medium");
    // The thumbnails determine the width, at which the longest classification takes two lines.
    int lineHeight = heading.getPreferredSize().height;
    heading.setPreferredSize(new Dimension(0, lineHeight));
    identityText.setPreferredSize(new Dimension(0, 2 * lineHeight));
    add(heading, BorderLayout.NORTH);
    add(row);
    add(identityText, BorderLayout.SOUTH);
    setVisible(false);
  }

  public static void install(
      BoardViewModel viewModel,
      BoardCanvas canvas,
      PanelLayout panels,
      TaskRunner tasks,
      ToolManager tools) {
    PlacementForecastPanel panel =
        new PlacementForecastPanel(viewModel, canvas, panels, tasks, tools);
    // In a match, a tint of the player's colour marks their reach.
    canvas.addLayer(overlay ->
        overlay.tintCells(
            panel.trail,
            viewModel.getPermissions().match() == null
                ? LocalPlayerColour.of(viewModel)
                : Palette.SECONDARY_TEXT,
            0.16));
    canvas.addStateListener(panel::updatePreview);
  }

  private void updatePreview() {
    preview.updateForecast();
    PlacementForecast forecast = preview.getForecast();
    trail = forecast == null ? Cells.EMPTY : forecast.trail();
    if (forecast != null
        && (!forecast.equals(displayedForecast) || darkTheme != Palette.isDark())) {
      showForecast(forecast);
    }
    displayedForecast = forecast;
    updatePosition(forecast != null);
  }

  private void showForecast(PlacementForecast forecast) {
    Rect bounds = forecast.trail().getBounds();
    Rect area = Areas.addMargin(bounds, Math.max(2, (MIN_THUMBNAIL_CELLS - bounds.width()) / 2));
    darkTheme = Palette.isDark();
    boolean hasColours = viewModel.getRule() instanceof ColouredRule;
    double density = DevicePixels.getDeviceScale(this);
    int side = UIScale.scale(THUMBNAIL_PIXELS);
    for (int i = 0; i < thumbnails.size(); i++) {
      PlacementForecast.Frame frame = forecast.frames().get(i);
      BufferedImage image =
          OverlayPainter.renderThumbnail(
              viewModel.getGeometry(),
              viewModel.getRule(),
              area,
              (int) (side * density),
              overlay -> {
                overlay.drawCells(frame.cells());
                // The other states keep their colours.
                overlay.tintCells(
                    frame.addedCells().mapStates(state -> state == 1 && !hasColours ? 1 : 0),
                    LocalPlayerColour.of(viewModel),
                    1);
              });
      thumbnails.get(i).setIcon(new CellIcon(image, side, density));
    }
    identityText.setText("In isolation: " + forecast.standaloneIdentity().formatDescription());
  }

  /** Without the side panel, the thumbnails are hidden while no corner is free. */
  private void updatePosition(boolean hasForecast) {
    if (panels.isSidePanelVisible()) {
      if (getParent() == null || canvas.equals(getParent())) {
        panels.setSideFooter(this);
      }
      setVisible(hasForecast);
      return;
    }
    Optional<PreviewCorner> freeCorner = hasForecast ? findFreeCorner() : Optional.empty();
    freeCorner
        .filter(candidate -> candidate != corner || !canvas.equals(getParent()))
        .ifPresent(candidate -> {
          corner = candidate;
          canvas.addFloatingComponent(this, candidate.anchor);
        });
    setVisible(freeCorner.isPresent());
  }

  /** Returns a corner that is clear of the floating cells, their trail and the pointer. */
  private Optional<PreviewCorner> findFreeCorner() {
    Point pointer = canvas.getPointerCell();
    List<Rectangle> obstacles =
        Stream.of(
                tools.getFloatingCells().getBounds(),
                trail.getBounds(),
                pointer == null ? Rect.EMPTY : new Rect(pointer.x, pointer.y, 1, 1))
            .filter(area -> !area.isEmpty())
            .map(canvas::toComponentBounds)
            .toList();
    obstacles.forEach(
        bounds -> bounds.grow(UIScale.scale(CLEARANCE_PIXELS), UIScale.scale(CLEARANCE_PIXELS)));
    return corner.findFreeCorner(canvas.getSize(), getPreferredSize(), obstacles);
  }
}
