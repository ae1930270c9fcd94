package lifeboard.desktop.toolbar;

import static java.util.Objects.requireNonNullElse;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.LocalPlayerColour;
import lifeboard.desktop.tool.ToolHint;
import lifeboard.desktop.tool.ToolManager;
import org.jspecify.annotations.Nullable;

/**
 * The bar above the board with the Draft and Freeze toggles, the {@link ToolHint} and the buttons
 * for its state. Its height is fixed, so that the board never moves under the pointer.
 */
public final class ToolHintBar extends JPanel {
  private static final int HEIGHT_PIXELS = 38;
  private static final int MIN_OVERLAY_WIDTH_PIXELS = 340;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final ToolManager tools;
  private final JLabel hintLabel = PlainTextComponents.createLabel("");
  private final Box toggles = Box.createHorizontalBox();
  private final JToolBar buttons = new JToolBar();
  private final Map<ToolHint.State, List<JComponent>> buttonsByState =
      new EnumMap<>(ToolHint.State.class);
  private ToolHint.@Nullable State displayedState;
  private UnaryOperator<ToolHint> hintFilter = UnaryOperator.identity();

  public ToolHintBar(BoardViewModel viewModel, BoardCanvas canvas, ToolManager tools) {
    super(new BorderLayout(UIScale.scale(10), 0));
    this.viewModel = viewModel;
    this.canvas = canvas;
    this.tools = tools;
    setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT_PIXELS)));
    setBorder(new FlatEmptyBorder(4, 6, 4, 6));
    hintLabel.setName("tool hint");
    buttons.setOpaque(false);
    buttons.setBorder(null);
    add(toggles, BorderLayout.WEST);
    add(hintLabel);
    add(buttons, BorderLayout.EAST);
    canvas.addStateListener(this::updateHint);
  }

  /** Sets a function that may replace each hint of the tools. */
  public void setHintFilter(UnaryOperator<ToolHint> filter) {
    hintFilter = filter;
    updateHint();
  }

  /** Adds a button that is always shown, left of the hint. */
  public void addToggle(AbstractButton button) {
    if (toggles.getComponentCount() > 0) {
      toggles.add(Box.createHorizontalStrut(UIScale.scale(4)));
    }
    toggles.add(button);
  }

  /** Adds buttons that are shown only in {@code state}. */
  public void addButtons(ToolHint.State state, JComponent... components) {
    buttonsByState.computeIfAbsent(state, _ -> new ArrayList<>()).addAll(List.of(components));
  }

  /**
   * Adds a component that covers the hint while it is visible. In a narrow window it also takes the
   * space of the buttons.
   */
  public void addHintOverlay(JComponent overlay) {
    hintLabel.setLayout(new BorderLayout());
    hintLabel.add(overlay);
  }

  @Override
  public void doLayout() {
    buttons.setVisible(true);
    super.doLayout();
    if (hintLabel.getWidth() < UIScale.scale(MIN_OVERLAY_WIDTH_PIXELS)
        && Stream.of(hintLabel.getComponents()).anyMatch(Component::isVisible)) {
      buttons.setVisible(false);
      super.doLayout();
    }
  }

  /** Creates a highlighted button for the most likely action. */
  public static JComponent createPrimaryButton(UiAction action) {
    AbstractButton button = action.createButton();
    button.setBackground(Palette.LIVE_CELL);
    button.setForeground(Palette.DEAD_CELL);
    // A direct child of a toolbar is painted without a background.
    Box wrapper = Box.createHorizontalBox();
    wrapper.add(Box.createHorizontalStrut(UIScale.scale(6)));
    wrapper.add(button);
    return wrapper;
  }

  /** Computes the colour on each paint, because the theme and the player's colour can change. */
  @Override
  protected void paintComponent(Graphics g) {
    g.setColor(
        switch (requireNonNullElse(displayedState, ToolHint.State.IDLE)) {
          case IDLE, RUNNING -> Palette.DEAD_CELL;
          case SELECTION -> Palette.blendColours(Palette.DEAD_CELL, Palette.SELECTION, 0.1);
          case DRAFT_EMPTY, DRAFT, STAMP, MATCH_STAMP, PICKING ->
              Palette.blendColours(Palette.DEAD_CELL, LocalPlayerColour.of(viewModel), 0.15);
          case DRAFT_SUGGESTED ->
              Palette.blendColours(Palette.DEAD_CELL, LocalPlayerColour.of(viewModel), 0.35);
        });
    g.fillRect(0, 0, getWidth(), getHeight());
  }

  private void updateHint() {
    boolean zoomedOut = canvas.getCamera().computeViewport().zoom() > 0;
    ToolHint hint =
        hintFilter.apply(ToolHint.of(tools, viewModel.getStatus().running(), zoomedOut));
    hintLabel.setText(hint.text());
    if (hint.state() != displayedState) {
      displayedState = hint.state();

      hintLabel.setForeground(
          displayedState == ToolHint.State.IDLE ? Palette.SECONDARY_TEXT : null);
      buttons.removeAll();
      buttonsByState.getOrDefault(displayedState, List.of()).forEach(buttons::add);
      // The theme may have changed while the buttons had no parent.
      SwingUtilities.updateComponentTreeUI(buttons);
      buttons.setBorder(null);
      revalidate();
      repaint();
    }
  }
}
