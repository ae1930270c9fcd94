package lifeboard.desktop.timeline;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import lifeboard.client.link.HistoryView;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.RevertModel;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.Timeline.EditMarker;
import lifeboard.text.NumberFormats;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/** Formats the timeline's captions, tooltips and flag labels. */
final class TimelineText {
  private static final int MAX_LISTED_AUTHORS = 8;
  private static final DateTimeFormatter TIME_FORMAT =
      DateTimeFormatter.ofPattern("'at' HH:mm:ss", Locale.ENGLISH);
  private static final DateTimeFormatter DATE_TIME_FORMAT =
      DateTimeFormatter.ofPattern("'on' d MMM 'at' HH:mm", Locale.ENGLISH);

  private TimelineText() {}

  /** Returns, for example, "Ada cleared the board at 14:02:31". */
  static String describeEdit(EditMarker edit, ZonedDateTime now) {
    return edit.name() + " " + edit.act().getDescription() + " " + formatEditTime(edit, now);
  }

  static String describeEdit(EditMarker edit) {
    return describeEdit(edit, ZonedDateTime.now(ZoneId.systemDefault()));
  }

  /** Returns, for example, "at 14:02:31". */
  static String formatEditTime(EditMarker edit) {
    return formatEditTime(edit, ZonedDateTime.now(ZoneId.systemDefault()));
  }

  /** Returns the timeline's caption, for a live, frozen or historical view. */
  static String formatCaption(BoardViewModel viewModel, TimelineModel model) {
    Replica replica = viewModel.getReplica();
    HistoryView history = replica.historyView();
    if (viewModel.isLive()) {
      return model.findLastEdit().map(TimelineText::describeEdit).orElse("No edits yet");
    } else if (viewModel.isFrozen()) {
      return findLoadingState(history)
          .orElseGet(() -> describeFrozenPosition(viewModel.getGeneration(), replica.generation()));
    }
    return history == null
        ? " "
        : describeHistoryPosition(history, model, replica.metadata().bookmarks());
  }

  /** Describes the effect of a restore that discards the edits of {@code laterAuthors}. */
  static String describeRestore(List<Timeline.Author> laterAuthors) {
    List<String> counts =
        laterAuthors.stream()
            .sorted(Comparator.comparingLong(Timeline.Author::editCount).reversed())
            .limit(MAX_LISTED_AUTHORS)
            .map(author ->
                TextFormats.formatCount(author.editCount(), "edit") + " by " + author.name())
            .collect(Collectors.toCollection(ArrayList::new));
    if (laterAuthors.size() > counts.size()) {
      counts.add(
          "the edits of "
              + TextFormats.formatCount(laterAuthors.size() - counts.size(), "other player"));
    }
    return "This stops the board and restores it to this moment. "
        + (counts.isEmpty()
            ? "There have been no edits since."
            : "It discards "
                + TextFormats.formatList(counts, "and")
                + ". They stay in the history.");
  }

  /** Describes the revert that is being previewed; empty if there is none. */
  static String describeRevert(RevertModel revertModel) {
    RevertModel.Target target = revertModel.getTarget();
    RevertPreview preview = revertModel.getPreview();
    if (target == null) {
      return "";
    } else if (preview == null) {
      return revertModel.getErrorMessage().isEmpty()
          ? "Computing the preview…"
          : revertModel.getErrorMessage();
    }
    if (preview.area().isEmpty()) {
      return "Reverting %s by %s changes no cell of this generation."
          .formatted(TextFormats.formatCount(preview.editCount(), "edit"), target.authorName());
    }
    boolean hasCells = preview.includesCells();
    return "Reverting %s by %s adds %s%s and removes %s%s."
        .formatted(
            TextFormats.formatCount(preview.editCount(), "edit"),
            target.authorName(),
            TextFormats.formatCount(preview.bornCount(), "cell"),
            hasCells ? " (green)" : "",
            NumberFormats.formatGrouped(preview.diedCount()),
            hasCells ? " (red)" : ", within the outline");
  }

  static String describeBookmark(ServerMessage.BoardMetadata.Bookmark bookmark) {
    return bookmark.name() + ", generation " + NumberFormats.formatGrouped(bookmark.generation());
  }

  /** Describes the moment being viewed, or the progress or error of loading it. */
  static String describeHistoryPosition(
      HistoryView history,
      TimelineModel model,
      List<ServerMessage.BoardMetadata.Bookmark> bookmarks) {
    HistoryView.HistoricalFrame scene = history.frame();
    Optional<String> loadingState = findLoadingState(history);
    if (loadingState.isPresent() || scene == null) {
      return loadingState.orElse("Loading history…");
    }
    long moment = scene.moment();
    return bookmarks.stream()
        .filter(bookmark -> bookmark.moment() == moment)
        .map(bookmark -> "at “" + bookmark.name() + "”")
        .findFirst()
        .or(() ->
            model
                .findFirstEditAfter(moment)
                .filter(edit -> edit.moment() == moment + 1 && edit.act().affectsWholeBoard())
                .map(edit -> "just before " + describeEdit(edit)))
        .or(() -> model.findLastEditUpTo(moment).map(edit -> "after " + describeEdit(edit)))
        .orElse("before the oldest stored edit");
  }

  /** Returns the label of a whole-board edit's flag. */
  static String formatFlagLabel(ActivityType type) {
    return TextFormats.capitalise(type.getWireName());
  }

  private static Optional<String> findLoadingState(@Nullable HistoryView history) {
    if (history != null && !history.errorMessage().isEmpty()) {
      return Optional.of(TextFormats.toSentence(history.errorMessage()));
    }
    return Optional.ofNullable(history)
        .map(HistoryView::progress)
        .map(progress -> "Replaying… " + (int) (100 * progress) + "%");
  }

  private static String describeFrozenPosition(long generation, long liveGeneration) {
    return "at generation "
        + NumberFormats.formatGrouped(generation)
        + (liveGeneration > generation
            ? ", "
                + NumberFormats.formatGrouped(liveGeneration - generation)
                + " behind the live board"
            : ", level with the live board");
  }

  private static String formatEditTime(EditMarker edit, ZonedDateTime now) {
    ZonedDateTime time = Instant.ofEpochMilli(edit.time()).atZone(now.getZone());
    return time.format(
        time.toLocalDate().equals(now.toLocalDate()) ? TIME_FORMAT : DATE_TIME_FORMAT);
  }
}
