package lifeboard.server.board;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.server.auth.PlayerIdGenerator;
import lifeboard.server.auth.PlayerIdentity;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.StoredColour;

/**
 * Assigns the colours of a board's players. Thread-safe.
 *
 * <p>A player gets the first of: the colour that is fixed for their device; the colour that their
 * token had; a colour that their device and name had, unless another such connection has it now;
 * the colour that is least in use.
 */
public final class PlayerColours {
  /** The colour of one connected player. */
  public final class Connection {
    private final long playerId;
    private final long subjectId;
    private final Runnable onChanged;
    private volatile StoredColour entry;

    private Connection(PlayerIdentity identity, StoredColour entry, Runnable onChanged) {
      playerId = identity.playerId();
      subjectId = identity.subjectId();
      this.entry = entry;
      this.onChanged = onChanged;
    }

    public int getColour() {
      return entry.colour();
    }

    public void close() {
      synchronized (PlayerColours.this) {
        connections.remove(this);
      }
    }
  }

  private final ColourHistory history;
  private final Runnable requestSave;
  private final Set<Connection> connections = new LinkedHashSet<>();
  private volatile Map<Long, Integer> fixedColours = Map.of();
  private volatile boolean hasUnsavedChanges;

  /** {@code requestSave} must lead to a call of {@link #drainChanges}, and must not block. */
  PlayerColours(List<StoredColour> stored, Runnable requestSave) {
    history = new ColourHistory(stored);
    this.requestSave = requestSave;
  }

  /** {@code onChanged} runs, on any thread, when the colour has changed. It must not block. */
  public synchronized Connection connectPlayer(
      PlayerIdentity identity, Role role, Runnable onChanged) {
    List<Connection> others =
        connections.stream().filter(other -> other.playerId != identity.playerId()).toList();
    Connection connection =
        new Connection(identity, assignEntry(identity, role, others), onChanged);
    connections.add(connection);
    return connection;
  }

  /**
   * Returns the colour of a player's HTTP request, which is that of their connection if they have
   * one.
   */
  public synchronized int assignColour(PlayerIdentity identity, Role role) {
    return assignEntry(identity, role, List.of()).colour();
  }

  /**
   * Gives every present and future player of some devices a colour, until the next call. They keep
   * it afterwards.
   *
   * @param coloursBySubject by {@link PlayerIdentity#subjectId}
   */
  public synchronized void setFixedColours(Map<Long, Integer> coloursBySubject) {
    fixedColours = Map.copyOf(coloursBySubject);
    for (StoredColour entry : history.streamEntries().toList()) {
      int colour = resolveColour(entry.subjectId(), entry.colour());
      if (colour != entry.colour()) {
        storeEntry(entry.withColour(colour));
      }
    }
    for (Connection connection : connections) {
      int colour = resolveColour(connection.subjectId, connection.getColour());
      if (colour != connection.getColour()) {
        connection.entry = connection.entry.withColour(colour);
        storeEntry(connection.entry);
        connection.onChanged.run();
      }
    }
  }

  /** Returns the colours to store with a copy of the board. */
  public synchronized List<StoredColour> listEntries() {
    return history.streamEntries().toList();
  }

  /** Returns the colour that is fixed for a device, or else {@code colour}. */
  int resolveColour(long subjectId, int colour) {
    return fixedColours.getOrDefault(subjectId, colour);
  }

  boolean hasUnsavedChanges() {
    return hasUnsavedChanges;
  }

  /** Adds the unsaved changes to the next commit of {@code journal}. Call on the tick thread. */
  synchronized void drainChanges(Journal journal) {
    history.drainChanges(journal);
    hasUnsavedChanges = false;
  }

  /** {@code rivals} are the connections whose colour the player must not inherit by name. */
  private StoredColour assignEntry(PlayerIdentity identity, Role role, List<Connection> rivals) {
    boolean hasToken = PlayerIdGenerator.isPersistent(identity.playerId());
    long subjectId = hasToken ? identity.subjectId() : StoredColour.NO_TOKEN;
    String name = identity.requestedName();
    Set<Integer> usedRanks = new HashSet<>();
    Set<Integer> usedColours = new HashSet<>();
    for (Connection rival : rivals) {
      if (rival.entry.subjectId() == subjectId && rival.entry.name().equals(name)) {
        usedRanks.add(rival.entry.rank());
        usedColours.add(rival.getColour());
      }
    }
    Optional<StoredColour> previous =
        findEntryOfToken(identity.playerId())
            .or(() ->
                history.streamEntries().toList().reversed().stream()
                    .filter(old -> old.subjectId() == subjectId && old.name().equals(name))
                    .filter(old ->
                        !usedRanks.contains(old.rank()) && !usedColours.contains(old.colour()))
                    .min(Comparator.comparingInt(StoredColour::rank)));
    StoredColour entry =
        new StoredColour(
            0,
            hasToken ? identity.playerId() : StoredColour.NO_TOKEN,
            subjectId,
            name,
            previous.map(StoredColour::rank).orElseGet(() -> findFirstUnused(usedRanks)),
            role == Role.VIEWER && previous.map(StoredColour::viewer).orElse(true),
            resolveColour(
                identity.subjectId(),
                previous.map(StoredColour::colour).orElseGet(this::selectLeastUsedColour)));
    storeEntry(entry);
    return entry;
  }

  /** A connection comes first, because its entry may have been evicted from the history. */
  private Optional<StoredColour> findEntryOfToken(long playerId) {
    return connections.stream()
        .filter(connection -> connection.playerId == playerId)
        .map(connection -> connection.entry)
        .findAny()
        .or(() -> history.streamEntries().filter(entry -> entry.playerId() == playerId).findAny());
  }

  /**
   * Of the colours with the fewest connections, selects one that nobody has had, or else one that
   * only viewers have had, or else the one that has been absent longest.
   */
  private int selectLeastUsedColour() {
    int[] connectionCounts = new int[Player.COLOUR_COUNT];
    connections.forEach(connection -> connectionCounts[connection.getColour()]++);
    int[] recencies = new int[Player.COLOUR_COUNT];
    int recency = 0;
    for (StoredColour entry :
        history.streamEntries().sorted(Comparator.comparing(entry -> !entry.viewer())).toList()) {
      recencies[entry.colour()] = ++recency;
    }
    return IntStream.range(0, Player.COLOUR_COUNT)
        .boxed()
        .min(
            Comparator.<Integer>comparingInt(colour -> connectionCounts[colour])
                .thenComparing(fixedColours::containsValue)
                .thenComparingInt(colour -> recencies[colour]))
        .orElseThrow();
  }

  private void storeEntry(StoredColour entry) {
    history.putEntry(entry);
    if (history.hasChanges()) {
      hasUnsavedChanges = true;
      requestSave.run();
    }
  }

  private static int findFirstUnused(Set<Integer> ranks) {
    return IntStream.rangeClosed(0, ranks.size())
        .filter(rank -> !ranks.contains(rank))
        .findFirst()
        .orElseThrow();
  }
}
