package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus.Standing;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.match.Leaderboard;
import lifeboard.server.match.MatchProgress;
import lifeboard.server.match.MatchState;
import lifeboard.server.match.Seat;
import lifeboard.server.match.Seats;
import lifeboard.server.storage.MatchChange;

/** Reads and writes the tables {@code matches}, {@code match_seats} and {@code match_standings}. */
final class MatchTables {
  private MatchTables() {}

  static void writeChange(SqlSession sql, long boardId, MatchChange change) {
    if (change.isFirst()) {
      sql.executeUpdate("DELETE FROM match_seats WHERE board = ?", boardId);
      sql.executeUpdate("DELETE FROM match_standings WHERE board = ?", boardId);
    }
    MatchState header = change.header();
    if (header != null) {
      sql.putRow(
          "matches",
          boardId,
          MessageCodec.toJson(header.settings()),
          MessageCodec.toJson(header.progress()));
    }
    for (long seatId : change.seats().removedIds()) {
      sql.executeUpdate("DELETE FROM match_seats WHERE board = ? AND subject = ?", boardId, seatId);
    }
    for (Seat seat : change.seats().changed()) {
      MatchBank bank = seat.bank();
      sql.putRow(
          "match_seats",
          boardId,
          seat.getId(),
          seat.ordinal(),
          seat.name(),
          seat.getTeam(),
          seat.bot(),
          seat.ready(),
          seat.joinGeneration(),
          bank.generation(),
          bank.balance(),
          bank.refill(),
          bank.capacity());
    }
    for (long seatId : change.standings().removedIds()) {
      sql.executeUpdate(
          "DELETE FROM match_standings WHERE board = ? AND subject = ?", boardId, seatId);
    }
    for (Standing standing : change.standings().changed()) {
      sql.putRow(
          "match_standings",
          boardId,
          standing.id(),
          standing.name(),
          standing.bot(),
          standing.matches(),
          standing.wins(),
          standing.bestScore());
    }
  }

  static MatchState readMatch(SqlSession sql, long boardId) {
    List<MatchState> headers =
        sql.queryIntactRows(
            MatchTables::readHeader, "SELECT * FROM matches WHERE board = ?", boardId);
    if (headers.isEmpty()) {
      return MatchState.NONE;
    }
    return new MatchState(
        headers.getFirst().settings(),
        headers.getFirst().progress(),
        new Seats(
            sql.queryIntactRows(
                MatchTables::readSeat,
                "SELECT * FROM match_seats WHERE board = ? ORDER BY ordinal",
                boardId)),
        new Leaderboard(
            sql.queryIntactRows(
                MatchTables::readStanding,
                "SELECT * FROM match_standings WHERE board = ?",
                boardId)));
  }

  private static MatchState readHeader(ResultSet row) throws SQLException {
    return new MatchState(
        MessageCodec.fromJson(row.getString("settings"), MatchSettings.class),
        MessageCodec.fromJson(row.getString("progress"), MatchProgress.class),
        Seats.NONE,
        Leaderboard.EMPTY);
  }

  private static Seat readSeat(ResultSet row) throws SQLException {
    return new Seat(
        row.getLong("ordinal"),
        row.getString("name"),
        row.getBoolean("bot"),
        row.getBoolean("ready"),
        row.getLong("join_generation"),
        new MatchBank(
            row.getLong("subject"),
            row.getInt("team"),
            row.getLong("bank_generation"),
            row.getDouble("balance"),
            row.getDouble("refill"),
            row.getDouble("capacity")));
  }

  private static Standing readStanding(ResultSet row) throws SQLException {
    return new Standing(
        row.getLong("subject"),
        row.getString("name"),
        row.getBoolean("bot"),
        row.getInt("matches"),
        row.getInt("wins"),
        row.getLong("best_score"));
  }
}
