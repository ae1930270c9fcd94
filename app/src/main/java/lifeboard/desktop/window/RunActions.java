package lifeboard.desktop.window;

import java.util.function.BooleanSupplier;
import javax.swing.AbstractButton;
import javax.swing.JToolBar;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.timeline.HistoryNavigator;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;

/** The actions that run, stop and single-step the board. */
final class RunActions {
  private RunActions() {}

  static void install(WindowContext context, JToolBar toolBar) {
    BoardViewModel viewModel = context.viewModel();
    CommandSender commandSender = context.commandSender();
    ActionFactory actionFactory = context.actionFactory();
    BooleanSupplier isAdvancing =
        () -> viewModel.getStatus().running() || viewModel.getStatus().target() != null;
    UiAction next =
        actionFactory
            .createOnlineAction(
                "Next", "Step one generation", () -> stepOnce(viewModel, commandSender))
            .withShortcut("SPACE")
            .withIcon(Icons.NEXT);
    UiAction go =
        actionFactory
            .createConditionalAction(
                () -> !isAdvancing.getAsBoolean(),
                "Go",
                "Run the board",
                () -> commandSender.send(new Command.Go()))
            .withShortcut("ENTER")
            .withIcon(Icons.GO);
    UiAction stop =
        actionFactory
            .createConditionalAction(
                isAdvancing,
                "Stop",
                "Pause the board",
                () -> commandSender.send(new Command.Stop()))
            .withShortcut("ENTER")
            .withIcon(Icons.STOP);
    UiAction runOrStop =
        actionFactory.createOnlineAction(
            "Go / Stop", "", () -> (isAdvancing.getAsBoolean() ? stop : go).run());
    actionFactory.restrictActions(Permission.CONTROL_CLOCK, next, go, stop, runOrStop);
    context.menuBar().addActions(MenuSection.RUN, runOrStop.withShortcut("ENTER"), next);
    toolBar.add(next.createButton());
    AbstractButton goButton = go.createButton();
    toolBar.add(goButton);
    toolBar.add(stop.createButton());
    toolBar.addSeparator();

    // Reserve the width of the longer label, so that Stop does not move under the mouse.
    goButton.setText("Continue");
    goButton.setPreferredSize(goButton.getPreferredSize());
    goButton.setMaximumSize(goButton.getPreferredSize());
    viewModel.observeValue(
        () -> !viewModel.getStatus().running() && viewModel.getReplica().generation() > 0,
        paused -> goButton.setText(paused ? "Continue" : "Go"));
  }

  /** A frozen or historical view steps itself, and not the live board. */
  private static void stepOnce(BoardViewModel viewModel, CommandSender commandSender) {
    if (viewModel.isLive()) {
      commandSender.send(new Command.Next(1L));
    } else {
      new HistoryNavigator(viewModel).stepBy(1);
    }
  }
}
