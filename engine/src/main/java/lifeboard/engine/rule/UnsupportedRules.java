package lifeboard.engine.rule;

import java.util.List;

/** Recognizes the rules of other programs that cannot be run, so that an error can name them. */
final class UnsupportedRules {
  private record Family(String regex, String cause) {}

  private static final List<Family> FAMILIES =
      List.of(
          new Family("", "it is empty"),
          new Family(
              ".*:[ptkcs]\\d.*",
              "only a file's rule can include the board; set its size and edges separately"),
          new Family(
              "(wire ?world|jvn|nobili|hutton|langton|codd|devore|banks|byl|chou-reggia|evoloop|sdsr"
                  + "|perrier|tempesti|ed-rep|hpp|worm|lifeonthe).*|.*(turmite|emulated|\\.rule|\\.table|\\.tree).*",
              "it is one of Golly's rule tables (.rule files), which are not supported"),
          new Family(".*investigator", "Golly's Investigator rules are not supported"),
          new Family("w\\d++", "one-dimensional rules are not supported"),
          new Family("ms?,d\\d.*|m\\d++,.*", "MCell's Margolus rules are not supported"),
          new Family("r\\d++/t\\d.*", "MCell's Cyclic rules are not supported"),
          new Family("nw-?\\d++,.*", "MCell's Weighted Life rules are not supported"),
          new Family("c\\d++,n[mn],.*", "MCell's General binary rules are not supported"),
          new Family("\\d++(,\\d++){5,}+", "MCell's rule tables are not supported"),
          new Family("(bb|busyboxes)w?", "3D.lua's Busy Boxes rules are not supported"),
          new Family(
              "3d.*",
              "a 3-D rule is 3D, the survival counts, / and the birth counts, and optionally F, C, E or H, such as 3D5..7/6"),
          new Family(
              "map.*",
              "MAP must be followed by 86, 22 or 6 base64 digits, for the Moore, hexagonal or von Neumann neighbourhood"),
          new Family(
              "[bsg]?[\\d/].*|[bs]",
              "it is not in a known notation, such as B3/S23, B2-a/S12, B2/S34H or 345/2/4"));

  private UnsupportedRules() {}

  /** Returns why lower-case {@code text}, which no notation matches, is refused. */
  static String describeCause(String text) {
    return FAMILIES.stream()
        .filter(family -> text.matches(family.regex()))
        .map(Family::cause)
        .findFirst()
        .orElse("the name is unknown, and rule tables (.rule files) are not supported");
  }
}
