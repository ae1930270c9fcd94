package lifeboard.desktop.rule;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.PanelLayout;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.NamedRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;

/**
 * The side panel section that selects the board's rule, by name or rule string, and describes the
 * current rule.
 */
public final class RulePanel {
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final BoardCanvas canvas;
  private final SharedEditConfirmation confirmation;
  private final JComboBox<String> ruleBox = new JComboBox<>();
  private final RuleExplanationPanel explanation = new RuleExplanationPanel();
  private boolean isUpdatingFromModel;

  /** The combo box fires twice for a typed rule, and the confirmation must appear only once. */
  private boolean isChangePending;

  private RulePanel(WindowContext context) {
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    notifier = context.notifier();
    canvas = context.canvas();
    confirmation = context.confirmation();
    ruleBox.setName("rule");
    ruleBox.setEditable(true);
    ruleBox.setPrototypeDisplayValue("B3/S23");

    ruleBox.setToolTipText(
        "Choose a rule, or type one such as B36/S23, B2-a/S12 or 345/2/4, or 3D4,5/5 on a 3-D board");

    ruleBox.setRenderer(new PresetRenderer());
    ruleBox.setMaximumRowCount(20);
    ruleBox.getAccessibleContext().setAccessibleName("Rule");
    // Otherwise every rule that the arrow keys pass in the list would be applied.
    ruleBox.putClientProperty("JComboBox.isTableCellEditor", true);
    viewModel.observeValue(viewModel.getSlices()::isVolume, this::showPresets);
    ruleBox.addActionListener(_ -> onRuleSelected());
    installEditorListeners();
    // A theme change replaces the editor component, and widens the text areas, which never shrink
    // again.
    ruleBox.addPropertyChangeListener(
        "UI",
        _ ->
            SwingUtilities.invokeLater(() -> {
              installEditorListeners();
              showRule(getBaseRule());
            }));
    viewModel.observeValue(this::getBaseRule, this::showRule);
    context.actionFactory().restrictControls(Permission.EDIT_WHOLE_BOARD, ruleBox);
  }

  public static void install(WindowContext context, ColumnPanel sidePanel) {
    ActionFactory actionFactory = context.actionFactory();
    RulePanel panel = new RulePanel(context);
    sidePanel.addHeading("Rules").addRow(panel.ruleBox).addRow(panel.explanation.getComponent());
    UiAction focusAction =
        actionFactory
            .createOnlineAction("Rule…", "", () -> panel.focusRuleBox(context.panels()))
            .withShortcut("shift R");
    actionFactory.restrictActions(Permission.EDIT_WHOLE_BOARD, focusAction);
    context.menuBar().addActions(MenuSection.SETTINGS, focusAction);
  }

  private void focusRuleBox(PanelLayout layout) {
    layout.showTabContaining(ruleBox);
    // Deferred, so that the shortcut's key is not typed into the field.
    SwingUtilities.invokeLater(() -> {
      ruleBox.scrollRectToVisible(new Rectangle(ruleBox.getSize()));
      ruleBox.requestFocusInWindow();
      ruleBox.getEditor().selectAll();
    });
  }

  /**
   * Ignores the event fired on focus loss, so that incomplete text is discarded and not applied.
   */
  private void onRuleSelected() {
    if (isUpdatingFromModel || isChangePending || !getEditorComponent().isFocusOwner()) {
      return;
    }
    switch (RuleInput.parse(String.valueOf(ruleBox.getSelectedItem()))) {
      case RuleInput.Valid(Rule rule) -> {
        canvas.requestFocusInWindow();
        isChangePending = true;
        // Deferred until the popup has closed and the field has lost the focus.
        SwingUtilities.invokeLater(() -> confirmRuleChange(rule));
      }
      case RuleInput.Invalid(String message) -> notifier.showError(message);
    }
  }

  /** Explains the text that is being typed, or shows why it is not a rule. */
  private void onTextChanged() {
    if (isUpdatingFromModel || !getEditorComponent().isFocusOwner()) {
      return;
    }
    String text = getEditorComponent().getText();
    switch (text.isBlank() ? new RuleInput.Valid(getBaseRule()) : RuleInput.parse(text)) {
      case RuleInput.Valid(Rule rule) -> showExplanation(rule);
      case RuleInput.Invalid(String message) -> {
        ruleBox.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
        explanation.showError(message);
      }
    }
  }

  private void confirmRuleChange(Rule rule) {
    isChangePending = false;
    String message = "This changes the rule to " + NamedRule.formatRule(rule) + ".";
    if (!rule.equals(getBaseRule()) && confirmation.confirmEdit(message, "Change rule")) {
      commandSender.send(new Command.Configure(null, null, null, rule, null));
    }
  }

  private void installEditorListeners() {
    JTextField editor = getEditorComponent();
    editor.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            showRule(getBaseRule());
          }
        });
    editor
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                onTextChanged();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                onTextChanged();
              }

              @Override
              public void changedUpdate(DocumentEvent event) {
                onTextChanged();
              }
            });
  }

  /** Colours have their own control. */
  private Rule getBaseRule() {
    return ColouredRule.removeColours(viewModel.getRule());
  }

  private JTextField getEditorComponent() {
    return (JTextField) ruleBox.getEditor().getEditorComponent();
  }

  private void showPresets(boolean isVolume) {
    List<NamedRule> presets =
        NamedRule.ALL.stream()
            .filter(named -> named.parseRule() instanceof VolumeRule == isVolume)
            .toList();
    isUpdatingFromModel = true;
    ruleBox.setModel(
        new DefaultComboBoxModel<>(
            presets.stream()
                .map(named -> NamedRule.formatRule(named.parseRule()))
                .toArray(String[]::new)));

    isUpdatingFromModel = false;
  }

  private void showRule(Rule rule) {
    isUpdatingFromModel = true;
    ruleBox.setSelectedItem(NamedRule.formatRule(rule));
    ruleBox.getEditor().setItem(ruleBox.getSelectedItem());
    // Shows the start of a text that is wider than the field.
    getEditorComponent().setCaretPosition(0);
    isUpdatingFromModel = false;
    showExplanation(rule);
  }

  private void showExplanation(Rule rule) {
    ruleBox.putClientProperty(FlatClientProperties.OUTLINE, null);
    explanation.showRule(rule, !rule.equals(getBaseRule()));
  }
}
