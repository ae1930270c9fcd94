package lifeboard.desktop.volume;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.volume.render.VolumeScene;
import lifeboard.desktop.volume.render.VolumeView;
import lifeboard.engine.volume.Axis;
import org.jspecify.annotations.Nullable;

/** The volume view, with its buttons above it and a hint or the stamp's buttons below. */
final class VolumePanel extends JPanel {
  private final VolumeView view;
  private final JLabel hintLabel = createNote(" ");
  private final JToolBar stampButtons = createToolBar();
  private @Nullable VolumeScene scene;

  VolumePanel(VolumeView view, List<UiAction> viewActions, Map<Axis, UiAction> turnActions) {
    super(new BorderLayout());
    this.view = view;
    JToolBar header = createToolBar();
    header.add(createTitle("Volume"));
    header.add(Box.createHorizontalGlue());
    viewActions.forEach(action -> header.add(action.createButton()));
    stampButtons.add(createTitle("Rotate stamp about"));
    addAxisButtons(stampButtons, turnActions);
    hintLabel.setName("volume hint");
    hintLabel.setBorder(new FlatEmptyBorder(4, 8, 4, 8));
    JPanel footer = new JPanel(new BorderLayout());
    footer.add(stampButtons, BorderLayout.NORTH);
    footer.add(hintLabel);
    add(header, BorderLayout.NORTH);
    add(view);
    add(footer, BorderLayout.SOUTH);
  }

  /** Repaints the view only if {@code newScene} differs from the displayed one. */
  void showScene(@Nullable VolumeScene newScene, String hint, boolean hasStamp) {
    stampButtons.setVisible(hasStamp);
    if (!Objects.equals(newScene, scene)) {
      scene = newScene;
      view.setScene(newScene);
    }
    hintLabel.setText(hint);
    hintLabel.setToolTipText(hint);
  }

  static JToolBar createToolBar() {
    JToolBar bar = new JToolBar();
    bar.setBorder(new FlatEmptyBorder(2, 8, 2, 8));
    return bar;
  }

  static void addAxisButtons(JToolBar bar, Map<Axis, UiAction> actions) {
    actions.forEach((axis, action) -> {
      AbstractButton button = action.createButton();
      button.setText(axis.getLabel());
      bar.add(button);
    });
  }

  static JLabel createTitle(String text) {
    JLabel title = PlainTextComponents.createLabel(text);
    title.putClientProperty(FlatClientProperties.STYLE_CLASS, "semibold");
    title.setBorder(new FlatEmptyBorder(0, 0, 0, 6));
    return title;
  }

  static JLabel createNote(String text) {
    JLabel note = PlainTextComponents.createLabel(text);
    note.putClientProperty(FlatClientProperties.STYLE_CLASS, "medium");
    note.setForeground(Palette.SECONDARY_TEXT);
    return note;
  }
}
