package lifeboard.desktop.volume;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lifeboard.client.link.PresenceState;
import lifeboard.client.link.VolumeFrame;
import lifeboard.client.link.VolumeViews;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.SliceModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.desktop.tool.LocalPlayerColour;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.desktop.volume.render.VolumeScene;
import lifeboard.desktop.volume.render.VolumeScene.CursorMarker;
import lifeboard.desktop.volume.render.VoxelBitmap;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Player;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.volume.SlicePreviews;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/**
 * Builds what the volume view shows. While it is disabled, it has no subscription and decodes
 * nothing. At most one frame is decoded at a time, and those that arrive meanwhile are skipped.
 */
final class VolumeSceneModel {
  private static final int MAX_NAME_LENGTH = 20;

  /** Bounds the time for a scene, which is built on each change. */
  private static final int MAX_REMOTE_GHOST_CELLS = 5_000;

  private final BoardViewModel viewModel;
  private final SliceModel slices;
  private final ToolManager tools;
  private final TaskRunner tasks;
  private final Runnable onDecoded;
  private boolean isEnabled;
  private boolean isCutAway;
  private boolean isDecoding;
  private @Nullable VolumeFrame lastFrame;
  private @Nullable VoxelBitmap bitmap;

  VolumeSceneModel(
      BoardViewModel viewModel, ToolManager tools, TaskRunner tasks, Runnable onDecoded) {
    this.viewModel = viewModel;
    slices = viewModel.getSlices();
    this.tools = tools;
    this.tasks = tasks;
    this.onDecoded = onDecoded;
    viewModel.addListener(this::decodeLatestFrame);
  }

  void setEnabled(boolean enabled) {
    if (enabled != isEnabled) {
      isEnabled = enabled;
      viewModel.setVolumeSubscribed(enabled);
      decodeLatestFrame();
    }
  }

  boolean isCutAway() {
    return isCutAway;
  }

  void toggleCutAway() {
    isCutAway = !isCutAway;
  }

  /**
   * Returns null until a frame of the displayed geometry has been decoded, and while the server
   * refuses the view.
   *
   * @param pointer the cell of the slice under the local player's pointer
   */
  @Nullable VolumeScene createScene(@Nullable Point pointer) {
    Slice slice = slices.getSlice();
    if (slice == null
        || findError() != null
        || bitmap == null
        || !bitmap.getGeometry().equals(slices.getBoardGeometry())) {
      return null;
    }
    return new VolumeScene(
        bitmap, slice, isCutAway, listGhostVoxels(slice), listCursors(slice, pointer));
  }

  /** Returns the text below the view. */
  String describeScene() {
    ServerMessage.ErrorMessage error = findError();
    int cubeSide = bitmap == null ? 1 : bitmap.getCellsPerVoxel();
    if (error != null) {
      return TextFormats.toSentence(error.message());
    }
    return cubeSide == 1
        ? "Drag to rotate. Click a cell to go to its slice."
        : "Each cube stands for %d x %d x %d cells.".formatted(cubeSide, cubeSide, cubeSide);
  }

  private ServerMessage.@Nullable ErrorMessage findError() {
    return viewModel.getReplica().viewErrors().get(Limits.VOLUME_VIEW_SLOT);
  }

  private List<Voxel> listGhostVoxels(Slice slice) {
    List<Voxel> ghost = listVoxels(tools.getDraft().getFloatingCells(), slice);
    ghost.addAll(listRemoteDraftVoxels());
    if (tools.getActiveStampBody() instanceof VolumeStamp stamp) {
      ghost.addAll(stamp.listVoxels(tools.getFloatingCells().getBounds()));
    } else if (tools.getToolType() == ToolManager.ToolType.STAMP) {
      ghost.addAll(listVoxels(tools.getFloatingCells(), slice));
    }
    return ghost;
  }

  /** Includes the stamps that other players are positioning. */
  private List<Voxel> listRemoteDraftVoxels() {
    Geometry volume = slices.getBoardGeometry();
    PresenceState presence = getVolumePresence();
    return presence.players().players().stream()
        .filter(player -> viewModel.getHistoryMoment() == null && !viewModel.isLocalPlayer(player))
        .flatMap(player -> Stream.ofNullable(presence.drafts().get(player.id())))
        .flatMap(draft ->
            VolumeStamp.toVoxelList(SlicePreviews.toVolumeCells(draft, volume), volume).stream())
        .limit(MAX_REMOTE_GHOST_CELLS)
        .toList();
  }

  /** The view model's replica has only the presence in the slice. */
  private PresenceState getVolumePresence() {
    return viewModel.getClient().getReplica().company();
  }

  private List<Voxel> listVoxels(FloatingCells floating, Slice slice) {
    List<Voxel> voxels = new ArrayList<>();
    if (!floating.isEmpty() && !floating.isLarge() && floating.fitsIn(viewModel.getGeometry())) {
      Voxels layer = Voxels.fromLayers(List.of(floating.cells().translateToOrigin()));
      voxels.addAll(
          VolumeStamp.listVoxels(slices.getBoardGeometry(), slice, layer, floating.getBounds()));
    }
    return voxels;
  }

  private List<CursorMarker> listCursors(Slice slice, @Nullable Point pointer) {
    List<CursorMarker> markers = new ArrayList<>();
    if (pointer != null && viewModel.getGeometry().getExtent().contains(pointer.x, pointer.y)) {
      markers.add(
          new CursorMarker(
              slice.toVoxel(pointer.x, pointer.y), LocalPlayerColour.of(viewModel), ""));
    }
    if (viewModel.getHistoryMoment() == null) {
      PresenceState presence = getVolumePresence();
      for (Player player : presence.players().players()) {
        Optional.ofNullable(presence.cursors().get(player.id()))
            .filter(_ -> !viewModel.isLocalPlayer(player))
            .map(cursor -> SlicePreviews.findVoxel(cursor, slices.getBoardGeometry()))
            .ifPresent(voxel ->
                markers.add(
                    new CursorMarker(
                        voxel,
                        Palette.getPlayerColour(player.colour()),
                        TextFormats.abbreviate(player.name(), MAX_NAME_LENGTH))));
      }
    }
    return markers;
  }

  private void decodeLatestFrame() {
    if (!isEnabled || !slices.isVolume()) {
      lastFrame = null;
      bitmap = null;
      return;
    }
    VolumeFrame frame = VolumeViews.findVolume(viewModel.getReplica());
    if (frame != null && !isDecoding && !frame.equals(lastFrame)) {
      lastFrame = frame;
      isDecoding = true;
      tasks.runHiddenTask("Decoding the volume", _ -> decodeFrame(frame), this::acceptBitmap);
    }
  }

  private void acceptBitmap(VoxelBitmap decoded) {
    isDecoding = false;
    bitmap = decoded;
    decodeLatestFrame();
    onDecoded.run();
  }

  private static VoxelBitmap decodeFrame(VolumeFrame frame) {
    Voxels voxels = frame.toVoxels();
    return VoxelBitmap.copyOf(
        frame.geometry(), 1 << frame.getScale(), voxels.getStack(), voxels.getHeight());
  }
}
