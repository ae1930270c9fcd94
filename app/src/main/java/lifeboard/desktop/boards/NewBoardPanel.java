package lifeboard.desktop.boards;

import java.awt.Component;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.ButtonGroup;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JRadioButton;
import javax.swing.JTextField;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.TextChangeListener;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Edges;
import lifeboard.engine.rule.NamedRule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.protocol.Limits;
import lifeboard.text.TextFormats;

/** The options of the New board dialog: 2-D or 3-D, and a 3-D board's size, edges and rule. */
final class NewBoardPanel {
  private static final List<Edges> EDGES = List.of(Edges.WRAP, Edges.DEAD);
  private static final List<VolumeRule> RULES = List.of(VolumeRule.BAYS_5766, VolumeRule.BAYS_4555);

  private final JRadioButton volumeButton = new JRadioButton("3-D");
  private final JTextField widthField = new JTextField(NewBoardForm.DEFAULT.width());
  private final JTextField heightField = new JTextField(NewBoardForm.DEFAULT.height());
  private final JTextField depthField = new JTextField(NewBoardForm.DEFAULT.depth());
  private final JComboBox<String> edgesBox =
      new JComboBox<>(new String[] {"Wrapping", "Dead edges"});
  private final JComboBox<String> ruleBox =
      new JComboBox<>(RULES.stream().map(NamedRule::formatRule).toArray(String[]::new));

  /** Read by the thread that creates the board. */
  private volatile NewBoardForm form = NewBoardForm.DEFAULT;

  private NewBoardPanel() {}

  /**
   * Prompts for a name and the options until {@code createBoard} succeeds or the user cancels.
   *
   * @param createBoard runs off the Swing thread
   */
  static void showDialog(
      Component parent,
      TaskRunner tasks,
      BiFunction<String, NewBoardForm, CompletableFuture<?>> createBoard,
      Consumer<String> onCreated) {
    NewBoardPanel panel = new NewBoardPanel();
    BoardNames.createPrompt(parent, tasks, "New board", "Create")
        .withOptions(panel.createComponent())
        .showDialog("", name -> createBoard.apply(name, panel.form), onCreated);
  }

  private JComponent createComponent() {
    JRadioButton planeButton =
        new JRadioButton(
            "2-D, " + TextFormats.formatSize(Limits.DEFAULT_GEOMETRY.getExtent()), true);
    ButtonGroup group = new ButtonGroup();
    group.add(planeButton);
    group.add(volumeButton);
    volumeButton.addItemListener(_ -> updateForm());
    List.of(widthField, heightField, depthField)
        .forEach(field -> TextChangeListener.install(field, this::updateForm));
    List.of(edgesBox, ruleBox).forEach(box -> box.addActionListener(_ -> updateForm()));
    updateForm();
    return new ColumnPanel(0)
        .addRow(planeButton, volumeButton)
        .addRow(
            ColumnPanel.createLabelledField("Width", widthField),
            ColumnPanel.createLabelledField("Height", heightField),
            ColumnPanel.createLabelledField("Depth", depthField))
        .addRow(ColumnPanel.createLabelledField("Edges", edgesBox))
        .addRow(ColumnPanel.createLabelledField("Rule", ruleBox));
  }

  private void updateForm() {
    boolean isVolume = volumeButton.isSelected();
    form =
        new NewBoardForm(
            isVolume,
            widthField.getText(),
            heightField.getText(),
            depthField.getText(),
            EDGES.get(edgesBox.getSelectedIndex()),
            RULES.get(ruleBox.getSelectedIndex()));
    List.of(widthField, heightField, depthField, edgesBox, ruleBox)
        .forEach(control -> control.setEnabled(isVolume));
  }
}
