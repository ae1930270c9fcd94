package lifeboard.server.board;

import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.GenerationCostException;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Rate;
import lifeboard.protocol.RuleLegend;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * A board's moment counter and run state, and its {@link BoardCells}. It starts no thread, reads no
 * clock and does no I/O. Confined to the board's tick thread.
 */
final class BoardState {
  /** Several batches of the tiled algorithm. */
  private static final long MIN_HORIZON_GENERATIONS = 256;

  private final MemoryBudget budget;
  private final BoardCells cells;
  private final BoardRecord storedRecord;
  private @Nullable ErrorInfo loadError;

  /**
   * The eviction of idle boards requested by a step that ran out of memory. Still set when the step
   * fails again, which then stops the board.
   */
  private @Nullable CompletableFuture<?> eviction;

  private @Nullable RuleLegend legend;

  /** Replaced with the cells. The only field that other threads read. */
  private volatile BoardActor.Settings settings;

  private long moment;
  private long lastEditMoment;
  private long runStartMoment;
  private boolean running;
  private Command.Speed speed;
  private Algorithm algorithm;
  private boolean keepRunning;
  private long holdEndNanos;
  private @Nullable String stopReason;

  /** Generations that the active {@code next} command has yet to step. */
  private long pendingStepCount;

  /** The generation that no step may pass: the earliest scheduled paste's, or a round's last. */
  private long generationLimit = Long.MAX_VALUE;

  private Runnable replacementListener = () -> {};

  /**
   * @param loadError why {@code cells} are not the stored ones, or null
   */
  BoardState(
      BoardCells cells, @Nullable ErrorInfo loadError, BoardRecord stored, MemoryBudget budget) {
    this.cells = cells;
    this.loadError = loadError;
    this.budget = budget;
    Life life = cells.getLife();
    settings = new BoardActor.Settings(life.getGeometry(), life.getRule());
    legend = RuleLegend.of(life.getRule());
    storedRecord = stored;
    moment = stored.moment();
    lastEditMoment = stored.lastEditMoment();
    runStartMoment = moment;
    running = stored.running();
    speed = stored.speed();
    algorithm = stored.algorithm();
    keepRunning = stored.keepRunning();
    stopReason = stored.stopReason();
  }

  /** Returns the cells, for their memory estimates. Change them only through this class. */
  BoardCells getCells() {
    return cells;
  }

  /** Returns the cells for reading only. */
  Life getLife() {
    return cells.getLife();
  }

  /** Returns the name, author and comments of the loaded pattern, without cells. */
  Pattern getMetadata() {
    return cells.getMetadata();
  }

  /** Counts the live cells. A board that opened without its cells reports the stored count. */
  long countPopulation() {
    return loadError == null ? getLife().population() : storedRecord.population();
  }

  /** Thread-safe. */
  BoardActor.Settings getSettings() {
    return settings;
  }

  long getGeneration() {
    return cells.getGeneration();
  }

  /** Returns the number of edits plus the number of generations stepped. It never decreases. */
  long getMoment() {
    return moment;
  }

  long getLastEditMoment() {
    return lastEditMoment;
  }

  boolean hasSteppedSinceEdit() {
    return moment != lastEditMoment;
  }

  boolean isRunning() {
    return running;
  }

  /** Returns whether a {@code next} command is in progress. */
  boolean hasPendingSteps() {
    return pendingStepCount > 0;
  }

  Command.Speed getSpeed() {
    return speed;
  }

  Algorithm getAlgorithm() {
    return algorithm;
  }

  Algorithm getActiveAlgorithm() {
    return cells.getActiveAlgorithm();
  }

  Rate getRate() {
    return speed.getRate();
  }

  boolean isKeepRunningEnabled() {
    return keepRunning;
  }

  /**
   * Applies {@code plan} as one edit, which is one moment. If it throws, the board is unchanged.
   */
  void applyEdit(EditPlan plan) {
    switch (plan) {
      case EditPlan.Patch patch -> cells.toggleCells(patch.delta());
      case EditPlan.TreePatch(Quadtree delta) -> cells.toggleTree(delta);
      case EditPlan.Replacement(Pattern pattern, long generation) ->
          replaceBoard(pattern, generation);
    }
    lastEditMoment = ++moment;
  }

  private void replaceBoard(Pattern pattern, long generation) {
    cells.replaceCells(new Snapshot(moment + 1, generation, pattern), algorithm);
    loadError = null;
    Life life = getLife();
    settings = new BoardActor.Settings(life.getGeometry(), life.getRule());
    legend = RuleLegend.of(life.getRule());
    stopReason = null;
    runStartMoment = moment;
    replacementListener.run();
  }

