package lifeboard.desktop.action;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;

/** The layout around the canvas: a tabbed side panel, and full-width panels below the board. */
public final class PanelLayout {
  private static final int SIDE_PANEL_WIDTH = 272;

  private final JTabbedPane tabs = new JTabbedPane();
  private final JPanel sideFooter = new JPanel(new BorderLayout());
  private final Box timelinePanels = Box.createVerticalBox();
  private final Box bottomPanels = Box.createVerticalBox();
  private final List<String> tabTitles = new ArrayList<>();
  private final Runnable onChange;

  PanelLayout(Runnable onChange) {
    this.onChange = onChange;
    addBottomPanel(timelinePanels);
    tabs.setName("side panel");
    tabs.getAccessibleContext().setAccessibleName("Side panel");
    tabs.setRequestFocusEnabled(false);
    tabs.putClientProperty(
        FlatClientProperties.STYLE, "tabAreaAlignment: fill; tabInsets: 4,6,4,6; tabHeight: 30");
    tabs.setPreferredSize(new Dimension(UIScale.scale(SIDE_PANEL_WIDTH), 0));
    tabs.addChangeListener(_ -> onChange.run());
  }

  /** Adds a tab to the side panel. */
  public void addTab(String title, JComponent content) {
    tabTitles.add(title);
    tabs.addTab(title, content);
    // Font metrics do not scale exactly with the UI scale.
    int width = Math.max(tabs.getPreferredSize().width, content.getPreferredSize().width);
    tabs.setPreferredSize(new Dimension(width, 0));
  }

  /** Adds a tab before the others, and selects it. */
  public void insertFirstTab(String title, JComponent content) {
    tabTitles.addFirst(title);
    tabs.insertTab(title, null, content, null, 0);
    tabs.setSelectedIndex(0);
  }

  public void removeTab(String title) {
    int index = tabTitles.indexOf(title);
    tabTitles.remove(index);
    tabs.removeTabAt(index);
  }

  /** Appends {@code count}, such as of unread messages, to a tab's title. Zero removes it. */
  public void setTabBadge(String title, int count) {
    tabs.setTitleAt(tabTitles.indexOf(title), count == 0 ? title : title + " (" + count + ")");
  }

  /** Shows the side panel, and selects the tab that contains {@code component}. */
  public void showTabContaining(Component component) {
    for (int i = 0; i < tabs.getTabCount(); i++) {
      if (SwingUtilities.isDescendingFrom(component, tabs.getComponentAt(i))) {
        tabs.setSelectedIndex(i);
      }
    }
    setSidePanelVisible(true);
  }

  /**
   * Whether the tab is selected and the side panel is visible. A change notifies the canvas's
   * listeners.
   */
  public boolean isTabVisible(String title) {
    return isSidePanelVisible() && tabs.getSelectedIndex() == tabTitles.indexOf(title);
  }

  public boolean isSidePanelVisible() {
    return tabs.isVisible();
  }

  public void setSidePanelVisible(boolean visible) {
    tabs.setVisible(visible);
    onChange.run();
  }

  /**
   * Moves {@code panel} below the side panel's tabs. It takes its height from them, and never
   * changes the size of the board.
   */
  public void setSideFooter(JComponent panel) {
    sideFooter.add(panel);
    sideFooter.revalidate();
  }

  /** Adds a panel to the timeline area, below the earlier ones. A hidden panel takes no space. */
  public void addTimelinePanel(JComponent panel) {
    panel.setAlignmentX(Component.LEFT_ALIGNMENT);
    timelinePanels.add(panel);
  }

  /** Shows or hides everything that {@link #addTimelinePanel} has added. */
  public void setTimelineVisible(boolean visible) {
    timelinePanels.setVisible(visible);
  }

  /** Adds a panel below the timeline area, with its own visibility. */
  public void addBottomPanel(JComponent panel) {
    panel.setAlignmentX(Component.LEFT_ALIGNMENT);
    bottomPanels.add(panel);
  }

  /** Returns a container with {@code board} in the centre and the panels around it. */
  public JComponent createLayout(JComponent board) {
    JPanel centre = new JPanel(new BorderLayout());
    centre.add(board);
    centre.add(bottomPanels, BorderLayout.SOUTH);
    JPanel root = new JPanel(new BorderLayout());
    root.add(centre);
    JPanel side =
        new JPanel(new BorderLayout()) {
          @Override
          public Dimension getPreferredSize() {
            return tabs.isVisible() ? tabs.getPreferredSize() : new Dimension();
          }
        };
    side.add(tabs);
    side.add(sideFooter, BorderLayout.SOUTH);
    root.add(side, BorderLayout.EAST);
    return root;
  }
}
