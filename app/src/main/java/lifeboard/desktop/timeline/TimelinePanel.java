package lifeboard.desktop.timeline;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.RevertModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.Permission;

/**
 * The timeline below the board. While the view is frozen or in history it changes colour, like the
 * board, but not size.
 */
final class TimelinePanel extends JPanel {
  private final BoardViewModel viewModel;
  private final TimelineModel model;
  private final JLabel historyLabel = PlainTextComponents.createLabel("History");
  private final JLabel captionLabel = PlainTextComponents.createLabel(" ");
  private final AbstractButton viewBeforeButton;
  private final AbstractButton presentButton;
  private final Box historyButtons = Box.createHorizontalBox();

  TimelinePanel(
      WindowContext context,
      TimelineModel model,
      HistoryActions actions,
      UiAction undo,
      UiAction redo) {
    super(new GridLayout(2, 1));
    viewModel = context.viewModel();
    BoardCanvas canvas = context.canvas();
    this.model = model;
    setBorder(new FlatEmptyBorder(2, 6, 0, 6));
    historyLabel.setName("history");
    historyLabel.putClientProperty(FlatClientProperties.STYLE, "font: bold");
    historyLabel.setBorder(new FlatEmptyBorder(0, 8, 0, 0));
    captionLabel.setName("moment");
    captionLabel.setBorder(new FlatEmptyBorder(0, 8, 0, 8));
    captionLabel.setMinimumSize(new Dimension());
    viewBeforeButton = styleAsToolbarButton(actions.goBeforeWholeBoardEdit.createButton());
    viewBeforeButton.setText("View before");
    viewBeforeButton.setForeground(Palette.LIVE_CELL);
    presentButton = styleAsCompactButton(actions.returnToPresent.createButton());
    presentButton.setBackground(Palette.LIVE_CELL);
    presentButton.setForeground(Palette.DEAD_CELL);
    for (AbstractButton button :
        List.of(
            createRevertButton(context),
            actions.restore.createButton(),
            actions.branch.createButton())) {
      historyButtons.add(styleAsCompactButton(button));
      historyButtons.add(Box.createHorizontalStrut(UIScale.scale(4)));
    }
    add(
        createRow(
            styleAsToolbarButton(undo.createIconButton()),
            styleAsToolbarButton(redo.createIconButton()),
            historyLabel,
            captionLabel,
            viewBeforeButton,
            Box.createHorizontalGlue(),
            historyButtons,
            presentButton));
    Box sliderRow =
        createRow(
            styleAsToolbarButton(actions.stepBack.createIconButton()),
            styleAsToolbarButton(actions.stepForward.createIconButton()),
            new TimelineSlider(viewModel, model, context.revertModel()),
            styleAsToolbarButton(BookmarkActions.install(context)));
    // Align the buttons with the slider's track, which is below its flags.
    Stream.of(sliderRow.getComponents())
        .forEach(component -> ((JComponent) component).setAlignmentY(BOTTOM_ALIGNMENT));
    add(sliderRow);
    viewModel.addListener(this::updateFromModel);
    // The caption can be too narrow for the error, so show it as a notification too.
    viewModel.observeValue(
        () -> Optional.of(viewModel.getPastViewError()).filter(error -> !error.isEmpty()),
        error -> error.ifPresent(context.notifier()::showError));
    viewModel.observeValue(() -> List.of(viewModel.isLive(), viewModel.isFrozen()), _ -> repaint());
    canvas.addLayer(overlay -> {
      // A tint would falsify the colours of a replay.
      if (!viewModel.isLive() && viewModel.getReplica().match() == null) {
        overlay.drawOutline(
            canvas.getCamera().getVisibleArea(), getTint(), viewModel.isFrozen() ? 0.08 : 0.16);
      }
    });
  }

  @Override
  protected void paintComponent(Graphics g) {
    g.setColor(
        viewModel.isLive()
            ? getBackground()
            : Palette.blendColours(Palette.DEAD_CELL, getTint(), 0.35));
    g.fillRect(0, 0, getWidth(), getHeight());
  }

  /** Stops a caption change from laying out the whole window again. */
  @Override
  public boolean isValidateRoot() {
    return true;
  }

  private void updateFromModel() {
    boolean isLive = viewModel.isLive();
    historyLabel.setText(viewModel.isFrozen() ? "Frozen" : "History");
    historyLabel.setVisible(!isLive);
    historyButtons.setVisible(viewModel.getHistoryMoment() != null);
    presentButton.setVisible(!isLive);
    viewBeforeButton.setVisible(
        isLive
            && model.findLastWholeBoardEdit().isPresent()
            && model.findLastWholeBoardEdit().equals(model.findLastEdit()));
    captionLabel.setForeground(isLive ? Palette.SECONDARY_TEXT : historyLabel.getForeground());
    captionLabel.setText(TimelineText.formatCaption(viewModel, model));
  }

  private Color getTint() {
    return viewModel.isFrozen() ? Palette.FROZEN : Palette.PREVIEW;
  }

  /** Creates the button that lists the reverts for the selected moment. */
  private AbstractButton createRevertButton(WindowContext context) {
    UiAction action =
        context
            .actionFactory()
            .createOnlineAction(
                "Revert…", "Revert one edit or one player's edits, and keep the rest", () -> {});
    context.actionFactory().restrictActions(Permission.EDIT_WHOLE_BOARD, action);
    RevertModel revertModel = context.revertModel();
    AbstractButton button = action.createButton();
    button.addActionListener(_ -> {
      long moment = new HistoryNavigator(viewModel).getSelectedMoment();
      model.fetchAuthorsAfter(
          moment,
          authors -> {
            if (button.isShowing()) {
              RevertMenu menu =
                  new RevertMenu(
                      revertModel,
                      RevertOption.listForMoment(moment, model.findLastEditUpTo(moment), authors));
              menu.show(button, 0, -menu.getPreferredSize().height);
            }
          });
    });
    return button;
  }

  private static Box createRow(Component... components) {
    Box row = Box.createHorizontalBox();
    Stream.of(components).forEach(row::add);
    return row;
  }

  private static AbstractButton styleAsToolbarButton(AbstractButton button) {
    button.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
    return button;
  }

  /** Narrows {@code button}, so that all of the history's buttons fit in the narrowest window. */
  private static AbstractButton styleAsCompactButton(AbstractButton button) {
    button.putClientProperty(FlatClientProperties.STYLE, "minimumWidth: 0; margin: 2,5,2,5");
    return button;
  }
}