  /**
   * Steps at most {@code maxGenerations} within one slice, and returns the number stepped. It is 0
   * in the middle of a long step of HashLife.
   *
   * @param idle whether no command has arrived recently, which allows longer batches
   */
  long stepSlice(long maxGenerations, boolean idle) {
    long maxBatchNanos = idle ? Life.LONG_BATCH_NANOS : Life.SHORT_BATCH_NANOS;
    if (isAtGenerationLimit() || (eviction != null && !eviction.isDone())) {
      return 0;
    }
    StepLimit limit = running && speed.step() != null ? StepLimit.LARGE_STEPS : StepLimit.ALL_STEPS;
    long allowedCount = limit.countRemainingGenerations(getGeneration(), moment);
    if (allowedCount == 0) {
      setRunning(false);
      stopReason = limit.formatMessage(getGeneration(), moment);
      return 0;
    }
    long startGeneration = getGeneration();
    long endGeneration =
        startGeneration
            + Math.min(
                Math.min(allowedCount, generationLimit - startGeneration),
                Math.min(maxGenerations, hasPendingSteps() ? pendingStepCount : computeHorizon()));
    try {
      cells.stepSlice(endGeneration, maxBatchNanos);
      // HashLife may take many slices to run out of memory again.
      eviction = getGeneration() > startGeneration ? null : eviction;
    } catch (GenerationCostException e) {
      setRunning(false);
      stopReason = e.getMessage();
    } catch (ResourceLimitException e) {
      if (eviction == null && e.isMemoryLimit()) {
        eviction = budget.evictIdleBoards();
      } else {
        eviction = null;
        setRunning(false);
        stopReason = e.getMessage();
      }
    }
    long steppedCount = getGeneration() - startGeneration;
    pendingStepCount = Math.max(0, pendingStepCount - steppedCount);
    moment += steppedCount;
    return steppedCount;
  }

  /**
   * Returns the most generations to request at once. {@link Algorithm#AUTO} spends a share of the
   * request's expected cost on trials of HashLife. A run at a rate has no end, so it is assumed to
   * last an eighth longer than it has.
   */
  private long computeHorizon() {
    return algorithm == Algorithm.AUTO
            && speed.step() == null
            && Life.supportsHashLife(settings.geometry(), settings.rule())
        ? MIN_HORIZON_GENERATIONS + (moment - runStartMoment) / 8
        : Long.MAX_VALUE;
  }

  /** Also cancels any pending steps. */
  void setRunning(boolean running) {
    this.running = running;
    runStartMoment = moment;
    pendingStepCount = 0;
    stopReason = null;
  }

  void scheduleSteps(long generationCount) {
    setRunning(false);
    pendingStepCount = generationCount;
  }

  /**
   * Suspends stepping until {@code deadlineNanos}, for a replay that must catch up. 0 ends that.
   */
  void holdUntil(long deadlineNanos) {
    holdEndNanos = deadlineNanos;
  }

  long getHoldEndNanos() {
    return holdEndNanos;
  }

  void setGenerationLimit(long generation) {
    generationLimit = generation;
  }

  boolean isAtGenerationLimit() {
    return getGeneration() >= generationLimit;
  }

  /**
   * Sets the listener that runs during each edit that replaces the whole board, once it cannot
   * fail.
   */
  void setReplacementListener(Runnable listener) {
    replacementListener = listener;
  }

  void setSpeed(Command.Speed speed) {
    this.speed = speed;
    runStartMoment = moment;
  }

  /** If it throws, the board is unchanged. */
  void setAlgorithm(Algorithm algorithm) {
    cells.setAlgorithm(algorithm);
    this.algorithm = algorithm;
  }

  void setKeepRunning(boolean keepRunning) {
    this.keepRunning = keepRunning;
  }

  Snapshot createSnapshot() {
    return Snapshot.of(moment, getLife(), getMetadata(), null);
  }

  Snapshot createSnapshotWithoutCells() {
    Pattern metadata = getMetadata();
    return new Snapshot(
        moment,
        getGeneration(),
        new Pattern(
            Cells.EMPTY,
            settings.geometry(),
            settings.rule(),
            metadata.name(),
            metadata.author(),
            metadata.comments()));
  }

  /** {@code population} may be slightly stale, because counting a large board is slow. */
  BoardRecord toRecord(long population) {
    if (loadError != null) {
      return storedRecord;
    }
    Geometry geometry = settings.geometry();
    return new BoardRecord(
        moment,
        lastEditMoment,
        running,
        speed,
        algorithm,
        keepRunning,
        stopReason,
        getGeneration(),
        population,
        geometry.width(),
        geometry.height(),
        geometry.depth());
  }

  ServerMessage.Status createStatus(
      @Nullable Double actualRate, @Nullable String pauseReason, Algorithm activeAlgorithm) {
    Geometry geometry = settings.geometry();
    return new ServerMessage.Status(
        geometry.width(),
        geometry.height(),
        geometry.edges(),
        settings.rule(),
        running,
        getRate(),
        actualRate,
        hasPendingSteps() ? getGeneration() + pendingStepCount : null,
        stopReason,
        pauseReason,
        geometry.shiftX(),
        geometry.shiftY(),
        legend,
        speed.step(),
        speed.accelerate(),
        algorithm,
        activeAlgorithm,
        null,
        geometry.depth());
  }

  /**
   * Returns why the stored cells could not be loaded, or null. The board stays empty until an edit
   * replaces it, which clears the error.
   */
  @Nullable ErrorInfo getLoadError() {
    return loadError;
  }

  /**
   * Returns an upper bound on the size of a copy of {@code area}, or of the whole board if null.
   */
  long estimateCopyBytes(@Nullable Rect area) {
    return cells.estimateCopyBytes(area);
  }
}
