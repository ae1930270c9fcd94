package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Presence;
import lifeboard.protocol.tile.ViewportTiles;
import lifeboard.protocol.volume.SlicePreviews;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class VolumeViewsTest {
  private static final Geometry VOLUME = Geometry.createVolume(100, 70, 90, Edges.WRAP);

  private TestServer server;
  private BotLink board;

  @BeforeEach
  void joinVolume(@TempDir Path directory) throws IOException {
    server = TestServer.startEmbedded(directory);
    board = BotLink.join(server.getAddress(), "Ada");
    board.send(new Command.Configure(VOLUME, null, false));
  }

  @AfterEach
  void stopServer() {
    board.close();
    server.close();
  }

  @Test
  void sliceViewHasNeighbourAcrossEdge() {
    Slice last = new Slice(Axis.X, 99);
    board.send(new Command.Toggle(80, 65, null, last));

    board.link().setView(VolumeViews.createSliceView(VOLUME, new Slice(Axis.X, 0), 0));

    ViewportTiles tiles =
        board.await(replica -> !replica.getPrimaryTiles().getTiles().isEmpty()).getPrimaryTiles();
    assertThat(Cells.copyOf(tiles.getSlice(last, VOLUME), new Rect(0, 0, 90, 70)))
        .isEqualTo(Cells.of(80, 65));
    assertThat(tiles.getSlice(new Slice(Axis.X, 2), VOLUME)).isSameAs(ViewportTiles.NONE);
  }

  @Test
  void largeVolumeIsHalved() {
    Geometry large = Geometry.createVolume(512, 511, 509, Edges.DEAD);
    board.send(new Command.Configure(large, null, false));
    board.send(new Command.Toggle(511, 510, null, new Slice(Axis.Z, 508)));

    board.link().setView(VolumeViews.createVolumeView(large));

    VolumeFrame frame = board.await(replica -> replica.volume() != null).volume();
    assertThat(frame.getScale()).isOne();
    assertThat(frame.toVoxels()).isEqualTo(new Voxels.Builder().add(255, 255, 254).build());
  }

  @Test
  void sliceAndVolumeShowPastTogether() {
    long moment = board.send(new Command.Randomize(0.1, null, 1L)).moment();
    Cells expected = board.link().download(null, null, _ -> {}).join().cells();
    board.send(new Command.Clear());
    Slice slice = new Slice(Axis.Y, 3);

    board.link().setView(VolumeViews.createSliceView(VOLUME, slice, 2).withMoment(moment));
    board.link().setView(VolumeViews.createVolumeView(VOLUME).withMoment(moment));

    Replica replica = board.await(next -> next.volume() != null && next.historyView().isLoaded());
    assertThat(replica.volume().toVoxels().getStack()).isEqualTo(expected);
    assertThat(
            Cells.copyOf(
                replica.historyView().frame().tiles().getSlice(slice, VOLUME),
                new Rect(0, 0, 100, 90)))
        .isEqualTo(board.link().downloadSlice(slice, null, moment, _ -> {}).join().cells());
  }

  @Test
  void sliceViewOfTwoDimensionalPastHasItsGeometry() {
    board
        .link()
        .setView(VolumeViews.createSliceView(VOLUME, new Slice(Axis.Z, 0), 2).withMoment(0));

    Replica replica =
        board.await(next -> next.historyView() != null && next.historyView().isLoaded());
    assertThat(replica.historyView().frame().geometry()).isEqualTo(Limits.DEFAULT_GEOMETRY);
  }

  @Test
  void largePasteOverHttpKeepsItsOffset() {
    Voxels soup = Volumes.generateSoup(80, 60, 70, 0.5, 1);
    Voxels offset = Voxels.parseBody("2/" + soup.formatBody());
    Slice slice = new Slice(Axis.Y, 1);
    Geometry cube = Geometry.createVolume(100, 100, 100, Edges.DEAD);
    board.send(new Command.Configure(cube, null, false));

    board.send(Command.Paste.ofVoxels(5, 6, slice, offset, null));

    assertThat(board.link().download(null, null, _ -> {}).join().cells())
        .isEqualTo(slice.placeVoxels(cube, offset, 5, 6));
  }

  @Test
  void draftAndHighlightReachSliceOfOtherAxis() {
    try (BotLink other = BotLink.join(server.getAddress(), "Ben")) {
      Voxels voxels = Voxels.parseBody("o/bo!");
      Slice slice = new Slice(Axis.Y, 4);
      other.link().sendPresence(ClientMessage.Draft.ofVoxels(7, 8, slice, voxels));
      other.send(Command.Paste.ofVoxels(7, 8, slice, voxels, null));

      PresenceState presence =
          board
              .await(replica ->
                  !replica.company().drafts().isEmpty()
                      && !replica.company().recentEdits().isEmpty())
              .company();

      for (Presence.CellPreview preview :
          List.of(
              presence.drafts().values().iterator().next(), presence.recentEdits().getFirst())) {
        assertThat(SlicePreviews.projectOnto(preview, VOLUME, new Slice(Axis.X, 8)).toBoardCells())
            .isEqualTo(Cells.of(8, 5));
      }
    }
  }
}
