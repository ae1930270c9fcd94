package lifeboard.desktop.timeline;

import java.util.List;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import lifeboard.desktop.model.RevertModel;
import lifeboard.desktop.swing.PlainTextComponents;

/** A popup menu whose items each preview a revert. */
final class RevertMenu extends JPopupMenu {

  RevertMenu(RevertModel revertModel, List<RevertOption> options) {
    for (RevertOption option : options) {
      JMenuItem item = add(PlainTextComponents.disableHtml(new JMenuItem()));
      item.setText(option.label());
      item.addActionListener(_ -> revertModel.requestPreview(option.target()));
    }
    if (options.isEmpty()) {
      add("There are no cell edits to revert here").setEnabled(false);
    }
  }
}
