package lifeboard.desktop.window;

import java.awt.Point;
import lifeboard.client.link.Replica;
import lifeboard.desktop.boards.AccessDeniedPanel;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.swing.DrawingState;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.StateNames;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import lifeboard.text.NumberFormats;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/** Formats the fields of the status bar. */
final class StatusText {
  private StatusText() {}

  /** Formats pixels per cell as a ratio, such as "16:1" or "1:1,024". */
  static String formatZoom(double scale) {
    double ratio = Math.max(scale, 1 / scale);
    String formatted =
        NumberFormats.formatDecimal(ratio < 10 ? Math.rint(ratio * 10) / 10 : Math.rint(ratio));
    return "Zoom " + (scale >= 1 ? formatted + ":1" : "1:" + formatted);
  }

  /** On a 3-D board, {@code cell} and {@code geometry} are those of {@code slice}. */
  static String formatPointer(@Nullable Point cell, Geometry geometry, @Nullable Slice slice) {
    if (cell == null || !geometry.getExtent().contains(cell.x, cell.y)) {
      return "";
    } else if (slice == null) {
      return "x "
          + NumberFormats.formatGrouped(cell.x)
          + "  y "
          + NumberFormats.formatGrouped(cell.y);
    }
    Voxel voxel = slice.toVoxel(cell.x, cell.y);
    return "x " + voxel.x() + "  y " + voxel.y() + "  z " + voxel.z();
  }

  /**
   * Returns an empty string unless the rule has more than two states and the state of {@code cell}
   * is known.
   */
  static String formatPointerState(
      @Nullable Point cell, BoardViewModel viewModel, PendingEdits pendingEdits) {
    return cell != null
            && viewModel.getRule().getStateCount() > 2
            && viewModel.getKnownArea().contains(cell.x, cell.y)
        ? formatState(viewModel.getRule(), pendingEdits.getDisplayedState(cell.x, cell.y))
        : "";
  }

  private static String formatState(Rule rule, int state) {
    return rule instanceof ColouredRule
        ? StateNames.getName(rule, state)
        : "State " + DrawingState.formatState(rule, state);
  }

  static String formatSelection(Rect area) {
    return area.isEmpty() ? "" : TextFormats.formatSize(area) + " selected";
  }

  /** Returns an empty string while the population is unknown. */
  static String formatPopulation(BoardViewModel viewModel) {
    boolean known =
        viewModel.getHistoryFrame() != null
            || viewModel.getPopulation() > 0
            || viewModel.getStatus().pausedBecause() == null;
    return known ? "Population " + NumberFormats.formatGrouped(viewModel.getPopulation()) : "";
  }

  /** Returns the text that precedes the board's address. */
  static String formatConnectionState(Replica replica) {
    if (replica.isConnected()) {
      return "Connected to ";
    } else if (replica.connectionErrorCode() == ErrorCode.NO_BOARD) {
      return "No board at ";
    }
    return AccessDeniedPanel.isAccessDenied(replica) ? "Access denied to " : "Connecting to ";
  }

  static String formatRunState(BoardViewModel viewModel) {
    ServerMessage.Status status = viewModel.getStatus();
    if (!viewModel.isConnected()) {
      return "Offline";
    } else if (viewModel.isFrozen()) {
      return "Frozen";
    } else if (viewModel.getHistoryFrame() != null) {
      return "History";
    } else if (status.pausedBecause() != null) {
      return "Paused";
    }
    return status.running() ? "Running" : status.target() != null ? "Stepping" : "Stopped";
  }
}
