package lifeboard.desktop.sharing;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.BorderLayout;
import java.awt.Component;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.http.GroupListResponse.Group;

/** Renders a group as its name, thumbnail and players. */
final class GroupCellRenderer extends JPanel implements ListCellRenderer<Group> {
  private final JLabel nameLabel = PlainTextComponents.createLabel("");
  private final JLabel stateLabel = PlainTextComponents.createLabel("");
  private final JLabel playersLabel = PlainTextComponents.createLabel("");
  private final BoardPictureView pictureView = new BoardPictureView();

  GroupCellRenderer() {
    super(new BorderLayout(0, 2));
    setBorder(new FlatEmptyBorder(4, 6, 4, 6));
    nameLabel.putClientProperty(FlatClientProperties.STYLE, "font: bold");
    JPanel heading = new JPanel(new BorderLayout());
    heading.setOpaque(false);
    heading.add(nameLabel);
    heading.add(stateLabel, BorderLayout.EAST);
    add(heading, BorderLayout.NORTH);
    add(pictureView);
    add(playersLabel, BorderLayout.SOUTH);
  }

  @Override
  public Component getListCellRendererComponent(
      JList<? extends Group> list, Group group, int index, boolean isSelected, boolean hasFocus) {
    nameLabel.setText(group.name());
    stateLabel.setText(group.running() ? "Running" : "");
    playersLabel.setText(group.players() == 0 ? "No players" : group.formatPlayers());
    pictureView.setPicture(group.picture());
    setBackground(isSelected ? list.getSelectionBackground() : list.getBackground());
    nameLabel.setForeground(isSelected ? list.getSelectionForeground() : list.getForeground());
    stateLabel.setForeground(isSelected ? list.getSelectionForeground() : Palette.SUCCESS);
    playersLabel.setForeground(
        isSelected || group.players() > 0 ? nameLabel.getForeground() : Palette.SECONDARY_TEXT);
    // With a prefix, so that a player's name cannot make the tooltip HTML.
    setToolTipText(group.name() + ": " + playersLabel.getText());
    getAccessibleContext()
        .setAccessibleName(getToolTipText() + (group.running() ? ", running" : ", stopped"));
    return this;
  }
}
