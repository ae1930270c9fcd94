package lifeboard.protocol;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;

/**
 * An extension of the protocol, which a client must declare in {@code hello} to see some boards.
 */
public enum Feature implements WireEnum {
  /** Any rule but the two-state, outer totalistic Moore rules without B0; and state layers. */
  RULES("rules"),
  /** Any edges but dead ones and the torus without a shift. */
  TOPOLOGIES("topologies"),
  /** The owners of cells. No board requires it: a client without it gets two-state tiles. */
  COLOURS("colours"),
  /** 3-D boards, with their rules. */
  VOLUMES("volumes"),
  /** The message {@link ShownGroup}. */
  GROUPS("groups"),
  /** The message {@link Denials}, for a client that cannot evaluate {@link Permissions}. */
  DENIALS("denials");

  /** The features of the Java client, which can show every board. */
  public static final List<String> ALL_NAMES =
      Stream.of(values()).filter(feature -> feature != DENIALS).map(Feature::getWireName).toList();

  private final String wireName;

  Feature(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String getWireName() {
    return wireName;
  }

  /** Ignores unknown names, which a later client may send. */
  public static Set<Feature> parseNames(Collection<String> names) {
    Set<Feature> features = EnumSet.allOf(Feature.class);
    features.removeIf(feature -> !names.contains(feature.wireName));
    return features;
  }

  /**
   * Returns an error if a client that has only {@code declared} cannot show such a board. Its code
   * is the one after which every client shows the message alone, and does not reconnect.
   */
  public static Optional<ErrorInfo> findMissingFeatureError(
      Set<Feature> declared, Geometry geometry, Rule rule) {
    return Stream.of(values())
        .filter(feature -> !declared.contains(feature) && feature.isRequiredBy(geometry, rule))
        .findFirst()
        .map(feature ->
            new ErrorInfo(
                ErrorCode.REMOVED,
                "This board %s, which needs a client with the feature \"%s\". %s"
                    .formatted(
                        feature.describeUse(geometry, rule),
                        feature.wireName,
                        feature == VOLUMES
                            ? "Open it in the latest Lifeboard desktop app"
                            : "Update Lifeboard, or open the board in a browser")));
  }

  /**
   * Returns whether a client with only {@code declared} gets two-state tiles for {@code cellRule}.
   */
  public static boolean omitsColours(Set<Feature> declared, Rule cellRule) {
    return cellRule instanceof ColouredRule && !declared.contains(COLOURS);
  }

  /** Tests the text, because that is what a client without {@link #RULES} must parse. */
  static boolean isBasicRule(Rule rule) {
    return rule.toString().matches("B[1-8]*/S[0-8]*");
  }

  private boolean isRequiredBy(Geometry geometry, Rule rule) {
    return switch (this) {
      case VOLUMES -> geometry.isVolume();
      case RULES -> !geometry.isVolume() && !isBasicRule(ColouredRule.removeColours(rule));
      case COLOURS, GROUPS, DENIALS -> false;
      case TOPOLOGIES -> !geometry.getTopology().isJoinedByTranslation();
    };
  }

  private String describeUse(Geometry geometry, Rule rule) {
    return switch (this) {
      case RULES -> "has the rule " + TextValidator.abbreviateRule(rule);
      case TOPOLOGIES -> "is " + geometry;
      case COLOURS, GROUPS, DENIALS -> throw new IllegalStateException("No board requires " + this);
      case VOLUMES -> "is 3-D";
    };
  }
}
