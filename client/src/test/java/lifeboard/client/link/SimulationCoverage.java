package lifeboard.client.link;

import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import lifeboard.client.link.SimulationFixture.SentCommand;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.WireEnum;

/** Counts the faults and command outcomes that simulation runs produce, by event name. */
final class SimulationCoverage {
  /** The commands that edit a board at another generation than the one that their sender sees. */
  enum Kind {
    UNDO,
    REDO,
    REVERT_PLAYER,
    REVERT_EDIT,
    PAST_PASTE,
    PAST_ALTER,
    FUTURE_PASTE,
    PERIODIC_PASTE,
    HELD_PASTE,
    CANCEL;

    static Optional<Kind> findKind(SentCommand sent) {
      return Optional.ofNullable(
          switch (sent.command()) {
            case Command.Undo _ -> UNDO;
            case Command.Redo _ -> REDO;
            case Command.Revert revert -> revert.edit() == null ? REVERT_PLAYER : REVERT_EDIT;
            case Command.Cancel _ -> CANCEL;
            case Command.Alter alter when alter.generation() != null -> PAST_ALTER;
            case Command.Paste paste when paste.isHeld() -> HELD_PASTE;
            case Command.Paste paste when paste.period() != null -> PERIODIC_PASTE;
            case Command.Paste paste when paste.generation() != null ->
                paste.generation() > sent.seenGeneration() ? FUTURE_PASTE : PAST_PASTE;
            default -> null;
          });
    }

    /** Returns whether it replays the past, as opposed to waiting for the future. */
    boolean isAmendment() {
      return compareTo(PAST_ALTER) <= 0;
    }
  }

  static final String CRASH = "crash";
  static final String RULE_CHANGE = "rule change";
  static final String RESEND = "resend";
  static final String MULTI_TILE_FRAME = "multi-tile frame";
  static final String MULTI_STATE_FRAME = "multi-state frame";
  static final String COLOUR_COUNTS = "counts of several colours";
  static final String HASHLIFE_FRAME = "frame of HashLife";
  static final String STEP_FRAME = "frame of a board that runs in steps";
  static final String SMALL_LIGHT_CONE = "light cone smaller than the board";
  static final String WRAPPED_LIGHT_CONE = "small light cone across a wrapping edge";

  /** Refusals that the simulation provokes through faults, roles, locks, quotas and coordinates. */
  private static final Set<ErrorCode> PROVOKED_ERRORS =
      EnumSet.of(
          ErrorCode.DISCONNECTED,
          ErrorCode.STORAGE,
          ErrorCode.EXPIRED,
          ErrorCode.FORBIDDEN,
          ErrorCode.LOCKED,
          ErrorCode.OVER_ALLOWANCE,
          ErrorCode.OFF_BOARD);

  /** Has an entry only for an event that has occurred. */
  private final Map<String, Integer> eventCounts = new TreeMap<>();

  static String formatAckEvent(Class<? extends Command> commandType) {
    return "ack " + commandType.getSimpleName();
  }

  /** Returns the event name for an acknowledged paste mode or alter operation. */
  static String formatAckEvent(WireEnum variant) {
    return "ack " + variant.getClass().getSimpleName() + "." + variant;
  }

  static String formatErrorEvent(ErrorCode code) {
    return "error " + code;
  }

  /**
   * Returns the event name for a success after the board had stepped: an amendment that changed the
   * live cells across a generation, or a paste or cancel at a later generation than its sender saw.
   */
  static String formatSteppedEvent(Kind kind) {
    return kind + " after a step";
  }

  void recordEvent(String event) {
    eventCounts.merge(event, 1, Integer::sum);
  }

  void recordStatus(ServerMessage.Status status) {
    if (status.activeAlgorithm() == Algorithm.HASHLIFE) {
      recordEvent(HASHLIFE_FRAME);
    }
    if (status.running() && status.step() != null) {
      recordEvent(STEP_FRAME);
    }
  }

  void recordResends(int resendCount) {
    if (resendCount > 0) {
      eventCounts.merge(RESEND, resendCount, Integer::sum);
    }
  }

  /** Records an amendment that reached {@code generationCount} back, and inverted {@code delta}. */
  void recordReplay(SentCommand sent, long generationCount, Cells delta, Geometry geometry) {
    if (delta.isEmpty()) {
      return;
    }
    Kind.findKind(sent)
        .filter(Kind::isAmendment)
        .ifPresent(kind -> recordEvent(formatSteppedEvent(kind)));
    // A cone grows by a cell a generation on each side, and depends on a margin as wide again.
    if (4 * generationCount < Math.min(geometry.width(), geometry.height()) / 4) {
      recordEvent(SMALL_LIGHT_CONE);
      if (hasCellInColumn(delta, 0) && hasCellInColumn(delta, geometry.width() - 1)) {
        recordEvent(WRAPPED_LIGHT_CONE);
      }
    }
  }

  void recordResponse(SentCommand sent) {
    Kind.findKind(sent).ifPresent(kind -> recordOutcome(kind, sent));
    recordEvent(
        !sent.isAcknowledged()
            ? formatErrorEvent(sent.getErrorCode())
            : switch (sent.command()) {
              case Command.Configure configure when configure.edges() == null -> RULE_CHANGE;
              case Command.Paste paste -> formatAckEvent(paste.getModeOrDefault());
              case Command.Alter alter -> formatAckEvent(alter.op());
              default -> formatAckEvent(sent.command().getClass());
            });
  }

  Map<String, Integer> getEventCounts() {
    return eventCounts;
  }

  /** Returns the fraction of {@code kind} that was refused, not counting the provoked errors. */
  double computeRefusedFraction(Kind kind) {
    double refusedCount = eventCounts.getOrDefault(kind + " refused", 0);
    return refusedCount / (refusedCount + eventCounts.getOrDefault(kind + " accepted", 0));
  }

  private void recordOutcome(Kind kind, SentCommand sent) {
    if (sent.isAcknowledged()) {
      recordEvent(kind + " accepted");
      if (!kind.isAmendment() && sent.getAck().generation() > sent.seenGeneration()) {
        recordEvent(formatSteppedEvent(kind));
      }
    } else if (!PROVOKED_ERRORS.contains(sent.getErrorCode()) && !sent.isCancelledPaste()) {
      recordEvent(kind + " refused");
    }
  }

  private static boolean hasCellInColumn(Cells cells, int x) {
    Rect bounds = cells.getBounds();
    return !Cells.copyOf(cells, new Rect(x, bounds.y(), 1, bounds.height())).isEmpty();
  }
}
