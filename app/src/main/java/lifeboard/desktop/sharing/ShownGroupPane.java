package lifeboard.desktop.sharing;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.BorderLayout;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.BoardPicture;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Role;
import lifeboard.protocol.ShownGroup;
import lifeboard.text.NumberFormats;

/** Takes the place of a window's menus and content while a host shows a group to everybody. */
final class ShownGroupPane extends JPanel {
  private final JFrame window;
  private final JComponent canvas;
  private final JLabel titleLabel = PlainTextComponents.createLabel("");
  private final JLabel countsLabel = PlainTextComponents.createLabel("");
  private final BoardPictureView pictureView = new BoardPictureView();

  private ShownGroupPane(WindowContext context) {
    super(new BorderLayout());
    window = context.window();
    canvas = context.canvas();
    BoardViewModel viewModel = context.viewModel();
    AbstractButton stopButton =
        new UiAction(
                "Stop showing",
                "",
                () ->
                    Futures.whenDone(
                        viewModel.getClient().createGroupsApi().stopShowing(),
                        SwingUtilities::invokeLater,
                        _ -> {},
                        error -> Dialogs.showError(window, error.message())))
            .createButton();
    viewModel.observeValue(
        () -> viewModel.getPermissions().role() == Role.HOST, stopButton::setVisible);
    titleLabel.setName("shown group");
    titleLabel.setForeground(Palette.DEAD_CELL);
    titleLabel.putClientProperty(FlatClientProperties.STYLE, "font: bold +4");
    JPanel banner = new JPanel(new BorderLayout());
    banner.setBackground(Palette.SELECTION);
    banner.setBorder(new FlatEmptyBorder(8, 12, 8, 12));
    banner.add(titleLabel);
    banner.add(stopButton, BorderLayout.EAST);
    countsLabel.setName("shown counts");
    countsLabel.setBorder(new FlatEmptyBorder(6, 12, 6, 12));
    add(banner, BorderLayout.NORTH);
    add(pictureView);
    add(countsLabel, BorderLayout.SOUTH);
  }

  /** Call after the window has its menu bar. */
  static void install(WindowContext context) {
    ShownGroupPane pane = new ShownGroupPane(context);
    context.window().setGlassPane(pane);
    pane.setOpaque(true);
    context
        .viewModel()
        .observeValue(() -> context.viewModel().getReplica().shownGroup(), pane::showGroup);
  }

  private void showGroup(ShownGroup shown) {
    boolean isShown = shown.board() != null;
    BoardPicture picture = shown.picture();
    titleLabel.setText(isShown ? "A host is showing " + shown.board() + " (read-only)" : "");
    countsLabel.setText(
        picture == null
            ? " "
            : "Generation "
                + NumberFormats.formatGrouped(picture.generation())
                + "    Population "
                + NumberFormats.formatGrouped(picture.population()));
    pictureView.setPicture(picture);
    if (isShown != isVisible()) {
      setVisible(isShown);
      // Hidden components get no input, so nobody edits a board that they cannot see.
      window.getContentPane().setVisible(!isShown);
      window.getJMenuBar().setVisible(!isShown);
      (isShown ? this : canvas).requestFocusInWindow();
    }
  }
}
