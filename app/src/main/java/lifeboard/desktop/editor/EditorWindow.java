package lifeboard.desktop.editor;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.BorderFactory;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.desktop.task.TaskProgressBar;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.local.SettingsStore;
import org.jspecify.annotations.Nullable;

/** The pattern editor's window. It needs no server, and writes a file only on request. */
public final class EditorWindow extends JFrame {
  private static final Dimension DEFAULT_SIZE = new Dimension(1060, 820);
  private static final Dimension MINIMUM_SIZE = new Dimension(860, 660);

  private final EditorModel model;
  private final EditorFileActions fileActions;

  private EditorWindow(
      ImportedPattern initialPattern,
      SettingsStore settings,
      @Nullable Predicate<Pattern> placeOnBoard) {
    model = new EditorModel(initialPattern);
    PasteHandler pasteHandler = new PasteHandler(this, model, SwingUtilities::invokeLater);
    // The panels are notified in creation order, so the most latency-sensitive one comes first.
    BoardPanel board = new BoardPanel(model);
    PreviewPanel preview = new PreviewPanel(model);
    JSplitPane splitPane =
        new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, new PatternPanel(model, pasteHandler), board);
    splitPane.setDividerSize(UIScale.scale(14));

    JPanel content = new JPanel(new BorderLayout(0, 8));
    content.setBorder(BorderFactory.createEmptyBorder(10, 12, 12, 12));
    content.add(EditorToolbar.createToolbar(model, pasteHandler, placeOnBoard), BorderLayout.NORTH);
    content.add(splitPane, BorderLayout.CENTER);
    content.add(preview, BorderLayout.SOUTH);
    setContentPane(content);
    fileActions = new EditorFileActions(this, model, settings);
    JMenuBar menuBar = new JMenuBar();
    menuBar.add(
        fileActions.createMenu(
            () -> dispatchEvent(new WindowEvent(this, WindowEvent.WINDOW_CLOSING))));
    setJMenuBar(menuBar);
    installProgressBars(List.of(pasteHandler.getTaskRunner(), fileActions.getTaskRunner()));
    model.addListener(this::updateTitle);
    updateTitle();
    setIconImage(ThemeManager.createWindowIcon());
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    sizeAndCentreWindow();
    board.focusCanvas();
  }

  /**
   * Shows a new editor window. Call it on the Swing thread.
   *
   * @param pattern can have any position, geometry and rule
   * @param placeOnBoard receives the pattern on each "Place on board", and returns whether it
   *     accepted it; null if there is no board
   * @throws IllegalArgumentException with a user-facing message, if the live cells span more than
   *     1024 columns or rows
   */
  public static JFrame open(
      Pattern pattern, SettingsStore settings, @Nullable Predicate<Pattern> placeOnBoard) {
    return showWindow(ImportedPattern.of(pattern), settings, placeOnBoard);
  }

  /** Like {@link #open}, with an empty 8 x 8 world. */
  public static JFrame openEmpty(
      Rule rule, SettingsStore settings, @Nullable Predicate<Pattern> placeOnBoard) {
    return showWindow(
        new ImportedPattern(
            EditorDocument.EMPTY.withWorld(EditorDocument.EMPTY.world().withRule(rule)), ""),
        settings,
        placeOnBoard);
  }

  /**
   * Shows a new editor window without a board, for a pattern in any text format.
   *
   * @throws IllegalArgumentException with a user-facing message, if {@code text} is malformed or
   *     the pattern is too large
   */
  public static JFrame openText(String text, SettingsStore settings) {
    return showWindow(ImportedPattern.parse(text), settings, null);
  }

  private static JFrame showWindow(
      ImportedPattern initialPattern,
      SettingsStore settings,
      @Nullable Predicate<Pattern> placeOnBoard) {
    JFrame window = new EditorWindow(initialPattern, settings, placeOnBoard);
    window.setVisible(true);
    return window;
  }

  @Override
  protected void processWindowEvent(WindowEvent event) {
    if (event.getID() == WindowEvent.WINDOW_CLOSING) {
      fileActions.runAfterSavePrompt(() -> super.processWindowEvent(event));
    } else {
      super.processWindowEvent(event);
    }
  }

  private void installProgressBars(List<TaskRunner> taskRunners) {
    JPanel glassPane = new JPanel(new GridBagLayout());
    glassPane.setOpaque(false);
    taskRunners.forEach(
        runner -> glassPane.add(new TaskProgressBar(runner, glassPane::setVisible)));
    setGlassPane(glassPane);
    glassPane.setVisible(false);
  }

  private void updateTitle() {
    String name =
        model
            .findFileName()
            .map(fileName -> (model.hasUnsavedChanges() ? "*" : "") + fileName)
            .orElse(model.getDocument().metadata().name().strip());
    setTitle(name.isEmpty() ? "Pattern editor" : name + " – Pattern editor");
  }

  private void sizeAndCentreWindow() {

    pack();
    setMinimumSize(ThemeManager.clampToScreen(UIScale.scale(MINIMUM_SIZE)));
    setSize(ThemeManager.clampToScreen(UIScale.scale(DEFAULT_SIZE)));
    setLocationRelativeTo(null);
  }
}
