package lifeboard.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BoardsApi;
import lifeboard.client.link.ServerProbe;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.TextValidator;
import org.jspecify.annotations.Nullable;

/**
 * Provides the server for local boards: the process that has locked the data directory. If there is
 * none, or it exits, this process starts one. Thread-safe.
 */
public final class LocalServerManager implements AutoCloseable {
  private static final int DISCOVERY_TIMEOUT_MILLIS = 15_000;

  private final Path dataDirectory;
  private final Supplier<String> tokenFactory;
  private @Nullable EmbeddedServer embeddedServer;
  private boolean isClosed;

  /** Creates a manager whose players have no device. */
  public LocalServerManager(Path dataDirectory) {
    this(dataDirectory, () -> UUID.randomUUID().toString());
  }

  /** {@code tokenFactory} returns an unused token for each connection. */
  public LocalServerManager(Path dataDirectory, Supplier<String> tokenFactory) {
    this.tokenFactory = tokenFactory;
    this.dataDirectory = dataDirectory;
  }

  /** Returns whether a local server has ever run on the data directory. */
  public boolean hasDataDirectory() {
    return Files.isDirectory(dataDirectory);
  }

  /**
   * Creates a board that contains {@code pattern}, and joins it. Blocks. An exception's message is
   * suitable for display.
   *
   * @param awaitLoad waits for the pattern to load; if that fails or is cancelled, the board is
   *     purged
   */
  public BoardClient createAndJoinBoard(
      Pattern pattern, String playerName, Consumer<CompletableFuture<?>> awaitLoad)
      throws IOException {
    try {
      BoardsApi boards = new BoardsApi(findOrStartServer(), playerName);
      String name = createUniquelyNamedBoard(boards, pattern.name());
      try {
        // Loads outside the player's connection, so that the player's undo cannot remove the
        // pattern.
        awaitLoad.accept(boards.loadPattern(name, pattern));
      } catch (CompletionException | CancellationException e) {
        boards.deleteAndPurgeBoard(name).join();
        throw e;
      }
      return joinBoard(name, playerName).whenJoined().join();
    } catch (CompletionException e) {
      throw new IOException(ErrorInfo.from(e).message(), e);
    }
  }

  /**
   * Opens a connection to a local board. Blocks until a server is available, but not until the
   * board is joined.
   */
  public BoardClient joinBoard(String board, String playerName) throws IOException {
    return BoardClient.openWithTokens(
        findOrStartServer().withBoard(board),
        playerName,
        this::findOrStartServer,
        _ -> tokenFactory.get());
  }

  /**
   * Returns the address of the server that has locked the data directory, starting one if
   * necessary. Blocks.
   */
  public synchronized BoardAddress findOrStartServer() throws IOException {
    for (long deadlineMillis = System.currentTimeMillis() + DISCOVERY_TIMEOUT_MILLIS;
        !isClosed && System.currentTimeMillis() < deadlineMillis; ) {
      if (embeddedServer != null && embeddedServer.getTerminationFuture().isDone()) {
        embeddedServer.close();
        embeddedServer = null;
      }
      if (embeddedServer == null) {
        embeddedServer = tryStartServer();
      }
      // Another process's server may still be starting, or about to exit.
      BoardAddress address =
          embeddedServer != null
              ? embeddedServer.getAddress()
              : EmbeddedServer.readAdvertisedAddress(dataDirectory);
      if (address != null && (embeddedServer != null || ServerProbe.isServerRunning(address))) {
        return address;
      }
      LockSupport.parkNanos(50_000_000);
    }
    throw new IOException(
        "The data directory "
            + dataDirectory
            + " is locked by a Lifeboard process that is not responding.");
  }

  /** Stops the embedded server, if any, which saves its boards. */
  @Override
  public synchronized void close() {
    isClosed = true;
    if (embeddedServer != null) {
      embeddedServer.close();
    }
  }

  /**
   * Returns null if the data directory is locked. A server that fails is closed, so that its
   * clients reconnect to a new one.
   */
  private @Nullable EmbeddedServer tryStartServer() throws IOException {
    EmbeddedServer started = EmbeddedServer.tryStartLocal(dataDirectory);
    if (started != null) {
      Runtime.getRuntime().addShutdownHook(new Thread(started::close));
      var _ =
          started.getTerminationFuture().whenCompleteAsync((closed, failure) -> started.close());
    }
    return started;
  }

  private static String createUniquelyNamedBoard(BoardsApi boards, String title) {
    // A title is often a file name, so its extension is removed.
    String baseName =
        TextValidator.suggestBoardName(title.replaceFirst("\\.[a-z]{2,5}(\\.gz)?$", ""));
    String stem =
        baseName.isEmpty()
            ? "board"
            : baseName.substring(0, Math.min(baseName.length(), Limits.MAX_NAME_LENGTH - 6));
    return NumberedBoards.createBoard(stem, () -> boards.listBoards().join(), boards::createBoard);
  }
}
