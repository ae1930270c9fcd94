package lifeboard.client.link;

import java.util.List;
import java.util.Random;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.Command;
import lifeboard.protocol.volume.SliceCommands;

/** Turns the simulation's 2-D commands and views into those of a 3-D board. */
record RandomSlices(Random random, Geometry volume) {
  /** Edits gather around index 0 of each axis, so that they meet and cross the edges. */
  Command addSlice(Command command) {
    Axis axis = pickAxis();
    Slice slice = new Slice(axis, Math.floorMod(random.nextInt(-2, 4), axis.getSize(volume)));
    return switch (command) {
      case Command.Randomize fill -> new Command.Randomize(0.2, null, fill.seed());
      case Command.Paste paste when random.nextBoolean() -> {
        Voxels voxels = Volumes.generateSoup(4, 3, random.nextInt(2, 5), 0.4, random.nextLong());
        yield new Command.Paste(
            random.nextInt(-2, 4),
            random.nextInt(-2, 4),
            paste.rle(),
            paste.mode(),
            paste.generation(),
            paste.period(),
            paste.hold(),
            null,
            slice,
            Voxels.parseBody(voxels.formatBody()));
      }
      case Command.Toggle _ ->
          new Command.Toggle(random.nextInt(5), random.nextInt(5), null, slice);
      default -> SliceCommands.withSlice(command, slice);
    };
  }

  View createView() {
    Axis axis = pickAxis();
    Slice slice = new Slice(axis, random.nextInt(axis.getSize(volume)));
    if (random.nextBoolean()) {
      return VolumeViews.createSliceView(volume, slice, 0);
    }
    return new View(
            new Rect(random.nextInt(volume.width()), random.nextInt(volume.height()), 100, 100),
            0,
            0)
        .withSlices(
            new Slice(Axis.Z, random.nextInt(volume.depth())),
            random.nextInt(1, 40),
            random.nextInt(4));
  }

  private Axis pickAxis() {
    return List.of(Axis.values()).get(random.nextInt(Axis.values().length));
  }
}
