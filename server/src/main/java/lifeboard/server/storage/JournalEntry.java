package lifeboard.server.storage;

import lifeboard.engine.Cells;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.edit.CellWrites;
import org.jspecify.annotations.Nullable;

/**
 * One change to a board's stored data. A {@link Journal} creates the entries, and a {@link
 * JournalBackend} writes them.
 */
public sealed interface JournalEntry {
  record BoardCreated(CatalogEntry entry) implements JournalEntry {}

  record StateChanged(BoardRecord state) implements JournalEntry {}

  /** An edit that is stored as the cells that it inverted. */
  record DeltaEdit(Timeline.EditMarker marker, Cells delta) implements JournalEntry {}

  /** An edit that is stored as a snapshot of its result. */
  record SnapshotEdit(Timeline.EditMarker marker, StagedSnapshot result) implements JournalEntry {}

  /** The record of the edit that follows it. {@code writes} is null unless it is an insertion. */
  record EditRecorded(EditRecord record, @Nullable CellWrites writes) implements JournalEntry {}

  /**
   * A host lifted the board's lock. {@code position} has the moment and generation at that time.
   */
  record BoardUnlocked(EditPosition position) implements JournalEntry {}

  /**
   * A snapshot that only shortens replays. It is discarded if the history at its moment has been
   * deleted since it was staged.
   */
  record Checkpoint(StagedSnapshot snapshot) implements JournalEntry {}

  record BookmarkAdded(String name, StagedSnapshot snapshot) implements JournalEntry {}

  record BookmarkRemoved(String name) implements JournalEntry {}

  /** Replaces any note at the same cell. */
  record NotePut(ServerMessage.BoardMetadata.Note note) implements JournalEntry {}

  record NoteRemoved(int x, int y) implements JournalEntry {}

  /** Replaces any paste with the same id. */
  record ScheduledPastePut(StoredPaste paste) implements JournalEntry {}

  record ScheduledPasteRemoved(long pasteId) implements JournalEntry {}

  record PlayerColourPut(StoredColour colour) implements JournalEntry {}

  record PlayerColourRemoved(long colourId) implements JournalEntry {}

  record MatchChanged(MatchChange change) implements JournalEntry {}

  record PolicyChanged(BoardPolicy policy) implements JournalEntry {}

  /** Also deletes all but the board's latest {@code maxOverrideCount} overrides. */
  record RoleOverridden(AccessRepository.RoleOverride override, int maxOverrideCount)
      implements JournalEntry {}

  /**
   * The ack or error that a command received. Also deletes the player's receipts whose ids are more
   * than {@link Journal#MAX_RECEIPTS_PER_PLAYER} lower.
   */
  record Receipt(long playerId, long commandId, long timeMillis, ServerMessage response)
      implements JournalEntry {}
}
