package lifeboard.desktop.presence;

import java.util.Objects;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.protocol.ServerMessage;
import lifeboard.text.TextFormats;

/** Views, edits or removes the note on one cell. */
final class NoteDialog {
  private final JFrame window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final Runnable onSaved;

  NoteDialog(
      JFrame window,
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      Runnable onSaved) {
    this.window = window;
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.notifier = notifier;
    this.onSaved = onSaved;
  }

  /** Shows the note read-only if the player may not edit it. */
  void openNote(int x, int y) {
    String text = findNoteAt(x, y).map(ServerMessage.BoardMetadata.Note::text).orElse("");
    Optional<String> denialReason = viewModel.findDenialReason(Permission.EDIT_NOTES);
    if (denialReason.isEmpty()
        && findNoteAt(x, y).stream()
            .allMatch(note -> note.isEditableBy(viewModel.getPermissions().role()))) {
      editNote(x, y, text, "");
    } else if (text.isEmpty()) {
      denialReason.ifPresent(notifier::showError);
    } else {
      Dialogs.showContent(window, PlainTextComponents.createParagraph(text, 28), "Note");
    }
  }

  /** Reopens the dialog with the error if the note is rejected, so that its text is not lost. */
  private void editNote(int x, int y, String text, String errorMessage) {
    Optional<ServerMessage.BoardMetadata.Note> existing = findNoteAt(x, y);
    JTextArea field = new JTextArea(text, 5, 28);
    ColumnPanel form =
        createForm(
            field,
            "At "
                + x
                + ", "
                + y
                + existing.map(note -> ", by " + note.name()).orElse("")
                + ". Everyone on the board sees it.",
            errorMessage);
    int choice =
        existing.isEmpty()
            ? Dialogs.showOptions(window, form, "Note", "Add")
            : Dialogs.showOptions(window, form, "Note", "Save", "Remove");
    String typed = field.getText();
    String newText = choice == 1 || typed.isBlank() ? null : typed;
    if (choice < 0
        || Objects.equals(
            newText, existing.map(ServerMessage.BoardMetadata.Note::text).orElse(null))) {
      return;
    }
    try {
      commandSender.send(
          new Command.Note(x, y, newText),
          ack -> onSaved.run(),
          error -> editNote(x, y, typed, error.message()));
    } catch (IllegalArgumentException e) {
      editNote(x, y, typed, String.valueOf(e.getMessage()));
    }
  }

  private Optional<ServerMessage.BoardMetadata.Note> findNoteAt(int x, int y) {
    return viewModel.getReplica().metadata().notes().stream()
        .filter(note -> note.x() == x && note.y() == y)
        .findAny();
  }

  private static ColumnPanel createForm(JTextArea field, String caption, String errorMessage) {
    field.setName("note text");
    field.getAccessibleContext().setAccessibleName("Note");
    field.setLineWrap(true);
    field.setWrapStyleWord(true);
    field.setCaretPosition(field.getDocument().getLength());
    KeyBindings.bindKey(field, "ENTER", () -> field.getRootPane().getDefaultButton().doClick());
    KeyBindings.bindKey(field, "shift ENTER", () -> field.replaceSelection("\n"));
    KeyBindings.bindKey(field, "TAB", field::transferFocus);
    Dialogs.focusWhenShown(field);
    ColumnPanel form =
        new ColumnPanel(0)
            .addRow(PlainTextComponents.createLabel(caption))
            .addRow(new JScrollPane(field));
    if (!errorMessage.isEmpty()) {
      JTextArea reason =
          PlainTextComponents.createParagraph(TextFormats.toSentence(errorMessage), 28);
      reason.setForeground(Palette.ERROR);
      form.addRow(reason);
    }
    return form;
  }
}
