package lifeboard.desktop.match;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.ColourIcon;
import lifeboard.desktop.swing.ColumnPanel;
import lifeboard.desktop.swing.Icons;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Player;

/** The lobby: the rules, the players with their teams and ready marks, and the ways to start. */
final class LobbyPanel extends JPanel {
  private final MatchModel model;
  private final MatchActions actions;
  private final JPanel seatRows = new JPanel(new GridLayout(0, 1));

  /** The inputs of {@link #seatRows}. */
  private record SeatListing(List<MatchStatus.Seat> seats, long ownSeatId, boolean isHost) {}

  LobbyPanel(
      BoardViewModel viewModel, MatchModel model, MatchActions actions, UiAction inviteAction) {
    super(new BorderLayout());
    this.model = model;
    this.actions = actions;
    JLabel title = PlainTextComponents.createLabel("Lobby");
    title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h1");
    JTextArea rules = PlainTextComponents.createParagraph("", 0);
    JLabel waitingLabel = PlainTextComponents.createLabel(" ");
    waitingLabel.setName("lobby state");
    waitingLabel.setForeground(Palette.SECONDARY_TEXT);
    JComponent colours =
        ColumnPanel.createLabelledField(
            "Your colour. Choose a friend's to play as a team.", createColourButtons(viewModel));
    colours.setBorder(new FlatEmptyBorder(8, 0, 0, 0));
    waitingLabel.setBorder(new FlatEmptyBorder(8, 0, 0, 0));
    JPanel hostButtons = createButtonRow(MatchCard.createButton(inviteAction, false));
    actions.addBotActions.forEach(action -> hostButtons.add(MatchCard.createButton(action, false)));
    JPanel playerButtons = createButtonRow();
    add(
        new ColumnPanel(16)
            .addRow(title)
            .addRow(rules)
            .addRow(colours)
            .addHeading("Players")
            .addRow(hostButtons)
            .addRow(seatRows)
            .addRow(waitingLabel)
            .addRow(playerButtons));

    viewModel.addListener(() ->
        model.findMatch().ifPresent(match -> waitingLabel.setText(MatchText.describeLobby(match))));
    viewModel.observeValue(
        () -> model.findMatch().map(match -> match.status().settings()),
        settings -> rules.setText(settings.map(MatchText::describeRules).orElse("")));
    viewModel.observeValue(
        () -> createListing(viewModel),
        listing -> {
          showSeats(listing);
          hostButtons.setVisible(listing.isHost);
          colours.setVisible(model.findOwnSeat().isPresent());
          showPlayerButtons(playerButtons, listing.isHost);
        });
  }

  private SeatListing createListing(BoardViewModel viewModel) {
    List<MatchStatus.Seat> seats =
        model.getPhase() == MatchPhase.LOBBY ? model.listSeats() : List.of();
    return new SeatListing(
        seats,
        model.findOwnSeat().map(MatchStatus.Seat::id).orElse(-1L),
        viewModel.isAllowed(Permission.MANAGE_MATCH));
  }

  private void showPlayerButtons(JPanel row, boolean isHost) {
    Optional<MatchStatus.Seat> seat = model.findOwnSeat();
    List<UiAction> shown = new ArrayList<>();
    seat.ifPresent(_ -> shown.add(actions.leave));
    if (isHost) {
      shown.add(actions.start);
    }
    shown.add(seat.map(own -> own.ready() ? actions.notReady : actions.ready).orElse(actions.join));
    if (!shown.equals(
        Stream.of(row.getComponents())
            .map(button -> ((AbstractButton) button).getAction())
            .toList())) {
      row.removeAll();
      shown.forEach(action ->
          row.add(
              MatchCard.createButton(
                  action, action.equals(actions.ready) || action.equals(actions.join))));
      row.revalidate();
    }
  }

  private JComponent createColourButtons(BoardViewModel viewModel) {
    JPanel row = createButtonRow();
    for (int index = 0; index < Player.COLOUR_COUNT; index++) {
      int colour = index;
      JToggleButton button = new JToggleButton(new ColourIcon(colour, 20));
      button.setName(StateNames.getColourName(colour));
      button.setToolTipText(button.getName());
      button.getAccessibleContext().setAccessibleName(button.getName());
      button.setRequestFocusEnabled(false);
      button.addActionListener(_ -> actions.joinTeam(colour));
      viewModel.addListener(() ->
          button.setSelected(
              model.findOwnSeat().filter(seat -> seat.team() == colour).isPresent()));
      row.add(button);
    }
    return row;
  }

  private void showSeats(SeatListing listing) {
    seatRows.removeAll();
    listing.seats.stream()
        .sorted(Comparator.comparingInt(MatchStatus.Seat::team))
        .forEach(seat -> seatRows.add(createSeatRow(seat, listing)));
    seatRows.revalidate();
    seatRows.repaint();
  }

  private JComponent createSeatRow(MatchStatus.Seat seat, SeatListing listing) {
    boolean isOwn = seat.id() == listing.ownSeatId;
    JLabel name = PlainTextComponents.createLabel(seat.name() + (isOwn ? " (you)" : ""));
    name.setIcon(new ColourIcon(seat.team(), 16));
    name.setIconTextGap(UIScale.scale(8));
    name.setPreferredSize(new Dimension(0, UIScale.scale(26)));
    name.setMinimumSize(name.getPreferredSize());
    JLabel state = PlainTextComponents.createLabel(MatchText.describeSeat(seat));
    state.setForeground(
        seat.ready() && seat.connected() ? Palette.SUCCESS : Palette.SECONDARY_TEXT);
    Box trailing = Box.createHorizontalBox();
    trailing.add(state);
    if (listing.isHost && !isOwn) {
      AbstractButton remove =
          new UiAction(
                  "Remove " + seat.name(), "Remove from the game", () -> actions.removeSeat(seat))
              .withIcon(Icons.CLEAR)
              .createIconButton();
      remove.putClientProperty(
          FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
      remove.setFocusable(true);
      remove.setRequestFocusEnabled(false);
      trailing.add(Box.createHorizontalStrut(UIScale.scale(4)));
      trailing.add(remove);
    }
    JPanel row = new JPanel(new BorderLayout(UIScale.scale(8), 0));
    row.add(name);
    row.add(trailing, BorderLayout.EAST);
    return row;
  }

  private static JPanel createButtonRow(Component... buttons) {
    JPanel row = new JPanel(new GridLayout(1, 0, UIScale.scale(6), 0));
    Stream.of(buttons).forEach(row::add);
    return row;
  }
}
