package lifeboard.desktop.toolbar;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.JToolBar;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.tool.ToolHint;
import lifeboard.desktop.tool.ToolManager;

/** The vertical toolbar of tool buttons beside the board. Also adds the tools' menu items. */
public final class ToolPalette extends JToolBar {
  private final ActionFactory actionFactory;
  private final MainMenuBar menuBar;
  private final ToolManager tools;

  /**
   * @param openLibrary run when the stamp tool is selected with no pattern loaded
   */
  public ToolPalette(
      ActionFactory actionFactory, MainMenuBar menuBar, ToolManager tools, Runnable openLibrary) {
    super(VERTICAL);
    this.actionFactory = actionFactory;
    this.menuBar = menuBar;
    this.tools = tools;
    setBorder(new FlatEmptyBorder(4, 4, 4, 4));
    addTool(ToolManager.ToolType.DRAW, "Draw", Icons.DRAW, "D", "F2");
    addTool(ToolManager.ToolType.ERASE, "Erase", Icons.ERASE, "E");
    addTool(ToolManager.ToolType.LINE, "Line", Icons.LINE, "L");
    addTool(ToolManager.ToolType.RECTANGLE, "Rectangle", Icons.RECTANGLE, "R");
    addTool(ToolManager.ToolType.SELECT, "Select", Icons.SELECT, "S", "F4");
    addTool(ToolManager.ToolType.PAN, "Pan", Icons.PAN, "H", "F5");
    Runnable selectStamp = () -> tools.selectTool(ToolManager.ToolType.STAMP);
    Runnable stamp =
        () -> (tools.getStamp().getFloatingCells().isEmpty() ? openLibrary : selectStamp).run();
    addMenuItemAndButton(
        createToolAction(ToolManager.ToolType.STAMP, "Stamp", stamp)
            .withIcon(Icons.STAMP)
            .withShortcut("P"));
  }

  private void addTool(ToolManager.ToolType type, String name, Icons icon, String... keys) {
    addMenuItemAndButton(
        createToolAction(type, name, () -> tools.selectTool(type))
            .withIcon(icon)
            .withShortcut(keys));
  }

  private UiAction createToolAction(ToolManager.ToolType type, String name, Runnable handler) {
    UiAction action =
        actionFactory.createToggle(
            () -> tools.getToolType() == type,
            name,
            name + ": " + ToolHint.describeTool(type),
            handler);
    actionFactory.restrictActions(() -> tools.findDenialReason(type), action);
    return action;
  }

  private void addMenuItemAndButton(UiAction action) {
    menuBar.addActions(MenuSection.TOOLS, action);
    AbstractButton button = action.createIconButton();
    button.setMargin(new Insets(7, 7, 7, 7));
    add(button);
  }
}
