package lifeboard.desktop.sharing;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.protocol.http.Invite;

/** Shows an invite for a projector: its QR code, and its address and code in large type. */
final class ProjectorPanel extends JPanel {
  private final JLabel qrLabel = new JLabel();
  private final JLabel addressLabel = createLargeLabel("poster address", 26);
  private final JLabel codeLabel = createLargeLabel("poster code", 44);

  ProjectorPanel() {
    super(new BorderLayout(UIScale.scale(18), 0));
    qrLabel.getAccessibleContext().setAccessibleName("QR code of the link");
    add(qrLabel, BorderLayout.WEST);
    add(
        new ColumnPanel(0)
            .addRow(ColumnPanel.createLabelledField("Scan, or go to", addressLabel))
            .addRow(ColumnPanel.createLabelledField("and type the code", codeLabel)));
  }

  void showInvite(Invite invite, String server) {
    String url = invite.formatLinkFor(server);
    qrLabel.setIcon(new QrIcon(url));
    // An address with a port parses the same without its scheme, and is shorter to type.
    addressLabel.setText(
        url.replaceFirst("/?#.*", "").replaceFirst("^http://(?=[^/]*:\\d+(/|$))", ""));
    codeLabel.setText(invite.key());
  }

  private static JLabel createLargeLabel(String name, int points) {
    JLabel label = PlainTextComponents.createLabel(" ");
    label.setName(name);
    label.putClientProperty(
        FlatClientProperties.STYLE, "font: bold " + points + " $monospaced.font");
    return label;
  }
}
