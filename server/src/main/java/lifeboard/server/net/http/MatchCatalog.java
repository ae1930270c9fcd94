package lifeboard.server.net.http;

import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.match.MatchStamp;

/**
 * The body of {@code GET /match.json}: what a client without the engine needs to present a match.
 *
 * @param colourNames by colour
 * @param defaults the settings of a round
 */
public record MatchCatalog(List<String> colourNames, MatchSettings defaults, List<Stamp> stamps) {
  static final String JSON =
      MessageCodec.toJson(
          new MatchCatalog(
              IntStream.range(0, ColouredRule.COLOUR_COUNT)
                  .mapToObj(StateNames::getColourName)
                  .toList(),
              MatchSettings.getDefaults(MatchMode.ROUND),
              MatchStamp.listInHandOrder().stream().map(Stamp::of).toList()));

  public record Stamp(String name, String description, int cost, List<Orientation> orientations) {
    static Stamp of(MatchStamp stamp) {
      return new Stamp(
          stamp.getLabel(),
          stamp.getDescription(),
          stamp.getCost(),
          stamp.getOrientations().stream().map(Orientation::of).toList());
    }
  }

  public record Orientation(String rle, int dx, int dy) {
    static Orientation of(MatchStamp.Orientation orientation) {
      Pattern pattern =
          new Pattern(orientation.cells(), Geometry.UNBOUNDED, null, "", "", List.of());
      return new Orientation(Rle.format(pattern), orientation.dx(), orientation.dy());
    }
  }
}
