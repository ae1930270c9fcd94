package lifeboard.desktop.presence;

import java.awt.Point;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Rect;
import lifeboard.protocol.Permission;
import lifeboard.protocol.ServerMessage;

/** Shows the board's notes on the canvas, and provides their menu actions. */
final class NoteController {
  private static final int LIST_PREVIEW_LENGTH = 48;

  private final JFrame window;
  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final BoardCanvas canvas;
  private final ToolManager tools;
  private final JComponent overlay;
  private final NoteDialog dialog;
  private List<NoteBubble> bubbles = List.of();
  private boolean notesVisible = true;

  private NoteController(WindowContext context, ToolManager tools, JComponent overlay) {
    window = context.window();
    viewModel = context.viewModel();
    notifier = context.notifier();
    canvas = context.canvas();
    this.tools = tools;
    this.overlay = overlay;
    dialog =
        new NoteDialog(
            window, viewModel, context.commandSender(), notifier, () -> setNotesVisible(true));
  }

  /** Returns the action that adds a note. */
  static UiAction install(WindowContext context, ToolManager tools, JComponent overlay) {
    ActionFactory actionFactory = context.actionFactory();
    NoteController controller = new NoteController(context, tools, overlay);
    UiAction addNoteAction =
        actionFactory
            .createOnlineAction(
                "Add note…",
                "Add a note to the next cell that you click",
                controller::startAddingNote)
            .withShortcut("shift N");
    actionFactory.restrictActions(Permission.EDIT_NOTES, addNoteAction);
    actionFactory.restrictToTwoDimensions("A 3-D board cannot have notes.", addNoteAction);
    context
        .menuBar()
        .addActions(
            MenuSection.CHAT,
            addNoteAction,
            actionFactory.createConditionalAction(
                () -> !controller.getNotes().isEmpty(), "All notes…", "", controller::showNoteList),
            actionFactory.createToggle(
                () -> controller.notesVisible,
                "Show notes",
                "",
                () -> controller.setNotesVisible(!controller.notesVisible)));
    context
        .viewModel()
        .observeValue(
            controller::getNotes, all -> controller.setNotesVisible(controller.notesVisible));
    context
        .canvas()
        .addChangeListener(() -> controller.bubbles.forEach(NoteBubble::updatePosition));
    return addNoteAction;
  }

  private List<ServerMessage.BoardMetadata.Note> getNotes() {
    return viewModel.getSlices().isVolume() ? List.of() : viewModel.getReplica().metadata().notes();
  }

  private void setNotesVisible(boolean visible) {
    this.notesVisible = visible;
    overlay.removeAll();
    bubbles = visible ? getNotes().stream().map(this::createBubble).toList() : List.of();
    bubbles.forEach(overlay::add);
    bubbles.forEach(NoteBubble::updatePosition);
    overlay.repaint();
  }

  private NoteBubble createBubble(ServerMessage.BoardMetadata.Note note) {
    return new NoteBubble(note, canvas, () -> dialog.openNote(note.x(), note.y()));
  }

  /**
   * Adds a note at the pointer or, if a menu or button has moved it off the canvas, at the next
   * click.
   */
  private void startAddingNote() {
    Point cell = canvas.getPointerCell();
    if (cell == null) {
      tools.pickCell("Click the cell that the note is about.", this::addNoteAt);
    } else {
      // Deferred, so that the shortcut key is not typed into the note.
      SwingUtilities.invokeLater(() -> addNoteAt(cell));
    }
  }

  private void addNoteAt(Point cell) {
    if (viewModel.getGeometry().getExtent().contains(cell.x, cell.y)) {
      dialog.openNote(cell.x, cell.y);
    } else {
      notifier.showError("A note must be on a cell of the board.");
    }
  }

  private void showNoteList() {
    List<ServerMessage.BoardMetadata.Note> notes = getNotes();
    JList<String> list =
        new JList<>(
            notes.stream()
                .map(note ->
                    note.name() + ": " + NoteBubble.abbreviateText(note, LIST_PREVIEW_LENGTH))
                .toArray(String[]::new));
    list.setCellRenderer(PlainTextComponents.createListRenderer());
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setSelectedIndex(0);
    list.getAccessibleContext().setAccessibleName("Notes");
    Dialogs.focusWhenShown(list);
    int choice = Dialogs.showOptions(window, new JScrollPane(list), "Notes", "Go to", "Open");
    if (choice >= 0 && !list.isSelectionEmpty()) {
      ServerMessage.BoardMetadata.Note note = notes.get(list.getSelectedIndex());
      setNotesVisible(true);
      canvas.moveCamera(camera -> camera.scrollIntoView(new Rect(note.x(), note.y(), 1, 1)));
      if (choice == 1) {
        dialog.openNote(note.x(), note.y());
      }
    }
  }
}
