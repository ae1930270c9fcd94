package lifeboard.server.board;

import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.volume.SliceCommands;
import org.jspecify.annotations.Nullable;

/**
 * The properties of a command that do not depend on a board's state. Each switch lists every
 * command, so that a new command does not compile until it has all of them.
 */
public final class CommandProperties {
  /** Selects a connection's rate limit. */
  public enum RateClass {
    GENERAL,
    CHAT
  }

  /** How much tick-thread time, memory and disk space a command may use. */
  enum Cost {
    /** Runs immediately, without a lease. */
    CHEAP,
    /** Waits in the tick thread's queue of expensive tasks, and for its {@link Prerequisite}. */
    EXPENSIVE,
    /** Like {@link #EXPENSIVE}, and may add many cells to the board or the store. */
    LARGE_WRITE
  }

  static final int MAX_CHEAP_PASTE_BLOCKS = 16;
  static final int MAX_CHEAP_AREA_SIDE = 256;

  /** A 3-D edit writes a block in each layer that it reaches. */
  static final int MAX_CHEAP_VOLUME_BLOCKS = 64;

  private CommandProperties() {}

  public static RateClass getRateClass(Command command) {
    return switch (command) {
      case Command.Say _, Command.Note _ -> RateClass.CHAT;
      case Command.Toggle _,
          Command.Paste _,
          Command.Alter _,
          Command.Randomize _,
          Command.Clear _,
          Command.Load _,
          Command.Configure _,
          Command.Undo _,
          Command.Redo _,
          Command.Restore _,
          Command.Go _,
          Command.Stop _,
          Command.Next _,
          Command.Speed _,
          Command.SetAlgorithm _,
          Command.Reset _,
          Command.Keep _,
          Command.Summon _,
          Command.Bookmark _,
          Command.Unmark _,
          Command.Govern _,
          Command.Appoint _,
          Command.Remove _,
          MatchCommand _,
          Command.Locate _,
          Command.Revert _,
          Command.PreviewRevert _,
          Command.Scheduling _,
          Command.History _ ->
          RateClass.GENERAL;
    };
  }

  /** Returns whether {@code command} is a paste whose cells need a lease while it is queued. */
  public static boolean isLargePaste(Command command) {
    return command instanceof Command.Paste paste
        && paste.rle().getBlockCount() > MAX_CHEAP_PASTE_BLOCKS;
  }

  /**
   * Returns the generation that {@code command} asks to be applied to, or null if it names none.
   */
  static @Nullable Long findGeneration(Command command) {
    return switch (command) {
      case Command.Paste paste -> paste.generation();
      case Command.Alter alter -> alter.generation();
      case Command.Toggle _,
          Command.Undo _,
          Command.Redo _,
          Command.Revert _,
          Command.Randomize _,
          Command.Clear _,
          Command.Load _,
          Command.Configure _,
          Command.Restore _,
          Command.ClockControl _,
          Command.Scheduling _,
          Command.Communication _,
          Command.Moderation _,
          MatchCommand _,
          Command.Query _ ->
          null;
    };
  }

  static Cost getCost(Command command) {
    if (SliceCommands.estimateBlockCount(command) > MAX_CHEAP_VOLUME_BLOCKS) {
      return Cost.LARGE_WRITE;
    }
    return switch (command) {
      case Command.Paste paste ->
          isLargePaste(paste)
                  || (paste.getModeOrDefault() == Command.Paste.Mode.REPLACE
                      && isLarge(paste.rle().getBounds()))
              ? Cost.LARGE_WRITE
              : Cost.CHEAP;
      case Command.Alter alter ->
          isLarge(alter.area()) || alter.op() == Command.Alter.Op.CLEAR_OUTSIDE
              ? Cost.LARGE_WRITE
              : Cost.CHEAP;
      case Command.Locate locate ->
          locate.area() == null || isLarge(locate.area()) ? Cost.EXPENSIVE : Cost.CHEAP;
      case Command.Randomize _,
          Command.Load _,
          Command.Configure _,
          Command.Undo _,
          Command.Redo _,
          Command.Restore _,
          Command.Reset _,
          Command.Revert _,
          Command.Bookmark _ ->
          Cost.LARGE_WRITE;
      case Command.Clear _, Command.Next _, Command.SetAlgorithm _, Command.PreviewRevert _ ->
          Cost.EXPENSIVE;
      case Command.Toggle _,
          Command.Go _,
          Command.Stop _,
          Command.Speed _,
          Command.Keep _,
          Command.Say _,
          Command.Summon _,
          Command.Note _,
          Command.Unmark _,
          Command.Govern _,
          Command.Appoint _,
          Command.Remove _,
          MatchCommand _,
          Command.Scheduling _,
          Command.History _ ->
          Cost.CHEAP;
    };
  }

  /** Returns whether {@code command} must be rejected on a board that opened without its cells. */
  static boolean requiresLoadedCells(Command command) {
    return switch (command) {
      case Command.Bookmark bookmark -> bookmark.at() == null;
      case Command.Locate locate -> locate.at() == null;
      case Command.Toggle _,
          Command.Paste _,
          Command.Alter _,
          Command.Configure _,
          Command.Undo _,
          Command.Redo _,
          Command.Go _,
          Command.Stop _,
          Command.Next _,
          Command.Speed _,
          Command.SetAlgorithm _,
          Command.Reset _,
          Command.Revert _,
          Command.PreviewRevert _,
          Command.Release _,
          MatchCommand.JoinMatch _,
          MatchCommand.Ready _,
          MatchCommand.StartMatch _,
          MatchCommand.Rematch _,
          MatchCommand.LeaveMatch _,
          Command.Keep _ ->
          true;
      case Command.Randomize _,
          Command.Clear _,
          Command.Load _,
          Command.Restore _,
          Command.Say _,
          Command.Summon _,
          Command.Note _,
          Command.Unmark _,
          Command.Govern _,
          Command.Appoint _,
          Command.Remove _,
          MatchCommand.NewMatch _,
          MatchCommand.EndMatch _,
          Command.Cancel _,
          Command.History _ ->
          false;
    };
  }

  static boolean stopsBoard(Command.Edit edit) {
    return switch (edit) {
      case Command.Clear _, Command.Load _, Command.Restore _ -> true;
      case Command.Toggle _,
          Command.Paste _,
          Command.Alter _,
          Command.Randomize _,
          Command.Configure _,
          Command.Undo _,
          Command.Redo _,
          Command.Revert _ ->
          false;
    };
  }

  private static boolean isLarge(Rect area) {
    return Math.max(area.width(), area.height()) > MAX_CHEAP_AREA_SIDE;
  }
}
