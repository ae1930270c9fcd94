package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.BoardFixture.BEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.Player;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.volume.SliceCommands;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VolumeBoardTest {
  private static final Geometry VOLUME = Geometry.createVolume(70, 20, 30, Edges.WRAP);
  private static final Slice SLICE = new Slice(Axis.Z, 5);

  /** In Life 5766 it moves by 1,1,0 every four generations. */
  private static final Voxels GLIDER = Voxels.parseBody("bo$bbo$3o/bo$bbo$3o!");

  private final BoardFixture fixture = new BoardFixture(512 << 20);

  @BeforeEach
  void configureVolume() {
    send(new Command.Configure(VOLUME, VolumeRule.BAYS_5766, false));
  }

  @ParameterizedTest
  @EnumSource
  void pasteFillsFollowingSlicesAcrossEdge(Axis axis) {
    Slice last = new Slice(axis, axis.getSize(VOLUME) - 1);
    send(Command.Paste.ofVoxels(3, 4, last, Voxels.parseBody("o/bo!"), null));

    Voxel first = last.toVoxel(3, 4);
    Voxel second = new Slice(axis, 0).toVoxel(4, 4);
    assertThat(fixture.getCells()).isEqualTo(toCell(first).union(toCell(second)));
  }

  @Test
  void undoWhileRunningRemovesOnlyOwnGlider() {
    send(pasteGlider(10, 2, 5));
    fixture.send(BEN, pasteGlider(40, 2, 29));
    send(new Command.Speed(new Rate(20)));
    send(new Command.Go());
    fixture.runForSeconds(1);

    assertThat(fixture.send(BEN, new Command.Undo())).isInstanceOf(ServerMessage.Ack.class);

    assertThat(fixture.getMainRecord().running()).isTrue();
    long generation = send(new Command.Stop()).generation();
    send(new Command.Next(40 - generation));
    assertThat(fixture.getCells()).isEqualTo(GLIDER.placeAt(VOLUME, 20, 12, 5));
  }

  @Test
  void undoInLightConeFollowsEffectAcrossLayers() {
    Geometry large = Geometry.createVolume(512, 40, 512, Edges.WRAP);
    send(new Command.Configure(large, null, false));
    send(new Command.Randomize(0.1, null, 1L));
    send(new Command.Next(12L));
    Cells expected = fixture.getCells();
    send(new Command.Reset());
    Voxels soup = Volumes.generateSoup(12, 12, 12, 0.3, 2);
    send(Command.Paste.ofVoxels(506, 0, new Slice(Axis.X, 506), soup, null));
    send(new Command.Next(12L));
    assertThat(fixture.getCells()).isNotEqualTo(expected);

    send(new Command.Undo());

    assertThat(fixture.getCells()).isEqualTo(expected);
  }

  @Test
  void crashKeepsVolume() {
    send(pasteGlider(10, 2, 5));
    send(new Command.Next(8L));

    fixture.server.crashAndRestart();

    assertThat(fixture.getStatus().toGeometry()).isEqualTo(VOLUME);
    assertThat(fixture.getCells()).isEqualTo(GLIDER.placeAt(VOLUME, 12, 4, 5));
  }

  @Test
  void crashKeepsLayersOfScheduledPaste() {
    var _ = fixture.sendAsync(pasteGlider(10, 2, 5).withGeneration(4));
    fixture.runForSeconds(1);

    fixture.server.crashAndRestart();
    send(new Command.Next(8L));

    assertThat(fixture.getCells()).isEqualTo(GLIDER.placeAt(VOLUME, 11, 3, 5));
  }

  @Test
  void bookmarkRestoresVolumeOfBoardThatBecameFlat() {
    send(pasteGlider(10, 2, 5));
    long moment = send(new Command.Bookmark("glider", null)).moment();
    send(new Command.Configure(null, null, null, null, true).withDepth(0));

    send(new Command.Restore(moment));

    assertThat(fixture.copySnapshotAt(null).pattern().geometry()).isEqualTo(VOLUME);
    assertThat(fixture.getCells()).isEqualTo(GLIDER.placeAt(VOLUME, 10, 2, 5));
  }

  @Test
  void centredFillWritesOnlyItsCube() {
    send(SliceCommands.createCentredFill(VOLUME, 10, 1));

    assertThat(send(new Command.Locate()).box()).isEqualTo(new Cuboid(30, 5, 10, 10, 10, 10));
    assertThat(fixture.getCells().getPopulation()).isEqualTo(1_000);
  }

  @Test
  void locateInSliceUsesItsCoordinates() {
    send(pasteGlider(10, 2, 5));

    assertThat(send(new Command.Locate(null, null, new Slice(Axis.X, 12))).bounds())
        .isEqualTo(new Rect(5, 3, 2, 2));
  }

  @Test
  void resizeKeepsCoordinates() {
    send(pasteGlider(10, 2, 5));
    Geometry resized = Geometry.createVolume(20, 9, 7, Edges.DEAD);

    send(new Command.Configure(resized, null, false));

    assertThat(fixture.getCells()).isEqualTo(GLIDER.placeAt(resized, 10, 2, 5));
  }

  @Test
  void resizeThatCutsLayerRequiresCrop() {
    send(pasteGlider(10, 2, 5));

    fixture.assertRejected(
        ADA,
        new Command.Configure(VOLUME, null, false).withDepth(6),
        ErrorCode.WOULD_CUT,
        "5 live");
  }

  @Test
  void depthOfZeroSelectsConwaysRule() {
    send(new Command.Configure(null, null, null, null, null).withDepth(0));

    assertThat(fixture.copySnapshotAt(null).pattern().rule()).isEqualTo(Rule.CONWAY);
  }

  @Test
  void refusesWhatNeedsTwoDimensions() {
    Rect area = new Rect(0, 0, 2, 2);
    for (Command command :
        List.of(
            new Command.Toggle(1, 1),
            new Command.Paste(Cells.of(1, 1), Command.Paste.Mode.ADD),
            new Command.Paste(Cells.of(1, 1), Command.Paste.Mode.ADD).withHold(),
            Command.Alter.of(area, Command.Alter.Op.INVERT),
            new Command.Randomize(0.5, area, null),
            new Command.Locate(area),
            new Command.Locate(area, 1L),
            new Command.Note(1, 1, "text"),
            new Command.SetAlgorithm(Algorithm.HASHLIFE),
            new MatchCommand.NewMatch(MatchMode.ARENA),
            Command.Configure.ofColours(true),
            new Command.Configure(null, null, Edges.KLEIN_X, null, null),
            new Command.Configure(null, null, null, Rule.CONWAY, null))) {
      fixture.assertRejected(ADA, command, ErrorCode.INVALID_VALUE, "3-D");
    }
  }

  @Test
  void refusesSliceOutsideVolume() {
    fixture.assertRejected(
        ADA, new Command.Toggle(0, 0, null, new Slice(Axis.Y, 20)), ErrorCode.OFF_BOARD, "19");
  }

  @Test
  void refusesSliceOfTwoDimensionalBoard() {
    fixture.createBoard("flat");

    assertThat(fixture.sendForErrorCode("flat", new Command.Toggle(0, 0, null, SLICE)))
        .isEqualTo(ErrorCode.INVALID_VALUE);
  }

  @Test
  void quotaCountsEveryLayer() {
    send(new Command.Govern(null, 9, null, BoardPolicy.GuestAccess.EDITOR));

    fixture.assertRejected(
        new Player(103, "Cy", 2, Role.EDITOR),
        pasteGlider(10, 2, 5),
        ErrorCode.OVER_ALLOWANCE,
        "10");
  }

  @Test
  void fillBeyondMemoryBudgetIsRefused() {
    BoardFixture small = new BoardFixture();
    small.sendExpectingAck(
        "main",
        new Command.Configure(Geometry.createVolume(512, 512, 512, Edges.DEAD), null, false));

    small.assertRejected(ADA, new Command.Randomize(0.5, null, null), ErrorCode.OVER_BUDGET);
  }

  @Test
  void viewWithoutSliceIsRefused() {
    assertThat(
            fixture.subscribe(new Rect(0, 0, 9, 9)).getMessages(ServerMessage.ErrorMessage.class))
        .extracting(ServerMessage.ErrorMessage::code)
        .containsExactly(ErrorCode.INVALID_VALUE);
  }

  @Test
  void busyVolumeViewSkipsFramesThatSliceViewGets() {
    BoardFixture.RecordingSink sink = runBusyVolume();

    assertThat(listMoments(sink, 0)).hasSizeGreaterThan(50);
    assertThat(listMoments(sink, 1)).hasSizeBetween(2, 20);
  }

  @Test
  void volumeViewGetsLastMomentOfStoppedBoard() {
    BoardFixture.RecordingSink sink = runBusyVolume();

    long moment = send(new Command.Stop()).moment();
    fixture.runForSeconds(1);

    assertThat(listMoments(sink, 1)).endsWith(moment);
  }

  /**
   * Runs a rule that stays chaotic for a second, with a slice in slot 0 and the volume in slot 1.
   */
  private BoardFixture.RecordingSink runBusyVolume() {
    Geometry volume = Geometry.createVolume(128, 128, 128, Edges.WRAP);
    send(new Command.Configure(volume, Rule.parse("3D4..7/4"), false));
    send(new Command.Randomize(0.2, null, 1L));
    BoardFixture.RecordingSink sink = fixture.subscribe(Rect.EMPTY);
    Rect area = new Rect(0, 0, 128, 128);
    sink.subscriber.setView(new ClientMessage.View(area, 0, 0).withSlice(SLICE));
    sink.subscriber.setView(new ClientMessage.View(area, 0, 1).withSlices(SLICE, 128, 0));
    send(new Command.Speed(new Rate(60)));
    send(new Command.Go());
    fixture.runForSeconds(1);
    return sink;
  }

  private static List<Long> listMoments(BoardFixture.RecordingSink sink, int slot) {
    return sink.getDiffs().stream()
        .filter(diff -> diff.slot() == slot)
        .map(ServerMessage.Diff::moment)
        .toList();
  }

  private ServerMessage.Ack send(Command command) {
    return fixture.sendExpectingAck("main", command);
  }

  private static Command.Paste pasteGlider(int x, int y, int z) {
    return Command.Paste.ofVoxels(x, y, new Slice(Axis.Z, z), GLIDER, null);
  }

  private static Cells toCell(Voxel voxel) {
    return Cells.of(voxel.x(), voxel.z() * VOLUME.height() + voxel.y());
  }
}
