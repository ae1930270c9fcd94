package lifeboard.server.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.match.BankTerms;
import org.jspecify.annotations.Nullable;

/** The seats of a match, in the order in which they were taken. */
public record Seats(List<Seat> list) {
  public static final int MAX_COUNT = 256;
  public static final Seats NONE = new Seats(List.of());

  public Seats {
    list = List.copyOf(list);
  }

  public Optional<Seat> findSeat(long seatId) {
    return list.stream().filter(seat -> seat.getId() == seatId).findAny();
  }

  public Set<Long> collectIds() {
    return list.stream().map(Seat::getId).collect(Collectors.toUnmodifiableSet());
  }

  /** Returns the colours that have a seat, in ascending order. */
  List<Integer> listTeams() {
    return list.stream().map(Seat::getTeam).distinct().sorted().toList();
  }

  /**
   * Adds a seat, or replaces it with an empty one if it changes its team.
   *
   * @param team if null, the seat's present one, or else a smallest one, preferably the player's
   *     colour
   */
  Seats join(long seatId, Player player, @Nullable Integer team, boolean bot, long generation) {
    Seat present = findSeat(seatId).orElse(null);
    if (present != null) {
      return replaceSeat(
          team == null || team == present.getTeam()
              ? present.withLabel(player.name(), bot)
              : Seat.create(present.ordinal(), seatId, player.name(), team, bot, generation));
    }
    if (list.size() >= MAX_COUNT) {
      throw new Refusal(ErrorCode.FULL, "The game is full, with " + MAX_COUNT + " players");
    }
    List<Seat> extended = new ArrayList<>(list);
    extended.add(
        Seat.create(
            list.isEmpty() ? 0 : list.getLast().ordinal() + 1,
            seatId,
            player.name(),
            team == null ? selectSmallestTeam(player.colour()) : team,
            bot,
            generation));
    return new Seats(extended);
  }

  Seats replaceSeat(Seat replacement) {
    return mapSeats(seat -> seat.getId() == replacement.getId() ? replacement : seat);
  }

  Seats removeSeats(Set<Long> seatIds) {
    return new Seats(list.stream().filter(seat -> !seatIds.contains(seat.getId())).toList());
  }

  Seats mapSeats(UnaryOperator<Seat> change) {
    return new Seats(list.stream().map(change).toList());
  }

  /** Gives every seat its share of its team's refill, from {@code generation} on. */
  Seats shareRefill(MatchSettings settings, long generation) {
    int[] sizes = countTeamSizes();
    return mapSeats(seat -> seat.withTerms(createTerms(settings, sizes, seat), generation));
  }

  /** Gives every seat the bank with which it starts at generation 0. */
  Seats openBanks(MatchSettings settings) {
    int[] sizes = countTeamSizes();
    return shareRefill(settings, 0)
        .mapSeats(seat -> seat.withBalance(0, createTerms(settings, sizes, seat).initialBalance()));
  }

  private static BankTerms createTerms(MatchSettings settings, int[] sizes, Seat seat) {
    return BankTerms.create(
        settings, sizes[seat.getTeam()], IntStream.of(sizes).max().orElseThrow());
  }

  private int selectSmallestTeam(int preferredColour) {
    int[] sizes = countTeamSizes();
    return IntStream.range(0, Player.COLOUR_COUNT)
        .boxed()
        .min(
            Comparator.<Integer>comparingInt(colour -> sizes[colour])
                .thenComparing(colour -> colour != preferredColour))
        .orElseThrow();
  }

  private int[] countTeamSizes() {
    int[] sizes = new int[Player.COLOUR_COUNT];
    list.forEach(seat -> sizes[seat.getTeam()]++);
    return sizes;
  }
}
