package lifeboard.server.broadcast;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Presence;
import lifeboard.server.presence.PresenceBatch;
import org.jspecify.annotations.Nullable;

/**
 * The messages of one {@link PresenceBatch}. Its incremental and full forms are each encoded on
 * first use, and then shared. Thread-safe.
 */
final class EncodedPresence {
  private record Form(boolean full, boolean omitsStates, boolean omitsLayers) {}

  private final long sequenceNumber;
  private final PresenceBatch batch;
  private final EncodedMessage playerList;
  private final boolean hasMultiStateDraft;
  private final boolean hasLayers;
  private final Map<Form, EncodedMessage> encodedByForm = new ConcurrentHashMap<>();

  EncodedPresence(@Nullable EncodedPresence previous, PresenceBatch batch) {
    this.batch = batch;
    hasMultiStateDraft =
        Stream.of(batch.full(), batch.incremental())
            .flatMap(presence -> presence.drafts().stream())
            .anyMatch(Presence.CellPreview::isMultiState);
    hasLayers =
        Stream.of(batch.full().drafts(), batch.incremental().drafts(), batch.incremental().glows())
            .flatMap(List::stream)
            .anyMatch(preview -> preview.voxels() != null);
    sequenceNumber = previous == null ? 1 : previous.sequenceNumber + 1;
    playerList =
        batch.playerList() == null
            ? requireNonNull(previous).playerList
            : new EncodedMessage(batch.playerList());
  }

  long getSequenceNumber() {
    return sequenceNumber;
  }

  /** Returns the same instance in consecutive batches for as long as the list is unchanged. */
  EncodedMessage getPlayerList() {
    return playerList;
  }

  /**
   * Returns the message for a subscriber whose last batch was {@code lastSequenceNumber}, or null
   * if it is up to date.
   */
  @Nullable EncodedMessage encodeSince(long lastSequenceNumber, Set<Feature> features) {
    boolean needsFull = lastSequenceNumber != sequenceNumber - 1;
    if (lastSequenceNumber == sequenceNumber || (!needsFull && batch.incremental().isEmpty())) {
      return null;
    }
    Presence presence = needsFull ? batch.full() : batch.incremental();
    return encodedByForm.computeIfAbsent(
        new Form(
            needsFull,
            hasMultiStateDraft && !features.contains(Feature.RULES),
            hasLayers && !features.contains(Feature.VOLUMES)),
        form -> {
          Presence readable = form.omitsLayers() ? presence.withoutLayers() : presence;
          return new EncodedMessage(
              form.omitsStates() ? readable.withoutMultiStateDrafts() : readable);
        });
  }
}
