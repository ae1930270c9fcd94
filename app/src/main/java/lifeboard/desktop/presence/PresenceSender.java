package lifeboard.desktop.presence;

import java.awt.Point;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.SwingTimers;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.desktop.tool.Selection;
import lifeboard.desktop.tool.StampBody;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage;
import org.jspecify.annotations.Nullable;

/** Sends the local player's cursor, view, selection and draft to the server, throttled. */
final class PresenceSender {
  private static final int THROTTLE_INTERVAL_MILLIS = 100;

  /** A draft or a stamp, whose conversion to a message is deferred until it is sent. */
  private record DraftState(
      FloatingCells cells, @Nullable StampBody body, Geometry geometry, @Nullable Slice slice) {
    ClientMessage.Draft toMessage() {
      return body != null && slice != null
          ? body.toDraftMessage(cells.getBounds(), slice)
          : cells.toDraftMessage(geometry).withSlice(slice);
    }
  }

  private PresenceSender() {}

  static void install(
      BoardViewModel viewModel,
      BoardCanvas canvas,
      ToolManager tools,
      FollowController followController) {
    BoardClient client = viewModel.getClient();
    Throttler<ClientMessage.CursorPosition> cursorThrottler =
        new Throttler<>(PresenceSender::runAfterInterval, client::sendPresence);
    Throttler<ClientMessage.ViewAndSelection> viewThrottler =
        new Throttler<>(PresenceSender::runAfterInterval, client::sendPresence);
    Throttler<DraftState> draftThrottler =
        new Throttler<>(
            PresenceSender::runAfterInterval, draft -> client.sendPresence(draft.toMessage()));
    canvas.addStateListener(() -> {
      Point cell = canvas.getPointerCell();
      Slice slice = viewModel.getSlices().getSlice();
      cursorThrottler.offer(
          cell == null
              ? new ClientMessage.CursorPosition(null, null)
              : new ClientMessage.CursorPosition(cell.x, cell.y, slice));
      Selection selection = tools.getSelection();
      viewThrottler.offer(
          new ClientMessage.ViewAndSelection(
              followController.getViewToBroadcast(),
              selection.isPresent() ? selection.getArea() : null,
              slice));
      // Other players see a stamp that is being positioned as a draft, but not in a match.
      boolean hasDraft = tools.getDraft().hasCells();
      FloatingCells cells =
          hasDraft ? tools.getDraft().getFloatingCells() : tools.getFloatingCells();
      draftThrottler.offer(
          new DraftState(
              viewModel.getReplica().match() != null ? FloatingCells.NONE : cells,
              hasDraft ? null : tools.getActiveStampBody(),
              viewModel.getGeometry(),
              slice));
    });
  }

  private static void runAfterInterval(Runnable task) {
    SwingTimers.runAfterDelay(THROTTLE_INTERVAL_MILLIS, task);
  }
}
