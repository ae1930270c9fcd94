package lifeboard.desktop.volume;

import java.util.Optional;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.SliceModel;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;

/** Keeps the state of the tools valid when the slice moves or the board changes its dimensions. */
final class SliceTools {
  private SliceTools() {}

  static void install(BoardViewModel viewModel, ToolManager tools) {
    SliceModel slices = viewModel.getSlices();
    // A stroke or a selection would otherwise end in another slice than it began in.
    viewModel.observeValue(() -> Optional.ofNullable(slices.getSlice()), _ -> tools.cancelDrag());
    viewModel.observeValue(
        () -> Optional.ofNullable(slices.getSlice()).map(Slice::axis),
        axis -> {
          if (tools.getStamp().getBody() instanceof VolumeStamp stamp) {
            if (axis.isPresent()) {
              tools.getStamp().setBody(stamp.alignWithSlice());
            } else {
              tools.unloadStamp();
            }
          }
          tools.getSelection().selectArea(Rect.EMPTY);
        });
  }

  static void turnStamp(ToolManager tools, Axis axis) {
    if (tools.getActiveStampBody() instanceof VolumeStamp stamp) {
      tools.getStamp().setBody(stamp.turnAbout(axis));
    }
  }
}
