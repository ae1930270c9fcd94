package lifeboard.desktop.task;

import java.awt.Component;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.swing.TextChangeListener;
import lifeboard.protocol.ErrorInfo;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/**
 * Prompts for a name and submits it to the server. If the name is rejected, it prompts again with
 * the reason and the typed text.
 *
 * @param confirmLabel the text of the confirm button
 * @param normaliser converts the typed text to the name that is submitted
 * @param options further controls, which are shown below the name
 */
public record NamePrompt(
    Component parent,
    TaskRunner taskRunner,
    String title,
    String confirmLabel,
    UnaryOperator<String> normaliser,
    @Nullable JComponent options) {
  public NamePrompt(
      Component parent,
      TaskRunner taskRunner,
      String title,
      String confirmLabel,
      UnaryOperator<String> normaliser) {
    this(parent, taskRunner, title, confirmLabel, normaliser, null);
  }

  public NamePrompt withOptions(JComponent newOptions) {
    return new NamePrompt(parent, taskRunner, title, confirmLabel, normaliser, newOptions);
  }

  public void showDialog(
      String suggestion,
      Function<String, CompletableFuture<?>> submitName,
      Consumer<String> onAccepted) {
    showDialog(suggestion, "", submitName, onAccepted);
  }

  /** Shows {@code errorMessage} below the field, unless it is empty. */
  public void showDialog(
      String suggestion,
      String errorMessage,
      Function<String, CompletableFuture<?>> submitName,
      Consumer<String> onAccepted) {
    JTextField field = new JTextField(suggestion, 26);
    if (Dialogs.showOptions(parent, createForm(field, errorMessage), title, confirmLabel) == 0) {
      String typed = field.getText();
      String name = normaliser.apply(typed);
      taskRunner.runTask(
          title,
          task -> findRejectionReason(task, () -> submitName.apply(name)),
          rejection ->
              rejection.ifPresentOrElse(
                  reason -> showDialog(typed, reason, submitName, onAccepted),
                  () -> onAccepted.accept(name)));
    }
  }

  private JComponent createForm(JTextField field, String errorMessage) {
    field.setName("new name");
    Dialogs.focusWhenShown(field);
    JLabel previewLabel = PlainTextComponents.createLabel(" ");
    previewLabel.setForeground(Palette.SECONDARY_TEXT);
    Runnable updatePreview =
        () -> {
          String name = normaliser.apply(field.getText());
          previewLabel.setText(
              name.isEmpty() || name.equals(field.getText().strip())
                  ? " "
                  : "It will be named " + name);
        };
    updatePreview.run();
    TextChangeListener.install(field, updatePreview);
    ColumnPanel form =
        new ColumnPanel(0)
            .addRow(ColumnPanel.createLabelledField("Name", field))
            .addRow(previewLabel);
    if (options != null) {
      form.addRow(options);
    }
    if (!errorMessage.isEmpty()) {
      JTextArea errorText =
          PlainTextComponents.createParagraph(TextFormats.toSentence(errorMessage), 26);
      errorText.setName("error");
      errorText.setForeground(Palette.ERROR);
      form.addRow(errorText);
    }
    return form;
  }

  private static Optional<String> findRejectionReason(
      BackgroundTask task, Supplier<CompletableFuture<?>> request) {
    try {
      task.await(request.get());
      return Optional.empty();
    } catch (CompletionException e) {
      return Optional.of(ErrorInfo.from(e).message());
    } catch (IllegalArgumentException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }
}
