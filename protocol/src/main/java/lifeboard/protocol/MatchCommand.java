package lifeboard.protocol;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** Creates, joins or ends a board's match. Cells are placed with the usual toggle and paste. */
public sealed interface MatchCommand extends Command {
  /**
   * Replaces the board with that of a new match. The components are those of {@link MatchSettings},
   * and a null one takes its default.
   *
   * @param mode {@link MatchMode#ROUND} if null
   */
  record NewMatch(
      @Nullable MatchMode mode,
      @Nullable Integer generations,
      @Nullable Integer rate,
      @Nullable Integer space,
      @Nullable Integer reach,
      @Nullable Integer bank,
      @Nullable Integer capacity,
      @Nullable Double refill)
      implements MatchCommand {
    /** Creates a match with the default settings. */
    public NewMatch(MatchMode mode) {
      this(mode, null, null, null, null, null, null, null);
    }

    public NewMatch(MatchSettings settings) {
      this(
          settings.mode(),
          settings.generations(),
          settings.rate(),
          settings.space(),
          settings.reach(),
          settings.bank(),
          settings.capacity(),
          settings.refill());
    }

    /**
     * Throws {@link Refusal} if a setting is out of range. The default bank and capacity adapt to
     * each other.
     */
    public MatchSettings toSettings() {
      MatchSettings defaults = MatchSettings.getDefaults(requireNonNullElse(mode, MatchMode.ROUND));
      int resolvedCapacity =
          requireNonNullElse(
              capacity,
              Math.clamp(
                  requireNonNullElse(bank, 0), defaults.capacity(), MatchSettings.MAX_CAPACITY));
      try {
        return new MatchSettings(
            defaults.mode(),
            requireNonNullElse(generations, defaults.generations()),
            requireNonNullElse(rate, defaults.rate()),
            requireNonNullElse(space, defaults.space()),
            requireNonNullElse(reach, defaults.reach()),
            requireNonNullElse(bank, Math.min(defaults.bank(), resolvedCapacity)),
            resolvedCapacity,
            requireNonNullElse(refill, defaults.refill()));
      } catch (IllegalArgumentException e) {
        throw ErrorInfo.of(ErrorCode.INVALID_VALUE, e.getMessage()).toException();
      }
    }
  }

  /**
   * Takes a seat for the player's device, or moves its seat to another team.
   *
   * @param team a colour; if null, the seat's present one, or else one that has the fewest seats
   * @param bot labels the seat as a program's; false if null
   */
  record JoinMatch(@Nullable Integer team, @Nullable Boolean bot) implements MatchCommand {
    public JoinMatch {
      Limits.checkRange("team", requireNonNullElse(team, 0), 0, Player.COLOUR_COUNT - 1);
    }

    public JoinMatch() {
      this(null, null);
    }
  }

  /**
   * Frees a seat.
   *
   * @param seat the {@link MatchStatus.Seat#id}, which only a host may give; the player's own if
   *     null
   */
  record LeaveMatch(@Nullable Long seat) implements MatchCommand {
    public LeaveMatch() {
      this(null);
    }
  }

  /**
   * Sets the ready mark of the player's seat in the lobby.
   *
   * @param ready true if null
   */
  record Ready(@Nullable Boolean ready) implements MatchCommand {
    public boolean isReady() {
      return requireNonNullElse(ready, true);
    }
  }

  /** Starts the countdown, whether or not every seat is ready. */
  record StartMatch() implements MatchCommand {}

  /** Returns from a finished round to the lobby, with the same seats. */
  record Rematch() implements MatchCommand {}

  /**
   * Stops the board and makes it an ordinary one with colours. An unfinished round has no result.
   */
  record EndMatch() implements MatchCommand {}
}
