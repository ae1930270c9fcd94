package lifeboard.desktop.match;

import java.util.concurrent.CompletionException;
import lifeboard.client.bot.BotStrength;
import lifeboard.client.link.BoardClient;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchSettings;

/** The choices of the {@link NewGameDialog}. */
public record GameSetup(
    Opponents opponents, int botCount, BotStrength botStrength, MatchSettings settings) {
  /** Whom the player meets, which determines what the new window does first. */
  public enum Opponents {
    /** The round starts as soon as the bots have joined. */
    BOTS,
    /** The lobby opens, with the invite link. */
    FRIENDS,
    /** Anyone joins and leaves at any time. */
    ARENA
  }

  /** Returns the stem of the new board's name. */
  public String getBoardName() {
    return switch (settings.mode()) {
      case ROUND -> "game";
      case ARENA -> "arena";
    };
  }

  /**
   * Creates the match on the board of {@code client}, and takes a seat. Blocks. A failure closes
   * the client.
   */
  public BoardClient createMatch(BoardClient client) {
    try {
      client.whenJoined().join();
      client.send(new MatchCommand.NewMatch(settings)).join();
      client.send(new MatchCommand.JoinMatch()).join();
      return client;
    } catch (CompletionException e) {
      client.close();
      throw e;
    }
  }
}
