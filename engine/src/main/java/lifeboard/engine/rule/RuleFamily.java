package lifeboard.engine.rule;

/** The groups in which rules are presented to people. */
public enum RuleFamily {
  LIFE_LIKE("Life-like"),
  ISOTROPIC("Isotropic"),
  HEXAGONAL("Hexagonal"),
  VON_NEUMANN("Von Neumann"),
  MAP("MAP"),
  GENERATIONS("Generations"),
  HISTORY("History and Super"),
  LARGER_THAN_LIFE("Larger than Life"),
  VOLUME("3-D");

  private final String title;

  RuleFamily(String title) {
    this.title = title;
  }

  public static RuleFamily of(Rule rule) {
    return switch (rule) {
      case TwoStateRule twoState -> classifyTwoState(twoState);
      case ColouredRule coloured -> classifyTwoState(coloured.base());
      case GenerationsRule _ -> GENERATIONS;
      case HistoryRule _, SuperRule _ -> HISTORY;
      case LargerThanLifeRule _ -> LARGER_THAN_LIFE;
      case VolumeRule _ -> VOLUME;
    };
  }

  public String getTitle() {
    return title;
  }

  private static RuleFamily classifyTwoState(TwoStateRule rule) {
    if (!rule.isTotalistic()) {
      return rule.neighbourhood() == Neighbourhood.MOORE && rule.table().isIsotropic()
          ? ISOTROPIC
          : MAP;
    }
    return switch (rule.neighbourhood()) {
      case MOORE -> LIFE_LIKE;
      case HEXAGONAL -> HEXAGONAL;
      case VON_NEUMANN -> VON_NEUMANN;
    };
  }
}
