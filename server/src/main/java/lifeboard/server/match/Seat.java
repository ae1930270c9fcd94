package lifeboard.server.match;

import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.match.BankTerms;

/**
 * One device's membership of a team. Its id and team are those of its {@code bank}.
 *
 * @param ordinal increases in the order in which the seats were taken
 * @param joinGeneration the generation at which it joined its team
 */
public record Seat(
    long ordinal, String name, boolean bot, boolean ready, long joinGeneration, MatchBank bank) {
  /** Creates a seat that is not ready, and whose bank is empty and does not refill. */
  static Seat create(long ordinal, long id, String name, int team, boolean bot, long generation) {
    return new Seat(
        ordinal, name, bot, false, generation, new MatchBank(id, team, generation, 0, 0, 0));
  }

  public long getId() {
    return bank.seat();
  }

  public int getTeam() {
    return bank.team();
  }

  double computeBalance(long generation) {
    return BankTerms.computeBalance(
        bank.balance(), bank.refill(), bank.capacity(), generation - bank.generation());
  }

  Seat withLabel(String newName, boolean isBot) {
    return new Seat(ordinal, newName, isBot, ready, joinGeneration, bank);
  }

  Seat withReady(boolean isReady) {
    return new Seat(ordinal, name, bot, isReady, joinGeneration, bank);
  }

  /** Returns this seat as it is in a new match or lobby. */
  Seat reset() {
    return create(ordinal, getId(), name, getTeam(), bot, 0);
  }

  /** Keeps what the bank has gained until {@code generation}, even above the new capacity. */
  Seat withTerms(BankTerms terms, long generation) {
    return terms.refill() == bank.refill() && terms.capacity() == bank.capacity()
        ? this
        : withBank(generation, computeBalance(generation), terms.refill(), terms.capacity());
  }

  Seat withBalance(long generation, double balance) {
    return withBank(generation, balance, bank.refill(), bank.capacity());
  }

  MatchStatus.Seat toMessage(boolean isConnected) {
    return new MatchStatus.Seat(getId(), name, getTeam(), bot, ready, isConnected);
  }

  private Seat withBank(long generation, double balance, double refill, double capacity) {
    return new Seat(
        ordinal,
        name,
        bot,
        ready,
        joinGeneration,
        new MatchBank(getId(), getTeam(), generation, balance, refill, capacity));
  }
}
