package lifeboard.protocol.http;

import java.util.List;
import lifeboard.engine.EdgeDescriptions;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.NamedRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.RuleDescriptions;
import lifeboard.engine.rule.RuleFamily;

/**
 * The response to {@code GET /boards/NAME/settings}: what a client without an engine needs to
 * explain a board's rule and edges, and to offer others.
 *
 * @param ruleTitle for example, "HighLife (B36/S23)"
 * @param presets the named rules with the board's number of dimensions
 * @param edges the edges that a board with that number of dimensions can have
 */
public record BoardSettingsResponse(
    String ruleTitle,
    String ruleDescription,
    boolean hexagonal,
    List<RulePreset> presets,
    List<EdgesChoice> edges) {
  /** A named rule, with the title of its {@link RuleFamily}. */
  public record RulePreset(String title, String rule, String family, String description) {}

  /** A value of {@code edges}, with its texts for the user. */
  public record EdgesChoice(Edges edges, String title, String description) {}

  private static final List<RulePreset> PRESETS =
      NamedRule.ALL.stream()
          .map(named ->
              new RulePreset(
                  named.title(),
                  named.notation(),
                  RuleFamily.of(named.parseRule()).getTitle(),
                  named.description()))
          .toList();

  public static BoardSettingsResponse of(Rule rule, Geometry geometry) {
    boolean isVolume = geometry.isVolume();
    return new BoardSettingsResponse(
        NamedRule.formatRule(ColouredRule.removeColours(rule)),
        RuleDescriptions.describeRule(rule),
        rule.isHexagonal(),
        PRESETS.stream()
            .filter(preset -> preset.family().equals(RuleFamily.VOLUME.getTitle()) == isVolume)
            .toList(),
        EdgeDescriptions.listChoices(isVolume).stream()
            .map(edges ->
                new EdgesChoice(
                    edges, EdgeDescriptions.getTitle(edges), EdgeDescriptions.describeEdges(edges)))
            .toList());
  }
}
