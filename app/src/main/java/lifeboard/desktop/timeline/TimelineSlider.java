package lifeboard.desktop.timeline;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.RevertModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.timeline.FlagLayout.Flag;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Timeline.EditMarker;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/**
 * The timeline's track, with a tick for each edit. A drag scrubs, and a click on a flag goes to its
 * moment.
 */
final class TimelineSlider extends JComponent implements Accessible {
  // Before UI scaling. Flags are above the track, and ticks cross it.
  private static final int HEIGHT_PX = 34;
  private static final int MARGIN_PX = 10;

  private static final int TRACK_Y_PX = 23;
  private static final int HOVER_DISTANCE_PX = 4;

  private final BoardViewModel viewModel;
  private final TimelineModel model;
  private final RevertModel revertModel;
  private final HistoryNavigator navigator;
  private final FlagLayout flagLayout = new FlagLayout();

  /** Fixed during a drag, so that a running board does not shift the axis under the mouse. */
  private @Nullable TimelineAxis dragAxis;

  TimelineSlider(BoardViewModel viewModel, TimelineModel model, RevertModel revertModel) {
    this.revertModel = revertModel;
    this.viewModel = viewModel;
    this.model = model;
    navigator = new HistoryNavigator(viewModel);
    setName("timeline");
    setPreferredSize(UIScale.scale(new Dimension(100, HEIGHT_PX)));
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    setToolTipText("");
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            if (canRevert()
                && (event.isPopupTrigger() || SwingUtilities.isRightMouseButton(event))) {
              showRevertMenu(event.getPoint());
            } else if (viewModel.isConnected() && SwingUtilities.isLeftMouseButton(event)) {
              flagLayout
                  .findFlagAt(event.getPoint())
                  .ifPresentOrElse(
                      flag -> navigator.goToMoment(flag.moment()),
                      () -> {
                        dragAxis = model.createAxis();
                        mouseDragged(event);
                      });
            }
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            double position = toPosition(event.getX());
            if (dragAxis != null) {
              navigator.goToMoment(position >= 1 ? Long.MAX_VALUE : dragAxis.getMomentAt(position));
            }
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            dragAxis = null;
            repaint();
          }
        };
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    viewModel.observeValue(this::computeRepaintKey, _ -> repaint());
  }

  @Override
  public String getToolTipText(MouseEvent event) {
    return flagLayout
        .findFlagAt(event.getPoint())
        .map(Flag::tooltip)
        .or(() -> findEditNear(event.getX()).map(this::formatEditTooltip))
        .orElse("Drag to view the history. Other players are not affected.");
  }

  @Override
  public JToolTip createToolTip() {
    return PlainTextComponents.disableHtml(super.createToolTip());
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext =
          new AccessibleJComponent() {
            @Override
            public AccessibleRole getAccessibleRole() {
              return AccessibleRole.CANVAS;
            }
          };
      accessibleContext.setAccessibleName("Timeline");
      accessibleContext.setAccessibleDescription("Comma steps back, and full stop forward.");
    }
    return accessibleContext;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    FlatUIUtils.setRenderingHints(g);
    g.setFont(UIManager.getFont("small.font"));
    TimelineAxis axis = getAxis();
    int trackY = UIScale.scale(TRACK_Y_PX);
    int unit = UIScale.scale(1);
    g.setColor(Palette.withOpacity(Palette.SECONDARY_TEXT, 0.35));
    g.fillRect(toPixelX(0), trackY - unit, toPixelX(1) - toPixelX(0), 2 * unit);
    for (EditMarker edit : model.getMarks()) {
      g.setColor(Palette.getPlayerColour(edit.colour()));
      g.fillRect(toPixelX(axis.getPosition(edit)) - unit, trackY - 4 * unit, 2 * unit, 8 * unit);
    }
    flagLayout.layOutFlags(createFlags(axis), getWidth(), g.getFontMetrics());
    flagLayout.paintFlags(this, g, UIScale.scale(TRACK_Y_PX + 4));
    int x = toPixelX(viewModel.isLive() ? 1 : axis.getPosition(navigator.getSelectedMoment()));
    double radius = UIScale.scale(6f);
    g.setColor(
        !viewModel.isConnected()
            ? Palette.SECONDARY_TEXT
            : navigator.isViewingHistory() ? Palette.PREVIEW : Palette.LIVE_CELL);
    g.fill(new Ellipse2D.Double(x - radius, trackY - radius, 2 * radius, 2 * radius));
    g.dispose();
  }

  private Optional<EditMarker> findEditNear(int x) {
    TimelineAxis axis = getAxis();
    ToIntFunction<EditMarker> distance = edit -> Math.abs(toPixelX(axis.getPosition(edit)) - x);
    return model.getMarks().stream()
        .filter(edit -> distance.applyAsInt(edit) <= UIScale.scale(HOVER_DISTANCE_PX))
        .min(Comparator.comparingInt(distance));
  }

  private String formatEditTooltip(EditMarker edit) {
    return TimelineText.describeEdit(edit)
        + (canRevert() && !RevertOption.listForEdit(edit).isEmpty()
            ? ". Right-click to revert it."
            : "");
  }

  private boolean canRevert() {
    return viewModel.isConnected() && viewModel.isAllowed(Permission.EDIT_WHOLE_BOARD);
  }

  private void showRevertMenu(Point point) {
    RevertMenu menu =
        new RevertMenu(
            revertModel, findEditNear(point.x).map(RevertOption::listForEdit).orElse(List.of()));
    menu.show(this, point.x, -menu.getPreferredSize().height);
  }

  private List<Flag> createFlags(TimelineAxis axis) {
    return Stream.concat(
            model.getMarks().stream()
                .filter(edit -> edit.act().affectsWholeBoard())
                .map(edit ->
                    new Flag(
                        toPixelX(axis.getPosition(edit)),
                        TimelineText.formatFlagLabel(edit.act()),
                        TimelineText.describeEdit(edit) + ". Click to view the board before it.",
                        Palette.SECONDARY_TEXT,
                        edit.moment() - 1)),
            viewModel.getReplica().metadata().bookmarks().stream()
                .map(bookmark ->
                    new Flag(
                        toPixelX(axis.getPosition(bookmark.moment())),
                        TextFormats.abbreviate(bookmark.name(), 16),
                        "Bookmark: " + TimelineText.describeBookmark(bookmark),
                        Palette.SELECTION,
                        bookmark.moment())))
        .toList();
  }

  /**
   * Returns a value that changes when the slider's appearance does, which is rare on a running
   * board.
   */
  private List<Object> computeRepaintKey() {
    List<EditMarker> marks = model.getMarks();
    long lastEdit = marks.isEmpty() ? model.getStartMoment() : marks.getLast().moment();
    long scaledRunLength =
        Math.round(
            50 * Math.log1p((double) Math.max(0, viewModel.getReplica().moment() - lastEdit)));
    return List.of(
        marks,
        scaledRunLength,
        viewModel.getReplica().metadata().bookmarks(),
        viewModel.isLive() ? -1L : navigator.getSelectedMoment(),
        viewModel.isConnected());
  }

  private TimelineAxis getAxis() {
    return dragAxis == null ? model.createAxis() : dragAxis;
  }

  private int toPixelX(double position) {
    return UIScale.scale(MARGIN_PX)
        + (int) Math.round(position * (getWidth() - 2 * UIScale.scale(MARGIN_PX)));
  }

  private double toPosition(int x) {
    return (double) (x - toPixelX(0)) / Math.max(1, toPixelX(1) - toPixelX(0));
  }
}
