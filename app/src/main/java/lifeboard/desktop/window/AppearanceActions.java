package lifeboard.desktop.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.JToolBar;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.canvas.ColourMode;
import lifeboard.desktop.canvas.WheelModeDetector;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.overview.Minimap;
import lifeboard.desktop.overview.PopulationChart;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.Setting;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.local.SettingsStore;

/**
 * The actions that show panels and change the window's appearance. Each choice is saved in the
 * settings.
 */
final class AppearanceActions {
  static final Setting<Boolean> SIDE_PANEL = Setting.ofBoolean("side", true);
  static final Setting<Boolean> MINIMAP = Setting.ofBoolean("minimap", true);
  static final Setting<Boolean> TIMELINE = Setting.ofBoolean("timeline", true);
  static final Setting<Boolean> PLOT = Setting.ofBoolean("plot", false);
  static final Setting<Boolean> GRID = Setting.ofBoolean("grid", true);
  static final Setting<ColourMode> COLOUR_MODE =
      new Setting<>(
          "colouring",
          List.of(ColourMode.values()),
          mode ->
              switch (mode) {
                case PLAIN -> "PLAIN";
                case AGE -> "AGE";
                case TRAILS -> "TRAILS";
                case RANDOM -> "RANDOM";
              });
  static final Setting<WheelModeDetector.Mode> WHEEL_MODE =
      new Setting<>(
          "wheel",
          List.of(WheelModeDetector.Mode.values()),
          mode ->
              switch (mode) {
                case AUTOMATIC -> "AUTOMATIC";
                case ZOOMS -> "ZOOMS";
                case SCROLLS -> "SCROLLS";
              });

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final BoardCanvas canvas;
  private final ActionFactory actionFactory;
  private final MainMenuBar menuBar;
  private final PanelLayout panels;
  private final SettingsStore settings;
  private boolean timelineEnabled;

  private AppearanceActions(WindowContext context) {
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    notifier = context.notifier();
    canvas = context.canvas();
    actionFactory = context.actionFactory();
    menuBar = context.menuBar();
    panels = context.panels();
    settings = context.settings();
  }

  static void install(WindowContext context, JToolBar bar) {
    AppearanceActions actions = new AppearanceActions(context);
    actions.addPanelToggles(bar);
    actions.addAppearanceOptions();
  }

  private void addPanelToggles(JToolBar bar) {
    panels.setSidePanelVisible(SIDE_PANEL.read(settings));
    Runnable toggleSidePanel =
        () -> {
          panels.setSidePanelVisible(!panels.isSidePanelVisible());
          SIDE_PANEL.write(settings, panels.isSidePanelVisible());
          canvas.requestFocusInWindow();
        };
    UiAction side =
        actionFactory
            .createToggle(panels::isSidePanelVisible, "Side panel", "", toggleSidePanel)
            .withShortcut("F9")
            .withIcon(Icons.SIDE_PANEL);
    PopulationChart plotPanel = new PopulationChart(viewModel);
    panels.addBottomPanel(plotPanel);
    UiAction plot =
        createSettingToggle(PLOT, "Population chart", plotPanel::setVisible)
            .withShortcut("shift P")
            .withIcon(Icons.PLOT);
    UiAction minimap =
        createSettingToggle(
                MINIMAP, "Minimap", new Minimap(viewModel, commandSender, canvas)::setSwitchedOn)
            .withShortcut("M");
    UiAction timeline =
        createSettingToggle(TIMELINE, "Timeline", visible -> timelineEnabled = visible)
            .withShortcut("shift T");
    // Always visible in history, because it has the button that returns to the live board.
    canvas.addStateListener(() ->
        panels.setTimelineVisible(
            (timelineEnabled && viewModel.getReplica().match() == null) || !viewModel.isLive()));
    actionFactory.restrictActions(
        () ->
            Optional.ofNullable(viewModel.getReplica().match())
                .map(_ -> "In a game, the timeline is shown only in a replay."),
        timeline);
    actionFactory.restrictToTwoDimensions(
        "On a 3-D board, the volume takes the place of the minimap.", minimap);
    menuBar.addActions(MenuSection.PANELS, side, timeline, minimap, plot);
    bar.add(plot.createIconButton());
    bar.add(side.createIconButton());
  }

  private void addAppearanceOptions() {
    Runnable toggleTheme = () -> ThemeManager.setDarkTheme(!Palette.isDark(), settings);
    menuBar.addActions(
        MenuSection.APPEARANCE,
        createSettingToggle(GRID, "Grid", canvas::setGridVisible).withShortcut("shift L"),
        actionFactory.createToggle(Palette::isDark, "Dark theme", "", toggleTheme));
    canvas.setColourMode(COLOUR_MODE.read(settings));
    JMenu colourMenu = addSettingSubmenu(COLOUR_MODE, "Cell colours", canvas::setColourMode);
    // The cells of a multi-state rule have the colours of their states.
    viewModel.observeValue(() -> viewModel.getRule().getStateCount() == 2, colourMenu::setEnabled);
    canvas.getWheelModeDetector().setMode(WHEEL_MODE.read(settings));
    addSettingSubmenu(WHEEL_MODE, "Mouse wheel", canvas.getWheelModeDetector()::setMode);
    addSettingSubmenu(
        ThemeManager.SCALE_SETTING,
        "Interface scale",
        _ -> notifier.showInfo("Restart Lifeboard to apply the new scale."));
  }

  private UiAction createSettingToggle(
      Setting<Boolean> setting, String name, Consumer<Boolean> apply) {
    AtomicBoolean enabled = new AtomicBoolean(setting.read(settings));
    apply.accept(enabled.get());
    return actionFactory.createToggle(
        enabled::get,
        name,
        "",
        () -> {
          enabled.set(!enabled.get());
          setting.write(settings, enabled.get());
          apply.accept(enabled.get());
        });
  }

  private <T> JMenu addSettingSubmenu(Setting<T> setting, String name, Consumer<T> onSelected) {
    AtomicReference<T> selected = new AtomicReference<>(setting.read(settings));
    List<UiAction> actions = new ArrayList<>();
    for (T value : setting.values()) {
      Runnable select =
          () -> {
            selected.set(value);
            setting.write(settings, value);
            onSelected.accept(value);
          };
      actions.add(
          actionFactory.createToggle(
              () -> value.equals(selected.get()), value.toString(), "", select));
    }
    return menuBar.addSubmenu(MenuSection.APPEARANCE, name, actions);
  }
}
