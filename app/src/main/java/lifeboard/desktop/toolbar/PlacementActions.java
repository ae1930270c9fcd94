package lifeboard.desktop.toolbar;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JToolBar;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MainMenuBar;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.tool.LocalPlayerColour;
import lifeboard.desktop.tool.StampTool;
import lifeboard.desktop.tool.ToolHint;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.GridTransform;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;

/** The actions on a draft or a stamp. The rotations and flips also apply to a selection. */
public final class PlacementActions {
  private final BoardViewModel viewModel;
  private final ActionFactory actionFactory;
  private final MainMenuBar menuBar;
  private final ToolManager tools;
  private final ToolHintBar hintBar;

  private PlacementActions(
      BoardViewModel viewModel,
      ActionFactory actionFactory,
      MainMenuBar menuBar,
      ToolManager tools,
      ToolHintBar hintBar) {
    this.viewModel = viewModel;
    this.actionFactory = actionFactory;
    this.menuBar = menuBar;
    this.tools = tools;
    this.hintBar = hintBar;
  }

  public static void install(
      BoardViewModel viewModel,
      ActionFactory actionFactory,
      MainMenuBar menuBar,
      ToolManager tools,
      ToolHintBar hintBar) {
    PlacementActions actions =
        new PlacementActions(viewModel, actionFactory, menuBar, tools, hintBar);
    actions.addTransformAction(
        GridTransform.TURN_LEFT, "Rotate left", Icons.ROTATE_LEFT, "typed <");
    actions.addTransformAction(
        GridTransform.TURN_RIGHT, "Rotate right", Icons.ROTATE_RIGHT, "typed >");
    actions.addTransformAction(GridTransform.FLIP_X, "Flip horizontal", Icons.FLIP_HORIZONTAL, "X");
    actions.addTransformAction(GridTransform.FLIP_Y, "Flip vertical", Icons.FLIP_VERTICAL, "Y");
    actions.addDraftToggle();
    actions.addNextPhaseAction();
    actions.addPlaceActions();
    actions.addPasteModeActions();
    hintBar.addButtons(
        ToolHint.State.STAMP,
        new UiAction("Cancel", "", tools::cancelStamp).withShortcut("ESCAPE").createButton());
  }

  private void addTransformAction(GridTransform transform, String name, Icons icon, String key) {
    UiAction action =
        actionFactory
            .createConditionalAction(
                tools.getTransformer()::canTransform,
                name,
                "",
                () -> tools.getTransformer().applyTransform(transform))
            .withIcon(icon)
            .withShortcut(key);
    actionFactory.restrictActions(tools::findPlacementDenialReason, action);
    menuBar.addActions(MenuSection.TRANSFORM, action);
    AbstractButton button = action.createIconButton();
    Stream.of(
            ToolHint.State.DRAFT,
            ToolHint.State.STAMP,
            ToolHint.State.MATCH_STAMP,
            ToolHint.State.SELECTION)
        .forEach(state -> hintBar.addButtons(state, button));
  }

  private void addDraftToggle() {
    UiAction draft =
        actionFactory
            .createToggle(
                tools.getDraft()::isEnabled,
                "Draft",
                "Draw cells outside the simulation, then place them all at once",
                () -> tools.setDrafting(!tools.getDraft().isEnabled()))
            .withIcon(Icons.DRAFT)
            .withShortcut("shift D");
    actionFactory.restrictActions(tools::findPlacementDenialReason, draft);
    menuBar.addActions(MenuSection.DRAFT, draft);
    AbstractButton button = draft.createButton();
    viewModel.observeValue(
        () -> LocalPlayerColour.of(viewModel),
        colour ->
            button.putClientProperty(
                FlatClientProperties.STYLE,
                Map.of("selectedBackground", Palette.withOpacity(colour, 0.5))));
    hintBar.addToggle(button);
    UiAction continueInDraft =
        new UiAction("Continue in a draft", "", () -> tools.setDrafting(true))
            .withShortcut("shift D");
    hintBar.addButtons(
        ToolHint.State.DRAFT_SUGGESTED,
        new UiAction("Dismiss", "Keep drawing directly on the board", tools::dismissDraftSuggestion)
            .createButton(),
        ToolHintBar.createPrimaryButton(continueInDraft));
  }

  private void addNextPhaseAction() {
    UiAction phase =
        actionFactory
            .createConditionalAction(
                () -> !tools.getFloatingCells().isEmpty(),
                "Next phase",
                "Step the draft or stamp one generation, in isolation",
                tools.getTransformer()::stepFloatingCells)
            .withShortcut("N");
    actionFactory.restrictActions(
        () ->
            viewModel.getStatus().toGeometry().isVolume() && tools.getActiveStampBody() == null
                ? Optional.of("On a 3-D board, only a 3-D stamp can be stepped.")
                : Optional.empty(),
        phase);
    menuBar.addActions(MenuSection.DRAFT, phase);
    hintBar.addButtons(ToolHint.State.DRAFT, phase.createButton());
    hintBar.addButtons(ToolHint.State.STAMP, phase.createButton());
  }

  private void addPlaceActions() {
    UiAction place =
        actionFactory
            .createConditionalAction(
                tools::canPlace,
                "Place",
                "Place on the board as one edit",
                tools::placeStampOrDraft)
            .withShortcut("ENTER");
    UiAction discard =
        actionFactory
            .createConditionalAction(
                tools.getDraft()::hasCells, "Discard draft", "", tools.getDraft()::discardCells)
            .withShortcut("ESCAPE");
    actionFactory.restrictActions(Permission.PLACE_CELLS, place);
    menuBar.addActions(MenuSection.DRAFT, place, discard);
    AbstractButton discardButton = discard.createButton();
    discardButton.setText("Discard");
    hintBar.addButtons(ToolHint.State.DRAFT, discardButton, ToolHintBar.createPrimaryButton(place));
  }

  private void addPasteModeActions() {
    List<UiAction> modes =
        List.of(
            createPasteModeToggle(
                Command.Paste.Mode.ADD, "Add", "Add the stamp's live cells to the board"),
            createPasteModeToggle(
                Command.Paste.Mode.REPLACE, "Replace", "Clear the area under the stamp first"),
            createPasteModeToggle(
                Command.Paste.Mode.XOR, "XOR", "Invert the cells under the stamp's live cells"));
    actionFactory.restrictActions(Permission.EDIT_CELLS, modes.toArray(UiAction[]::new));
    menuBar.addSubmenu(MenuSection.PASTE, "Paste mode", modes);
    hintBar.addButtons(ToolHint.State.STAMP, new JToolBar.Separator());
    modes.forEach(mode -> hintBar.addButtons(ToolHint.State.STAMP, mode.createButton()));
    hintBar.addButtons(ToolHint.State.STAMP, new JToolBar.Separator());
  }

  private UiAction createPasteModeToggle(Command.Paste.Mode mode, String name, String tooltip) {
    StampTool stamp = tools.getStamp();
    return actionFactory.createToggle(
        () -> stamp.getPasteMode() == mode, name, tooltip, () -> stamp.setPasteMode(mode));
  }
}
