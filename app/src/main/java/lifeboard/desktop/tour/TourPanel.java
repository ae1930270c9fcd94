package lifeboard.desktop.tour;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.CellIcon;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.swing.Setting;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Permission;
import org.jspecify.annotations.Nullable;

/**
 * Shows the tour, or its offer, below the board. It covers no cell, and its height is fixed so that
 * the board does not move between steps.
 */
public final class TourPanel extends JPanel {
  private static final Setting<Boolean> WAS_OFFERED = Setting.ofBoolean("tourOffered", false);
  private static final int HEIGHT_PX = 100;
  private static final int PICTURE_SIZE_PX = 70;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private final SettingsStore settings;
  private final JLabel picture = new JLabel();
  private final JLabel title = PlainTextComponents.createLabel("");
  private final JTextArea body = PlainTextComponents.createParagraph("", 20);
  private final AbstractButton advanceButton =
      new UiAction("Start tour", "", this::advanceTour).createButton();
  private final AbstractButton closeButton =
      new UiAction("No thanks", "", this::closeTour).createButton();

  /** Null unless the tour is in progress. */
  private @Nullable TourModel model;

  private boolean isOfferPending;

  private TourPanel(WindowContext context) {
    super(new BorderLayout(UIScale.scale(10), 0));
    viewModel = context.viewModel();
    canvas = context.canvas();
    settings = context.settings();
    setName("tour");
    title.setName("tour title");
    title.setFont(title.getFont().deriveFont(Font.BOLD));
    JPanel text = new JPanel(new BorderLayout(0, UIScale.scale(2)));

    text.add(body);
    Box header = Box.createHorizontalBox();
    header.add(title);
    header.add(Box.createHorizontalGlue());
    header.add(advanceButton);
    header.add(Box.createHorizontalStrut(UIScale.scale(6)));
    header.add(closeButton);
    add(picture, BorderLayout.WEST);
    add(text);
    text.add(header, BorderLayout.NORTH);
    setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createMatteBorder(UIScale.scale(2), 0, 0, 0, Palette.LIVE_CELL),
            new FlatEmptyBorder(6, 10, 4, 10)));
    setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT_PX)));
    setVisible(false);
  }

  /** Adds the hidden panel to the window, and its action to the Help menu. */
  public static TourPanel install(WindowContext context) {
    TourPanel panel = new TourPanel(context);
    context.panels().addBottomPanel(panel);
    context
        .menuBar()
        .addActions(
            MenuSection.HELP,
            context.actionFactory().createOnlineAction("Guided tour", "", panel::startTour));
    context
        .commandSender()
        .addAckListener(command -> panel.updateModel(tour -> tour.onCommandAccepted(command)));
    context.viewModel().addListener(panel::onBoardRefreshed);
    return panel;
  }

  /** Offers the tour on a joined board without a match, unless this user has had the offer. */
  public void offerOnce() {
    isOfferPending = !WAS_OFFERED.read(settings);
    onBoardRefreshed();
  }

  private void onBoardRefreshed() {
    if (!viewModel.isConnected()) {
      return;
    }
    if (model != null && !model.getBoard().equals(readBoardState())) {
      updateModel(tour -> tour.setBoard(readBoardState()));
    } else if (isOfferPending
        && viewModel.getReplica().status() != null
        && viewModel.getPermissions().match() == null) {
      isOfferPending = false;
      WAS_OFFERED.write(settings, true);
      showText(TourText.OFFER);
      setVisible(true);
    }
  }

  private TourModel.BoardState readBoardState() {
    return new TourModel.BoardState(
        viewModel.getStatus().rule().equals(Rule.CONWAY),
        viewModel.getStatus().running(),
        viewModel.getReplica().players().count() > 1,
        viewModel.findDenialReason(Permission.EDIT_CELLS).orElse(""),
        viewModel.findDenialReason(Permission.CONTROL_CLOCK).orElse(""));
  }

  private void startTour() {
    isOfferPending = false;
    model = new TourModel(readBoardState());
    showStep(model);
    setVisible(true);
  }

  private void advanceTour() {
    if (model == null) {
      startTour();
    } else {
      updateModel(TourModel::advanceStep);
    }
  }

  private void closeTour() {
    model = null;
    setVisible(false);
    canvas.requestFocusInWindow();
  }

  private void updateModel(Consumer<TourModel> update) {
    TourModel tour = model;
    if (tour != null) {
      update.accept(tour);
      showStep(tour);
    }
  }

  private void showStep(TourModel tour) {
    TourModel.Step step = tour.getStep();
    showText(TourText.describeStep(step, tour.getBoard()));
    picture.setIcon(tour.findShape().map(this::createShapeIcon).orElse(null));
    advanceButton.setText(step == TourModel.Step.RULES ? "Got it" : "Skip step");
    advanceButton.setVisible(step != TourModel.Step.END);
    closeButton.setText(step == TourModel.Step.END ? "Done" : "End tour");
  }

  private void showText(TourText text) {
    title.setText(text.title());
    body.setText(text.body());
    // The text is not focusable, so a screen reader gets it from the buttons.
    for (AbstractButton button : List.of(advanceButton, closeButton)) {
      button.getAccessibleContext().setAccessibleDescription(text.title() + ". " + text.body());
    }
  }

  private CellIcon createShapeIcon(TourShape shape) {
    Rect area = Areas.addMargin(shape.getCells().getBounds(), 1);
    return new CellIcon(
        shape.getCells(),
        Rule.CONWAY,
        area,
        UIScale.scale(PICTURE_SIZE_PX),
        DevicePixels.getDeviceScale(this));
  }
}
