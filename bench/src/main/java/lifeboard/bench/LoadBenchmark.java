package lifeboard.bench;

import java.io.IOException;

/** Measures a server's capacity. Requires Linux, and a limit of more than 10,000 open files. */
public final class LoadBenchmark {

  private LoadBenchmark() {}

  /** The arguments name the scenarios to run; the default is all of them. */
  public static void main(String[] args) throws IOException {
    ScenarioRegistry<TimingRecorder.IoAction> scenarios =
        new ScenarioRegistry<TimingRecorder.IoAction>()
            .registerScenario("crowd", ViewerLoadScenarios::measureSharedView)
            .registerScenario("scattered", ViewerLoadScenarios::measureScatteredViews)
            .registerScenario("bytes", ViewerLoadScenarios::measureBytesPerChangedCell)
            .registerScenario("groups", GroupLoadScenario::compareThumbnailsWithView)
            .registerScenario("slow", ViewerLoadScenarios::measureSlowConnection)
            .registerScenario("stalled", ViewerLoadScenarios::measureStalledReaders)
            .registerScenario("editing", PlayerLoadScenarios::measureEditLatency)
            .registerScenario("arena", ArenaLoadScenario::measurePlacementLatency)
            .registerScenario("costly", PlayerLoadScenarios::measureLatencyDuringCostlyRequests)
            .registerScenario("reconnect", PlayerLoadScenarios::measureReconnectTime);
    for (TimingRecorder.IoAction scenario : scenarios.selectScenarios(args).values()) {
      scenario.run();
    }
  }
}
