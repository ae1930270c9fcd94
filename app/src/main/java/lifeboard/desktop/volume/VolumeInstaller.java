package lifeboard.desktop.volume;

import java.awt.Frame;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.SliceModel;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.desktop.volume.render.VolumeCamera;
import lifeboard.desktop.volume.render.VolumeView;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Voxel;

/** Adds the volume view, the slice's controls and their actions to a board window. */
public final class VolumeInstaller {
  private final JFrame window;
  private final SliceModel slices;
  private final BoardCanvas canvas;
  private final ActionFactory actionFactory;
  private final MainMenuBar menuBar;
  private final ToolManager tools;
  private final VolumeSceneModel sceneModel;
  private final VolumePanel volumePanel;
  private final VolumeSplitPane splitPane;
  private boolean isVolumeSwitchedOn = true;

  private VolumeInstaller(WindowContext context, ToolManager tools, JComponent board) {
    window = context.window();
    slices = context.viewModel().getSlices();
    canvas = context.canvas();
    actionFactory = context.actionFactory();
    menuBar = context.menuBar();
    this.tools = tools;
    sceneModel =
        new VolumeSceneModel(context.viewModel(), tools, context.tasks(), this::updateVolume);
    SlicePanel slicePanel = new SlicePanel(context.viewModel(), board, addSliceActions());
    VolumeView view = new VolumeView(this::showVoxel);
    volumePanel = new VolumePanel(view, addViewActions(view), addTurnActions());
    splitPane = new VolumeSplitPane(volumePanel, slicePanel);
  }

  /** Returns the component that replaces {@code board}, which contains the canvas. */
  public static JComponent install(WindowContext context, ToolManager tools, JComponent board) {
    VolumeInstaller installer = new VolumeInstaller(context, tools, board);

    SliceTools.install(context.viewModel(), tools);
    for (NeighbourLayer layer : NeighbourLayer.values()) {
      context.canvas().addBottomLayer(overlay -> layer.paintOverlay(overlay, context.viewModel()));
    }
    context.canvas().addStateListener(installer::updateVolume);
    context.window().addWindowStateListener(_ -> installer.updateVolume());
    return installer.splitPane;
  }

  private void updateVolume() {
    boolean isVisible = isVolumeSwitchedOn && slices.isVolume();
    splitPane.setVolumeVisible(isVisible);
    sceneModel.setEnabled(isVisible && (window.getExtendedState() & Frame.ICONIFIED) == 0);
    volumePanel.showScene(
        sceneModel.createScene(canvas.getPointerCell()),
        sceneModel.describeScene(),
        tools.getActiveStampBody() != null);
  }

  private void showVoxel(Voxel voxel) {
    slices.selectVoxel(voxel);
    Axis axis = slices.getAxis();
    Rect cell =
        new Rect(
            voxel.getCoordinate(axis.getColumnAxis()),
            voxel.getCoordinate(axis.getRowAxis()),
            1,
            1);
    canvas.moveCamera(camera -> camera.scrollIntoView(cell));
    canvas.requestFocusInWindow();
  }

  /** Returns the actions that select an axis. */
  private Map<Axis, UiAction> addSliceActions() {
    Map<Axis, UiAction> axisActions =
        createAxisActions(axis ->
            actionFactory.createToggle(
                () -> slices.getAxis() == axis,
                "Along " + axis.getLabel(),
                "Move the slice along " + axis.getLabel(),
                () -> slices.selectAxis(axis)));
    Stream<UiAction> moveActions =
        Stream.of(
            new UiAction("Previous slice", "", () -> slices.moveSlice(-1)).withShortcut("PAGE_UP"),
            new UiAction("Next slice", "", () -> slices.moveSlice(1)).withShortcut("PAGE_DOWN"),
            new UiAction("Next axis", "", slices::selectNextAxis).withShortcut("A"));
    addSubmenu("Slice", Stream.concat(moveActions, axisActions.values().stream()).toList());
    return axisActions;
  }

  /** Returns the actions that have a button above the view. */
  private List<UiAction> addViewActions(VolumeView view) {
    UiAction show =
        actionFactory
            .createToggle(
                () -> isVolumeSwitchedOn,
                "Show volume",
                "",
                () -> {
                  isVolumeSwitchedOn = !isVolumeSwitchedOn;
                  canvas.requestFocusInWindow();
                })
            .withShortcut("shift V");
    UiAction cutAway =
        actionFactory
            .createToggle(
                sceneModel::isCutAway,
                "Cut away",
                "Hide the cells in front of the slice",
                sceneModel::toggleCutAway)
            .withShortcut("shift C");
    UiAction reset =
        new UiAction(
            "Reset view",
            "Restore the volume's direction and zoom",
            () -> view.setCamera(VolumeCamera.DEFAULT));
    addSubmenu("Volume", List.of(show, cutAway, reset));
    return List.of(cutAway, reset);
  }

  private Map<Axis, UiAction> addTurnActions() {
    Map<Axis, UiAction> actions =
        createAxisActions(axis ->
            new UiAction(
                    "About " + axis.getLabel(),
                    "Rotate the stamp about " + axis.getLabel(),
                    () -> SliceTools.turnStamp(tools, axis))
                .withShortcut("shift " + axis.getLabel().toUpperCase(Locale.ROOT)));
    actionFactory.restrictActions(
        () ->
            tools.getActiveStampBody() == null
                ? Optional.of("That needs a 3-D stamp.")
                : Optional.empty(),
        actions.values().toArray(UiAction[]::new));
    menuBar.addSubmenu(MenuSection.TRANSFORM, "Rotate in 3-D", List.copyOf(actions.values()));
    return actions;
  }

  private static Map<Axis, UiAction> createAxisActions(Function<Axis, UiAction> createAction) {
    Map<Axis, UiAction> actions = new EnumMap<>(Axis.class);
    Stream.of(Axis.values()).forEach(axis -> actions.put(axis, createAction.apply(axis)));
    return actions;
  }

  private void addSubmenu(String name, List<UiAction> actions) {
    actionFactory.restrictActions(
        () -> slices.isVolume() ? Optional.empty() : Optional.of("That needs a 3-D board."),
        actions.toArray(UiAction[]::new));
    menuBar.addSubmenu(MenuSection.FIT, name, actions);
  }
}
