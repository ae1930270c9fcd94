package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage.BoardMetadata;
import lifeboard.server.broadcast.FramePublisher;
import lifeboard.server.presence.PresenceTracker;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Applies chat, summon, note and bookmark commands, and publishes the board's {@link BoardMetadata}
 * message. Confined to the tick thread.
 */
final class AnnotationCommandHandler {
  private final BoardState board;
  private final Journal journal;
  private final FramePublisher publisher;
  private final PresenceTracker presence;
  private String boardName;
  private List<BoardMetadata.Note> notes;
  private List<BoardMetadata.Bookmark> bookmarks;
  private BoardMetadata publishedMetadata = BoardMetadata.EMPTY;

  AnnotationCommandHandler(
      BoardState board,
      Journal journal,
      FramePublisher publisher,
      String boardName,
      List<BoardMetadata.Note> notes,
      List<BoardMetadata.Bookmark> bookmarks) {
    this.board = board;
    this.journal = journal;
    this.publisher = publisher;
    presence = publisher.getPresence();
    this.boardName = boardName;
    this.notes = notes;
    this.bookmarks = bookmarks;
    publishMetadataIfChanged();
  }

  /** For a bookmark of an earlier moment, {@code history} is the board at that moment. */
  void handleCommand(Player player, Command.Communication command, @Nullable Snapshot history) {
    switch (command) {
      case Command.Say say -> presence.logActivity(player, ActivityType.SAY, say.text(), null);
      case Command.Summon summon ->
          publisher
              .getPresence()
              .logActivity(
                  player, ActivityType.SUMMON, ActivityType.SUMMON.getDescription(), summon.area());
      case Command.Note note -> updateNote(player, note);
      case Command.Bookmark bookmark -> addBookmark(player, bookmark, history);
      case Command.Unmark unmark -> {
        bookmarks = bookmarks.stream().filter(old -> !old.name().equals(unmark.name())).toList();
        journal.removeBookmark(unmark.name());
      }
    }
  }

  boolean hasBookmark(String name) {
    return bookmarks.stream().anyMatch(bookmark -> bookmark.name().equals(name));
  }

  void setBoardName(String boardName) {
    this.boardName = boardName;
    publishMetadataIfChanged();
  }

  void publishMetadataIfChanged() {
    Pattern pattern = board.getMetadata();
    BoardMetadata metadata =
        new BoardMetadata(
            boardName,
            truncateLine(pattern.name()),
            truncateLine(pattern.author()),
            truncateComments(pattern.comments()),
            board.isKeepRunningEnabled(),
            notes,
            bookmarks);
    if (!metadata.equals(publishedMetadata)) {
      publishedMetadata = metadata;
      publisher.publishMetadata(metadata);
    }
  }

  private void updateNote(Player player, Command.Note command) {
    BoardMetadata.Note existing =
        notes.stream()
            .filter(old -> old.x() == command.x() && old.y() == command.y())
            .findAny()
            .orElse(null);
    if (existing != null && !existing.isEditableBy(player.role())) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "Only a host may change or remove the note at " + command.x() + "," + command.y());
    }
    List<BoardMetadata.Note> others = notes.stream().filter(old -> !old.equals(existing)).toList();
    if (command.text() == null) {
      if (existing != null) {
        notes = others;
        journal.removeNote(command.x(), command.y());
        publisher
            .getPresence()
            .logActivity(player, ActivityType.NOTE, "removed a note by " + existing.name(), null);
      }
    } else if (board.getLife().getGeometry().isVolume()) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "A note belongs to a cell of a 2-D board, and this board is 3-D");
    } else if (!board.getLife().getGeometry().getExtent().contains(command.x(), command.y())) {
      throw new Refusal(
          ErrorCode.OFF_BOARD,
          "The note at " + command.x() + "," + command.y() + " is outside the board");
    } else {
      BoardMetadata.Note note =
          new BoardMetadata.Note(
              command.x(),
              command.y(),
              command.text(),
              player.name(),
              player.colour(),
              player.role() == Role.HOST);
      notes = appendWithinLimit(others, note, Limits.MAX_NOTES, "notes");
      journal.putNote(note);
      publisher
          .getPresence()
          .logActivity(
              player,
              ActivityType.NOTE,
              existing == null
                  ? ActivityType.NOTE.getDescription()
                  : "replaced a note by " + existing.name(),
              null);
    }
  }

  private void addBookmark(Player player, Command.Bookmark command, @Nullable Snapshot history) {
    if (hasBookmark(command.name())) {
      throw new Refusal(
          ErrorCode.NAME_TAKEN, "A bookmark named " + command.name() + " already exists");
    }
    Snapshot snapshot =
        command.at() == null ? board.createSnapshot() : requireNonNull(history, "history");
    bookmarks =
        appendWithinLimit(
            bookmarks,
            new BoardMetadata.Bookmark(command.name(), snapshot.moment(), snapshot.generation()),
            Limits.MAX_BOOKMARKS,
            "bookmarks");
    journal.addBookmark(command.name(), snapshot);
    presence.logActivity(player, ActivityType.BOOKMARK);
  }

  private static String truncateLine(String line) {
    return line.length() <= Limits.MAX_TEXT_LENGTH
        ? line
        : line.substring(0, Limits.MAX_TEXT_LENGTH) + "…";
  }

  private static List<String> truncateComments(List<String> comments) {
    int remainingLength = Limits.MAX_BROADCAST_COMMENT_LENGTH;
    for (int i = 0; i < comments.size(); remainingLength -= comments.get(i++).length() + 1) {
      if (comments.get(i).length() >= remainingLength) {
        String truncated =
            comments.get(i).substring(0, remainingLength) + "… (save the board to read the rest)";
        return Stream.concat(comments.stream().limit(i), Stream.of(truncated)).toList();
      }
    }
    return comments;
  }

  private static <T> List<T> appendWithinLimit(
      List<T> list, T element, int limit, String pluralNoun) {
    if (list.size() >= limit) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A board can have at most " + limit + " " + pluralNoun + "; remove one first");
    }
    return Stream.concat(list.stream(), Stream.of(element)).toList();
  }
}
