package lifeboard.bench;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The named scenarios of a benchmark, from which its command-line arguments select. */
final class ScenarioRegistry<S> {
  private final Map<String, S> scenariosByName = new LinkedHashMap<>();

  ScenarioRegistry<S> registerScenario(String name, S scenario) {
    scenariosByName.put(name, scenario);
    return this;
  }

  /** Returns the named scenarios, or all if {@code names} is empty. */
  Map<String, S> selectScenarios(String[] names) {
    Map<String, S> selected = new LinkedHashMap<>();
    for (String name : names.length == 0 ? scenariosByName.keySet() : List.of(names)) {
      selected.put(
          name,
          requireNonNull(
              scenariosByName.get(name),
              "Unknown scenario " + name + "; expected one of " + scenariosByName.keySet()));
    }
    return selected;
  }
}
