package lifeboard.protocol.json;

import static java.util.Map.entry;

import java.util.Map;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Denials;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Presence;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ShownGroup;

/** The registry of messages: maps each value of the JSON field {@code type} to its record. */
final class MessageTypes {
  /** {@link Command.Load} is absent because it is sent only over HTTP. */
  static final Map<String, Class<?>> CLIENT_TYPES =
      Map.ofEntries(
          entry("hello", ClientMessage.Hello.class),
          entry("view", ClientMessage.View.class),
          entry("point", ClientMessage.CursorPosition.class),
          entry("pose", ClientMessage.ViewAndSelection.class),
          entry("draft", ClientMessage.Draft.class),
          entry("toggle", Command.Toggle.class),
          entry("paste", Command.Paste.class),
          entry("alter", Command.Alter.class),
          entry("random", Command.Randomize.class),
          entry("clear", Command.Clear.class),
          entry("configure", Command.Configure.class),
          entry("undo", Command.Undo.class),
          entry("redo", Command.Redo.class),
          entry("revert", Command.Revert.class),
          entry("preview", Command.PreviewRevert.class),
          entry("release", Command.Release.class),
          entry("cancel", Command.Cancel.class),
          entry("restore", Command.Restore.class),
          entry("go", Command.Go.class),
          entry("stop", Command.Stop.class),
          entry("next", Command.Next.class),
          entry("speed", Command.Speed.class),
          entry("algorithm", Command.SetAlgorithm.class),
          entry("reset", Command.Reset.class),
          entry("keep", Command.Keep.class),
          entry("say", Command.Say.class),
          entry("summon", Command.Summon.class),
          entry("note", Command.Note.class),
          entry("bookmark", Command.Bookmark.class),
          entry("unmark", Command.Unmark.class),
          entry("govern", Command.Govern.class),
          entry("appoint", Command.Appoint.class),
          entry("remove", Command.Remove.class),
          entry("new_match", MatchCommand.NewMatch.class),
          entry("join_match", MatchCommand.JoinMatch.class),
          entry("leave_match", MatchCommand.LeaveMatch.class),
          entry("ready", MatchCommand.Ready.class),
          entry("start_match", MatchCommand.StartMatch.class),
          entry("rematch", MatchCommand.Rematch.class),
          entry("end_match", MatchCommand.EndMatch.class),
          entry("locate", Command.Locate.class),
          entry("history", Command.History.class));

  static final Map<String, Class<?>> SERVER_TYPES =
      Map.ofEntries(
          entry("welcome", ServerMessage.Welcome.class),
          entry("ack", ServerMessage.Ack.class),
          entry("error", ServerMessage.ErrorMessage.class),
          entry("status", ServerMessage.Status.class),
          entry("about", ServerMessage.BoardMetadata.class),
          entry("players", ServerMessage.Players.class),
          entry("scheduled", ServerMessage.Scheduled.class),
          entry("match", MatchStatus.class),
          entry("score", MatchScore.class),
          entry("bank", MatchBank.class),
          entry("colour_counts", ServerMessage.ColourPopulations.class),
          entry("diff", ServerMessage.Diff.class),
          entry("progress", ServerMessage.HistoryProgress.class),
          entry("beat", ServerMessage.Heartbeat.class),
          entry("rights", Permissions.class),
          entry("denials", Denials.class),
          entry("shown", ShownGroup.class),
          entry("presence", Presence.class));

  private MessageTypes() {}
}
