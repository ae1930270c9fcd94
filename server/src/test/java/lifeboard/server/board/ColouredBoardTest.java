package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.BoardFixture.BEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Command.Alter;
import lifeboard.protocol.Command.Configure;
import lifeboard.protocol.Command.Paste;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Player;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.Role;
import lifeboard.protocol.RuleLegend;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ServerMessage.ColourPopulations;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColouredBoardTest {
  private static final Rule COLOURED_LIFE = Rule.parse("B3/S23Colours");
  private static final Rect AREA = new Rect(0, 0, 40, 25);
  private static final Rect BLOCK_AREA = new Rect(3, 3, 2, 2);
  private static final Cells BLOCK = Cells.createFilled(BLOCK_AREA);
  private static final Paste PASTE_BLOCK = new Paste(BLOCK, Paste.Mode.ADD);

  private final BoardFixture fixture = new BoardFixture();

  @BeforeEach
  void switchColoursOn() {
    fixture.send(Configure.ofColours(true));
  }

  @Test
  void newCellsGetAuthorsColour() {
    for (Command edit :
        List.of(
            PASTE_BLOCK,
            new Paste(BLOCK, Paste.Mode.XOR),
            new Paste(BLOCK, Paste.Mode.REPLACE),
            Alter.of(BLOCK_AREA, Alter.Op.INVERT),
            Alter.random(BLOCK_AREA, 1))) {
      fixture.send(new Command.Clear());
      fixture.send(BEN, edit);

      assertThat(fixture.getCells()).as("%s", edit).isEqualTo(paint(BLOCK, BEN.colour()));
    }
  }

  @Test
  void inversionKillsCellsOfAnyColour() {
    for (Command edit :
        List.of(
            new Command.Toggle(3, 3),
            new Command.Toggle(3, 3, 1),
            new Paste(Cells.of(3, 3), Paste.Mode.XOR),
            Alter.of(new Rect(3, 3, 1, 1), Alter.Op.INVERT))) {
      fixture.send(ADA, new Command.Toggle(3, 3));
      fixture.send(BEN, edit);

      assertThat(fixture.getCells()).as("%s", edit).isEqualTo(Cells.EMPTY);
    }
  }

  @Test
  void moveKeepsColours() {
    fixture.send(ADA, PASTE_BLOCK);
    fixture.send(BEN, Alter.move(BLOCK_AREA, 5, 0));

    assertThat(fixture.getCells()).isEqualTo(paint(BLOCK.translate(5, 0), ADA.colour()));
  }

  @Test
  void pasteOfColouredRuleColoursOnlyCellsWithoutOwner() {
    Cells owned = paint(BLOCK, 6);
    fixture.send(
        BEN, new Paste(owned.union(Cells.of(9, 9)), Paste.Mode.ADD).withRule(COLOURED_LIFE));

    assertThat(fixture.getCells()).isEqualTo(owned.union(paint(Cells.of(9, 9), BEN.colour())));
  }

  @Test
  void refusesStatesThatAreNotColours() {
    Paste invalid = new Paste(BLOCK.mapStates(_ -> 2), Paste.Mode.ADD).withRule(COLOURED_LIFE);
    Paste withoutRule = new Paste(paint(BLOCK, 6), Paste.Mode.ADD);

    for (Command edit :
        List.of(
            invalid,
            invalid.withHold(),
            withoutRule,
            withoutRule.withHold(),
            new Command.Toggle(0, 0, 3))) {
      fixture.assertRejected(ADA, edit, ErrorCode.INVALID_VALUE);
    }
  }

  @Test
  void pastPasteGetsAuthorsColour() {
    fixture.send(new Command.Next(5L));
    fixture.send(BEN, PASTE_BLOCK.withGeneration(2));

    assertThat(fixture.getCells()).isEqualTo(paint(BLOCK, BEN.colour()));
  }

  @Test
  void waitingPastesKeepTheirColoursAcrossRestart() {
    fixture.send(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.EDITOR));
    Player editor = BEN.withRole(Role.EDITOR);
    Cells owned = paint(BLOCK.translate(10, 0), 6);
    var _ = fixture.sendAsync(editor, PASTE_BLOCK.withGeneration(2));
    var _ =
        fixture.sendAsync(
            editor, new Paste(owned, Paste.Mode.ADD).withRule(COLOURED_LIFE).withHold());
    fixture.runForSeconds(0.1);
    fixture.server.crashAndRestart();
    assertThat(fixture.subscribe(AREA).getMessages(ServerMessage.Scheduled.class).getLast().edits())
        .extracting(ScheduledEdit::toBoardCells)
        .containsExactly(BLOCK, BLOCK.translate(10, 0));

    fixture.send(new Command.Release());
    fixture.send(new Command.Next(3L));

    assertThat(fixture.getCells()).isEqualTo(owned.union(paint(BLOCK, BEN.colour())));
  }

  @Test
  void redoRestoresColourAfterRestart() {
    fixture.send(BEN, PASTE_BLOCK);
    fixture.send(new Command.Next(3L));
    fixture.send(BEN, new Command.Undo());
    fixture.server.crashAndRestart();

    fixture.send(BEN.withColour(5), new Command.Redo());

    assertThat(fixture.getCells()).isEqualTo(paint(BLOCK, BEN.colour()));
  }

  @Test
  void fixedColourAppliesToCommandWithOutdatedColour() {
    fixture.openMainBoard().getColours().setFixedColours(Map.of(BEN.id(), 7));

    fixture.send(BEN, PASTE_BLOCK);

    assertThat(fixture.getCells()).isEqualTo(paint(BLOCK, 7));
  }

  @Test
  void undoOfSwitchingOffRestoresOwners() {
    fixture.send(BEN, PASTE_BLOCK);
    fixture.send(Configure.ofColours(false));
    assertThat(fixture.getCells()).isEqualTo(BLOCK);

    fixture.send(new Command.Undo());

    assertThat(fixture.getCells()).isEqualTo(paint(BLOCK, BEN.colour()));
  }

  @Test
  void wholeBoardEditsKeepSetting() {
    for (Command edit :
        List.of(
            new Configure(50, null, null, null, null),
            new Configure(null, null, null, Rule.parse("B36/S23"), null),
            new Command.Clear(),
            new Command.Randomize(0.5, null, 1L),
            new Command.Load(Pattern.of(BLOCK)))) {
      fixture.sendExpectingAck("main", edit);

      assertThat(fixture.openMainBoard().getSettings().rule())
          .as("%s", edit)
          .isInstanceOf(ColouredRule.class);
    }
    assertThat(fixture.getCells()).isEqualTo(BLOCK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B2/S/C3", "LifeHistory", "B03/S23", "R2,C0,S6-9,B7-8"})
  void refusesRuleThatCannotHaveColours(String ruleText) {
    Rule rule = Rule.parse(ruleText);

    fixture.assertRejected(
        ADA, new Configure(null, null, null, rule, null), ErrorCode.INVALID_VALUE, rule.toString());
    fixture.sendExpectingAck(
        "main", new Configure(null, null, null, rule, null, null, null, false));
  }

  @Test
  void refusesHashLife() {
    fixture.send(new Configure(Geometry.UNBOUNDED, null, false));

    fixture.assertRejected(
        ADA, new Command.SetAlgorithm(Algorithm.HASHLIFE), ErrorCode.INVALID_VALUE, "colours");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void clientWithoutFeatureGetsMessagesOfPlainBoard(int zoom) {
    fixture.createBoard("plain");
    var view = new ClientMessage.View(AREA, zoom, 0);
    BoardFixture.RecordingSink coloured = fixture.subscribe("main", Role.VIEWER, Set.of(), view);
    BoardFixture.RecordingSink plain = fixture.subscribe("plain", Role.VIEWER, Set.of(), view);
    Paste soup = new Paste(Soup.generateCells(AREA, 0.4, 1), Paste.Mode.ADD);

    for (Command command : List.of(soup, new Command.Next(1L), new Command.Next(1L))) {
      fixture.sendExpectingAck("main", command);
      fixture.sendExpectingAck("plain", command);
      fixture.runForSeconds(0.2);

      assertThat(coloured.getDiffs().getLast())
          .usingRecursiveComparison()
          .ignoringFields("moment")
          .isEqualTo(plain.getDiffs().getLast());
    }
    assertThat(coloured.getMessages(ServerMessage.Status.class))
        .allMatch(status -> status.legend() == null);
    assertThat(coloured.getMessages(ColourPopulations.class)).isEmpty();
  }

  @Test
  void clientWithoutFeatureLosesLayersOfPreviousRule() {
    fixture.send(
        new Configure(null, null, null, Rule.parse("LifeHistory"), null, null, null, false));
    fixture.send(new Paste(BLOCK.mapStates(_ -> 3), Paste.Mode.ADD));
    BoardFixture.RecordingSink sink =
        fixture.subscribe(
            "main", Role.VIEWER, Set.of(Feature.RULES), new ClientMessage.View(AREA, 0, 0));

    fixture.send(new Configure(null, null, null, COLOURED_LIFE, null));
    fixture.runForSeconds(0.1);

    assertThat(sink.decodeCells()).isEqualTo(BLOCK);
  }

  @Test
  void clientsWithoutFeatureShareOneEncodedDiff() {
    var view = new ClientMessage.View(AREA, 0, 0);
    BoardFixture.RecordingSink first = fixture.subscribe("main", Role.VIEWER, Set.of(), view);
    BoardFixture.RecordingSink second = fixture.subscribe("main", Role.VIEWER, Set.of(), view);
    fixture.send(PASTE_BLOCK);
    fixture.runForSeconds(1);

    fixture.send(new Command.Next(1L));
    fixture.runForSeconds(1);

    assertThat(first.messages.getLast()).isSameAs(second.messages.getLast());
  }

  @Test
  void clientWithFeatureGetsColoursAndLegend() {
    BoardFixture.RecordingSink sink = fixture.subscribe(AREA);

    fixture.send(BEN, PASTE_BLOCK);
    fixture.runForSeconds(0.1);

    assertThat(sink.decodeCells()).isEqualTo(paint(BLOCK, BEN.colour()));
    assertThat(sink.getMessages(ServerMessage.Status.class).getLast().legend())
        .isEqualTo(RuleLegend.of(COLOURED_LIFE));
  }

  @Test
  void countsFollowLastOfSeveralQuickEdits() {
    BoardFixture.RecordingSink sink = fixture.subscribe(AREA);

    fixture.send(BEN, PASTE_BLOCK);
    fixture.send(ADA, new Command.Toggle(9, 9));
    fixture.runForSeconds(0.2);

    assertThat(sink.getMessages(ColourPopulations.class).getLast())
        .isEqualTo(new ColourPopulations(0, 3, List.of(1L, 4L, 0L, 0L, 0L, 0L, 0L, 0L, 0L)));
  }

  @Test
  void previewHasTwoStates() {
    fixture.send(BEN, PASTE_BLOCK);

    RevertPreview preview =
        fixture.sendExpectingAck("main", new Command.PreviewRevert(BEN.id(), null, null)).preview();

    assertThat(preview.getDiedBoardCells()).isEqualTo(BLOCK);
  }

  private static Cells paint(Cells cells, int colour) {
    return cells.mapStates(_ -> ColouredRule.toState(colour));
  }
}
