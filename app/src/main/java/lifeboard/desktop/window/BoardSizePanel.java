package lifeboard.desktop.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.action.ResizeBoardFlow;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.engine.EdgeDescriptions;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permission;
import lifeboard.text.TextFormats;

/** The side panel's controls for the board's size and edges. */
final class BoardSizePanel {
  private static final List<Integer> VOLUME_PRESET_SIDES = List.of(32, 64, 128, 256);
  private static final List<Integer> PRESET_SIDES = List.of(10, 100, 500, 1_000, 10_000, 1_000_000);

  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final BoardCanvas canvas;
  private final ActionFactory actionFactory;
  private final MainMenuBar menuBar;
  private final PanelLayout panels;
  private final ResizeBoardFlow resizeFlow;
  private final ColoursCheckBox coloursCheckBox;
  private final JTextField widthField = new JTextField(5);
  private final JTextField heightField = new JTextField(5);
  private final JTextField depthField = new JTextField(3);
  private final JComponent depthCell = ColumnPanel.createLabelledField("Depth", depthField);
  private final JPanel sizeRow = new JPanel(new GridLayout(1, 0, UIScale.scale(6), 0));
  private final JComboBox<String> edgesBox = new JComboBox<>();
  private final JTextField shiftXField = new JTextField(5);
  private final JTextField shiftYField = new JTextField(5);
  private final JComponent shiftXCell = ColumnPanel.createLabelledField("Shift x", shiftXField);
  private final JComponent shiftYCell = ColumnPanel.createLabelledField("Shift y", shiftYField);
  private final ColumnPanel shiftRow = new ColumnPanel(0).addRow(shiftXCell, shiftYCell);
  private final JButton resizeButton = new JButton("Resize");
  private final JButton presetsButton = new JButton("Presets…");
  private final JButton resetButton = new JButton();
  private List<Edges> edgesChoices = List.of();
  private boolean isUpdatingFromModel;

