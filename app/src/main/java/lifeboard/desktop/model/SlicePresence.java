package lifeboard.desktop.model;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import lifeboard.client.link.PresenceState;
import lifeboard.client.link.Replica;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.Presence;
import lifeboard.protocol.volume.SlicePreviews;
import org.jspecify.annotations.Nullable;

/**
 * Reduces the presence on a 3-D board to what lies in one slice, in that slice's coordinates. The
 * last result is cached, because most frames change no presence.
 */
final class SlicePresence {
  private record Projection(
      PresenceState source, Geometry volume, Slice slice, PresenceState result) {}

  private @Nullable Projection cached;

  /** Returns {@code replica} itself if {@code slice} is null. */
  Replica projectReplica(Replica replica, Geometry volume, @Nullable Slice slice) {
    if (slice == null) {
      return replica;
    }
    Projection previous =
        cached != null && cached.volume.equals(volume) && cached.slice.equals(slice)
            ? cached
            : null;
    PresenceState source = replica.company();
    if (previous != null && previous.source.equals(source)) {
      return replica.withPresence(previous.result);
    }
    UnaryOperator<Presence.CellPreview> projectPreview =
        preview -> SlicePreviews.projectOnto(preview, volume, slice);
    List<Presence.CellPreview> recentEdits =
        previous != null && previous.source.totalEditCount() == source.totalEditCount()
            ? previous.result.recentEdits()
            : source.recentEdits().stream().map(projectPreview).toList();
    PresenceState result =
        new PresenceState(
            source.players(),
            mapValues(source.cursors(), cursor -> SlicePreviews.projectOnto(cursor, volume, slice)),
            mapValues(source.poses(), pose -> projectSelection(pose, slice)),
            mapValues(source.drafts(), projectPreview),
            recentEdits,
            source.totalEditCount(),
            source.activityEvents(),
            source.lastSummon(),
            source.scheduledEdits().stream()
                .map(edit -> SlicePreviews.projectOnto(edit, volume, slice))
                .toList());
    cached = new Projection(source, volume, slice, result);
    return replica.withPresence(result);
  }

  /** Keeps the view and its slice, which a follower needs. */
  private static Presence.ViewAndSelection projectSelection(
      Presence.ViewAndSelection pose, Slice slice) {
    return slice.equals(pose.slice())
        ? pose
        : new Presence.ViewAndSelection(pose.player(), pose.view(), null, pose.slice());
  }

  private static <T> Map<Long, T> mapValues(Map<Long, T> values, UnaryOperator<T> mapper) {
    return values.entrySet().stream()
        .collect(
            Collectors.toUnmodifiableMap(
                Map.Entry::getKey, entry -> mapper.apply(entry.getValue())));
  }
}
