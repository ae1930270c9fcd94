package lifeboard.desktop.window;

import javax.swing.JToolBar;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.tool.Selection;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;

/**
 * The actions that clear, randomise or invert the whole board, and the random fill of a selection.
 */
final class WholeBoardActions {
  private WholeBoardActions() {}

  static void install(WindowContext context, Selection selection, JToolBar bar) {
    BoardViewModel viewModel = context.viewModel();
    CommandSender commandSender = context.commandSender();
    ActionFactory actionFactory = context.actionFactory();
    MainMenuBar menuBar = context.menuBar();
    SharedEditConfirmation confirmation = context.confirmation();
    UiAction clear =
        actionFactory
            .createOnlineAction(
                "Clear",
                "Clear all cells and return to generation 0",
                () -> clearBoard(commandSender, confirmation))
            .withIcon(Icons.CLEAR);
    RandomFillDialog fill =
        new RandomFillDialog(viewModel, commandSender, confirmation, context.canvas());
    UiAction random =
        actionFactory
            .createOnlineAction(
                "Random…", "Fill the board with random cells", fill::promptAndFillBoard)
            .withIcon(Icons.RANDOM);
    UiAction invert =
        actionFactory.createConditionalAction(
            () -> viewModel.getGeometry().isBounded(),
            "Invert board",
            "",
            () -> invertBoard(viewModel, commandSender, confirmation));
    UiAction fillSelection =
        actionFactory
            .createConditionalAction(
                selection::isPresent,
                "Random fill…",
                "",
                () -> fill.promptAndFillSelection(selection))
            .withShortcut("menu 5");
    actionFactory.restrictActions(Permission.EDIT_WHOLE_BOARD, clear, random);
    actionFactory.restrictActions(
        () ->
            viewModel.findDenialReason(Permission.EDIT_CELLS, viewModel.getGeometry().getExtent()),
        invert);
    actionFactory.restrictActions(
        () -> selection.findDenialReason(Command.Alter.Op.CLEAR), fillSelection);
    actionFactory.restrictToTwoDimensions(
        "On a 3-D board, select cells of a slice to invert them.", invert);
    menuBar.addActions(MenuSection.CELLS, random, invert, clear);
    menuBar.addActions(MenuSection.FILL, fillSelection);
    bar.add(clear.createButton());
    bar.add(random.createButton());
    bar.addSeparator();
  }

  private static void clearBoard(CommandSender commandSender, SharedEditConfirmation confirmation) {
    if (confirmation.confirmEdit(
        "This clears all cells and returns the board to generation 0.", "Clear board")) {
      commandSender.send(new Command.Clear());
    }
  }

  private static void invertBoard(
      BoardViewModel viewModel, CommandSender commandSender, SharedEditConfirmation confirmation) {
    if (confirmation.confirmEdit("This inverts every cell on the board.", "Invert board")) {
      commandSender.sendEdit(
          Command.Alter.of(viewModel.getGeometry().getExtent(), Command.Alter.Op.INVERT), () -> {});
    }
  }
}
