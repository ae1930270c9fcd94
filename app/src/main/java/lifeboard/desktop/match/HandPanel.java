package lifeboard.desktop.match;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.JPanel;
import lifeboard.desktop.action.ActionFactory;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.tool.LocalPlayerColour;
import lifeboard.engine.Cells;
import lifeboard.protocol.match.BankTerms;
import lifeboard.protocol.match.MatchStamp;

/** The player's bank and stamps, which replace the tool palette while they are playing. */
final class HandPanel extends JPanel {
  private static final int PENCIL_KEY = 0;

  private final List<StampCard> cards = new ArrayList<>();
  private final JLabel bankLabel = PlainTextComponents.createLabel(" ");
  private final MeterBar bankMeter = new MeterBar(14);

  HandPanel(WindowContext context, MatchModel model, StampHand hand) {
    super(new BorderLayout(0, UIScale.scale(8)));
    setName("hand");
    setBorder(new FlatEmptyBorder(6, 6, 6, 6));
    List<UiAction> actions = new ArrayList<>();
    BiConsumer<UiAction, StampCard> addCard =
        (action, card) -> {
          actions.add(action);
          cards.add(card);
        };
    ActionFactory actionFactory = context.actionFactory();
    for (MatchStamp stamp : StampHand.STAMPS) {
      int key = cards.size() + 1;
      UiAction action =
          actionFactory
              .createToggle(
                  () -> hand.isSelected(stamp),
                  stamp.getLabel(),
                  "",
                  () -> hand.selectOrTurn(stamp))
              .withShortcut(String.valueOf(key));
      addCard.accept(
          action,
          new StampCard(
              action, stamp.getDefaultOrientation().cells(), key, stamp.getDescription()));
    }
    UiAction pencil =
        actionFactory
            .createToggle(hand::isPencilSelected, "Single cells", "", hand::selectPencil)
            .withShortcut(String.valueOf(PENCIL_KEY));
    addCard.accept(
        pencil, new StampCard(pencil, Cells.of(0, 0), PENCIL_KEY, "Click or drag to draw."));
    actions.add(
        actionFactory
            .createConditionalAction(hand::isStampActive, "Turn", "", hand::turnStamp)
            .withShortcut("R"));
    actionFactory.restrictActions(
        () -> model.isPlaying() ? Optional.empty() : Optional.of("You are not playing in a game."),
        actions.toArray(UiAction[]::new));
    context.menuBar().addSubmenu(MenuSection.GAME_PLAY, "Stamps", actions);

    bankLabel.setName("bank");
    bankLabel.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
    ColumnPanel bank = new ColumnPanel(2).addRow(bankLabel).addRow(bankMeter);
    bank.setToolTipText("The cells that you can place. The bank refills until it is full.");
    JPanel grid = new JPanel(new GridLayout(0, 2, UIScale.scale(4), UIScale.scale(4)));
    cards.forEach(grid::add);
    // A box shrinks the cards in a low window, but does not stretch them in a high one.
    grid.setMaximumSize(grid.getPreferredSize());
    Box column = Box.createVerticalBox();
    column.add(grid);
    add(bank, BorderLayout.NORTH);
    add(column);

    BoardViewModel viewModel = context.viewModel();
    viewModel.addListener(() -> {
      setVisible(model.isPlaying());
      if (isVisible()) {
        showBank(model.getBalance(), model.getCapacity(), LocalPlayerColour.of(viewModel));
      }
    });
  }

  private void showBank(double balance, double capacity, Color colour) {
    bankLabel.setText(
        balance >= capacity && capacity > 0
            ? "Bank full: " + BankTerms.toWholeCells(balance)
            : "Bank: "
                + BankTerms.toWholeCells(balance)
                + " of "
                + BankTerms.toWholeCells(capacity));
    bankMeter.setValue(capacity == 0 ? 0 : balance / capacity, colour);
    cards.forEach(card -> card.setBank(balance, colour));
  }
}