  BoardSizePanel(WindowContext context) {
    viewModel = context.viewModel();
    notifier = context.notifier();
    canvas = context.canvas();
    actionFactory = context.actionFactory();
    menuBar = context.menuBar();
    panels = context.panels();
    resizeFlow = context.resizeFlow();
    coloursCheckBox = new ColoursCheckBox(context);
    widthField.setName("width");
    heightField.setName("height");
    depthField.setName("depth");
    depthField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "2-D");
    sizeRow.add(ColumnPanel.createLabelledField("Width", widthField));
    sizeRow.add(ColumnPanel.createLabelledField("Height", heightField));
    shiftXField.setName("shiftX");
    shiftYField.setName("shiftY");
    List.of(widthField, heightField)
        .forEach(
            field -> field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "unbounded"));
    List.of(shiftXField, shiftYField)
        .forEach(field -> field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "0"));
    List.of(widthField, heightField, depthField, shiftXField, shiftYField)
        .forEach(field -> field.addActionListener(_ -> applyForm(readForm())));
    shiftXField.setToolTipText(
        "How far cells move sideways when they cross the top or bottom edge");
    shiftYField.setToolTipText(
        "How far cells move up or down when they cross the left or right edge");
    configureEdgesBox();
    resizeButton.addActionListener(_ -> applyForm(readForm()));
    presetsButton.addActionListener(
        _ -> createPresetMenu().show(presetsButton, 0, presetsButton.getHeight()));
    resetButton.addActionListener(_ -> applyGeometry(Limits.DEFAULT_GEOMETRY));
    List.of(resizeButton, presetsButton, resetButton)
        .forEach(button -> button.setRequestFocusEnabled(false));
    viewModel.observeValue(viewModel.getSlices()::getBoardGeometry, this::showGeometry);
    actionFactory.restrictControls(
        Permission.EDIT_WHOLE_BOARD,
        widthField,
        heightField,
        depthField,
        edgesBox,
        shiftXField,
        shiftYField,
        resizeButton,
        presetsButton,
        resetButton);
  }

  void addTo(ColumnPanel column) {
    UiAction focus =
        new UiAction(
                "Size and edges…",
                "",
                () -> {
                  panels.showTabContaining(widthField);
                  widthField.requestFocusInWindow();
                  widthField.selectAll();
                })
            .withShortcut("menu B");
    actionFactory.restrictActions(Permission.EDIT_WHOLE_BOARD, focus);
    menuBar.addActions(MenuSection.SETTINGS, focus);
    column
        .addHeading("Board")
        .addRow(sizeRow)
        .addRow(edgesBox)
        .addRow(shiftRow)
        .addRow(resizeButton, presetsButton)
        .addRow(resetButton);
    coloursCheckBox.addTo(column);
  }

  private void configureEdgesBox() {
    edgesBox.setName("edges");
    edgesBox.getAccessibleContext().setAccessibleName("Edges");

    // Otherwise every item that the arrow keys pass in the list would be applied.
    edgesBox.putClientProperty("JComboBox.isTableCellEditor", true);
    edgesBox.addActionListener(_ -> {
      if (!isUpdatingFromModel && readForm().edges() != viewModel.getGeometry().edges()) {
        GeometryForm form = readForm();
        // Deferred until the popup has closed, since a confirmation may open.
        SwingUtilities.invokeLater(() -> applyForm(form.withoutShifts()));
      }
    });
  }

  private JPopupMenu createPresetMenu() {
    JPopupMenu menu = new JPopupMenu();
    for (int side : PRESET_SIDES) {
      Geometry square = readForm().createPreset(side);
      menu.add(new UiAction(formatSize(square), "", () -> applyGeometry(square)));
    }
    menu.add(new UiAction("Unbounded", "", () -> applyGeometry(readForm().createPreset(0))));
    menu.addSeparator();
    for (int side : VOLUME_PRESET_SIDES) {
      Geometry cube = readForm().createVolumePreset(side);
      menu.add(
          new UiAction(
              "3-D, %d x %d x %d".formatted(side, side, side), "", () -> applyGeometry(cube)));
    }
    return menu;
  }

  private void applyForm(GeometryForm form) {
    try {
      applyGeometry(form.toGeometry());
    } catch (IllegalArgumentException e) {
      notifier.showError(String.valueOf(e.getMessage()));
      showGeometry(viewModel.getSlices().getBoardGeometry());
    }
  }

  private void applyGeometry(Geometry geometry) {
    resizeFlow.confirmAndResize(
        geometry,
        () -> {
          showGeometry(viewModel.getSlices().getBoardGeometry());
          canvas.requestFocusInWindow();
        },
        () -> showGeometry(viewModel.getSlices().getBoardGeometry()));
  }

  private void showGeometry(Geometry geometry) {
    GeometryForm form = GeometryForm.of(geometry);
    widthField.setText(form.width());
    heightField.setText(form.height());
    depthField.setText(form.depth());
    resetButton.setText(
        "Reset to " + (geometry.isVolume() ? "2-D, " : "") + formatSize(Limits.DEFAULT_GEOMETRY));
    sizeRow.remove(depthCell);
    if (geometry.isVolume()) {
      // The theme may have changed while the field had no parent.
      SwingUtilities.updateComponentTreeUI(depthCell);
      sizeRow.add(depthCell);
    }
    sizeRow.revalidate();
    shiftXField.setText(form.shiftX());
    shiftYField.setText(form.shiftY());
    shiftXCell.setVisible(form.allowsShiftX());
    shiftYCell.setVisible(form.allowsShiftY());
    shiftRow.setVisible(geometry.isBounded() && (form.allowsShiftX() || form.allowsShiftY()));
    edgesBox.setToolTipText(EdgeDescriptions.describeEdges(form.edges()));
    isUpdatingFromModel = true;
    edgesChoices = form.listEdgesChoices();
    edgesBox.setModel(
        new DefaultComboBoxModel<>(
            edgesChoices.stream().map(EdgeDescriptions::getTitle).toArray(String[]::new)));
    edgesBox.setSelectedItem(EdgeDescriptions.getTitle(form.edges()));
    isUpdatingFromModel = false;
  }

  private GeometryForm readForm() {
    return new GeometryForm(
        widthField.getText(),
        heightField.getText(),
        edgesChoices.get(edgesBox.getSelectedIndex()),
        shiftXField.getText(),
        shiftYField.getText(),
        depthField.getText());
  }

  private static String formatSize(Geometry geometry) {
    return TextFormats.formatSize(geometry.getExtent());
  }
}
