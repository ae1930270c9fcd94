package lifeboard.client.link;

import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.Command;
import lifeboard.protocol.volume.SliceCommands;

/**
 * The geometry of a simulation run, and its rules.
 *
 * @param rules distinct: the initial rule, and those that players may change to
 */
record SimulatedBoard(Geometry geometry, List<Rule> rules) {
  static SimulatedBoard of(Geometry geometry, String... rules) {
    return new SimulatedBoard(geometry, Stream.of(rules).map(Rule::parse).toList());
  }

  /** Returns a view of {@code area}, or of the whole of a 3-D board. */
  View createView(Rect area, int slot) {
    View view = new View(area, 0, slot);
    return geometry.isVolume() ? view.withSlices(new Slice(Axis.Z, 0), geometry.depth(), 0) : view;
  }

  /** Returns {@code command}, which on a 3-D board goes to the first layer or fills every layer. */
  Command addSlice(Command command) {
    if (!geometry.isVolume()) {
      return command;
    }
    return command instanceof Command.Randomize fill
        ? new Command.Randomize(fill.density() / 2, null, fill.seed())
        : SliceCommands.withSlice(command, new Slice(Axis.Z, 0));
  }

  Rule getInitialRule() {
    return rules.getFirst();
  }
}
