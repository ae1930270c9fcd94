package lifeboard.engine.rule;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A well-known rule.
 *
 * @param notation the rule's canonical string
 * @param description one sentence about how its patterns behave
 */
public record NamedRule(String title, String notation, String description, List<String> aliases) {
  /** In the order of {@link RuleFamily}. */
  public static final List<NamedRule> ALL =
      List.of(
          create(
              "Life",
              "B3/S23",
              "Conway's original rule.",
              "Conway",
              "Conway's Life",
              "Game of Life",
              "Conway's Game of Life"),
          create("HighLife", "B36/S23", "Similar to Life, with a small replicator."),
          create(
              "Day & Night",
              "B3678/S34678",
              "Live and dead cells behave symmetrically.",
              "DayNight"),
          create("Seeds", "B2/S", "No cell survives, but most patterns explode."),
          create("Maze", "B3/S12345", "Patterns grow into mazes."),
          create("Mazectric", "B3/S1234", "Mazes with longer, straighter corridors."),
          create(
              "Life without Death",
              "B3/S012345678",
              "Cells never die, so patterns only grow.",
              "Flakes"),
          create("Replicator", "B1357/S1357", "Every pattern makes copies of itself."),
          create("2x2", "B36/S125", "Patterns made of 2 x 2 blocks keep that structure."),
          create("34 Life", "B34/S34", "Many small oscillators; large patterns explode."),
          create("Diamoeba", "B35678/S5678", "Large diamonds with fluctuating edges."),
          create("Morley", "B368/S245", "Slow spaceships; random soups stabilise quickly.", "Move"),
          create("Coral", "B3/S45678", "Slow growth with a coral-like texture."),
          create("Anneal", "B4678/S35678", "Random soups merge into smooth regions."),
          create("DryLife", "B37/S23", "Similar to Life, but large soups keep growing."),
          create("Pedestrian Life", "B38/S23", "Similar to Life, with one more birth count."),
          create("EightLife", "B3/S238", "Similar to Life, with one more survival count."),
          create("Long Life", "B345/S5", "Oscillators with very long periods."),
          create("Serviettes", "B234/S", "A block grows into patterns like lace.", "Persian Rug"),
          create("AntiLife", "B0123478/S01234678", "Life with live and dead cells exchanged."),
          create("tlife", "B3/S2-i34q", "Similar to Life, with a common T-shaped spaceship."),
          create(
              "Just Friends", "B2-a/S12", "Two neighbours cause a birth only if they are apart."),
          create(
              "Snowflakes",
              "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
              "Still lifes like snowflakes, which reflect spaceships."),
          create(
              "Hexagonal Life",
              "B2/S34H",
              "Many small oscillators on a hexagonal grid.",
              "Hex Life"),
          create("Hexagonal Replicator", "B135/S135H", "Every pattern makes six copies of itself."),
          create(
              "Von Neumann Replicator", "B13/S13V", "Every pattern makes four copies of itself."),
          create("Brian's Brain", "/2/3", "Almost everything moves."),
          create("Star Wars", "345/2/4", "Streams of spaceships between fixed structures."),
          create("Frogs", "12/34/3", "Chaotic, with small spaceships."),
          create("Fireworks", "2/13/21", "Expanding bursts with long trails."),
          create("Banners", "2367/3457/5", "Explodes into waving sheets."),
          create("Bloomerang", "234/34678/24", "Expands in rounded waves."),
          create("Caterpillars", "124567/378/4", "Chaotic, with long spaceships."),
          create("Cooties", "23/2/8", "Explodes into a swarm of small shapes."),
          create("Lava", "12345/45678/8", "Expands like a viscous flow."),
          create("Lines", "012345/458/3", "Settles into straight lines."),
          create("Sticks", "3456/2/6", "Explodes, and leaves straight segments."),
          create("Transers", "345/26/5", "Explodes, with many spaceships."),
          create("Xtasy", "1456/2356/16", "Explodes into dense waves."),
          create("LifeHistory", "LifeHistory", "Life that shows where cells have lived."),
          create(
              "LifeSuper",
              "LifeSuper",
              "LifeHistory with more marks, and colours that are inherited."),
          create(
              "Bosco's Rule",
              "R5,C0,M1,S34..58,B34..45,NM",
              "Chaotic, with ring-shaped spaceships called bugs.",
              "Bosco",
              "Bugs"),
          create(
              "Bugsmovie",
              "R10,C0,M1,S123..212,B123..170,NM",
              "Like Bosco's Rule, at twice the range."),
          create("Globe", "R8,C0,M0,S163..223,B74..252,NM", "Expands into round, banded shapes."),
          create(
              "Majority",
              "R4,C0,M1,S41..81,B41..81,NM",
              "Each cell takes the state of most cells around it."),
          create("Majorly", "R7,C0,M1,S113..225,B113..225,NM", "Majority at a longer range."),
          create(
              "ModernArt",
              "R10,C255,M1,S2..3,B3..3,NM",
              "A few cells grow into overlapping rectangles."),
          create("Waffle", "R7,C0,M1,S100..200,B75..170,NM", "Expands into a lattice."),
          create(
              "Life 5766",
              "3D5..7/6",
              "Carter Bays's rule, in which many Life patterns work as two equal layers.",
              "5766"),
          create(
              "Life 4555",
              "3D4,5/5",
              "Carter Bays's rule, with a glider and many small oscillators.",
              "4555"),
          create("Face Replicator", "3D1,3,5/1,3,5F", "Every pattern makes six copies of itself."),
          create(
              "Corner Replicator",
              "3D1,3,5,7/1,3,5,7C",
              "Every pattern makes eight copies of itself."),
          create(
              "Edge Replicator",
              "3D1,3,5,7,9,11/1,3,5,7,9,11E",
              "Every pattern makes twelve copies of itself."),
          create(
              "Hexahedral Replicator",
              "3D1,3,5,7,9,11/1,3,5,7,9,11H",
              "Every pattern makes twelve copies of itself."));

  private static final Pattern IGNORED_CHARACTERS = Pattern.compile("[^\\p{L}\\d]");

  public static Optional<NamedRule> findByRule(Rule rule) {
    String notation = rule.toString();
    // Only a Larger than Life rule has two canonical strings, so the others need no parsing.
    return ALL.stream()
        .filter(named ->
            rule instanceof LargerThanLifeRule
                ? named.notation.startsWith("R") && named.parseRule().equals(rule)
                : named.notation.equals(notation))
        .findFirst();
  }

  /**
   * Returns, for example, "HighLife (B36/S23)", or only the rule string if it has no other name.
   */
  public static String formatRule(Rule rule) {
    return findByRule(rule)
        .filter(named -> !named.title.equals(named.notation))
        .map(named -> named.title + " (" + rule + ")")
        .orElseGet(rule::toString);
  }

  public Rule parseRule() {
    return Rule.parse(notation);
  }

  /** Finds a title or an alias, ignoring case, spaces and punctuation. */
  static Optional<NamedRule> findByName(String name) {
    String key = normalizeName(name);
    return ALL.stream()
        .filter(named ->
            Stream.concat(Stream.of(named.title), named.aliases.stream())
                .map(NamedRule::normalizeName)
                .anyMatch(key::equals))
        .findFirst();
  }

  private static NamedRule create(
      String title, String notation, String description, String... aliases) {
    return new NamedRule(title, notation, description, List.of(aliases));
  }

  private static String normalizeName(String name) {
    return IGNORED_CHARACTERS
        .matcher(name.toLowerCase(Locale.ROOT).replace("&", "and"))
        .replaceAll("");
  }
}
