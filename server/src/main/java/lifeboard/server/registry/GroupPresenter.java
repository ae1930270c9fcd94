package lifeboard.server.registry;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import lifeboard.protocol.Role;
import lifeboard.protocol.ShownGroup;
import lifeboard.server.auth.GroupDirectory;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Shows one group to the players of its parent board and of all the parent's groups. They get
 * pictures of it on their own connections, and so no access to the board itself. Thread-safe.
 */
public final class GroupPresenter {
  private static final int PICTURE_SIDE_PIXELS = 256;
  private static final Duration FRAME_INTERVAL = Duration.ofMillis(100);

  private static final class Presentation {
    final BoardEntry board;
    final PictureCache cache;
    volatile ShownGroup latest = ShownGroup.NONE;
    volatile @Nullable EncodedMessage message;

    Presentation(BoardEntry board, PictureCache cache) {
      this.board = board;
      this.cache = cache;
    }
  }

  private final GroupDirectory directory;
  private final Scheduler scheduler;
  private final Map<Long, Presentation> presentationsByParentId = new ConcurrentHashMap<>();
  private final Map<Runnable, Long> boardIdsByListener = new ConcurrentHashMap<>();

  GroupPresenter(GroupDirectory directory, Scheduler scheduler) {
    this.directory = directory;
    this.scheduler = scheduler;
  }

  /**
   * {@code listener} runs, on any thread, when {@link #findMessage} may have changed for a player
   * of {@code boardId}.
   */
  public void addListener(long boardId, Runnable listener) {
    boardIdsByListener.put(listener, boardId);
  }

  public void removeListener(Runnable listener) {
    boardIdsByListener.remove(listener);
  }

  /**
   * Returns the encoded {@link ShownGroup} for a player, or null if there is none. A host who is on
   * the shown board gets none, and so can demonstrate on it.
   */
  public @Nullable EncodedMessage findMessage(long boardId, Role role) {
    Presentation presentation = presentationsByParentId.get(directory.getRootId(boardId));
    return presentation == null || (role == Role.HOST && presentation.board.getId() == boardId)
        ? null
        : presentation.message;
  }

  public @Nullable String findShownName(long parentId) {
    Presentation presentation = presentationsByParentId.get(parentId);
    return presentation == null ? null : presentation.board.getName();
  }

  public void stopShowing(long parentId) {
    presentationsByParentId.remove(parentId);
    notifyListeners(parentId);
  }

  void startShowing(long parentId, BoardEntry board) {
    Presentation presentation =
        new Presentation(board, new PictureCache(board, PICTURE_SIDE_PIXELS, scheduler));
    presentationsByParentId.put(parentId, presentation);
    publishFrame(parentId, presentation);
  }

  /** Ends every presentation, because the server is stopping. */
  void close() {
    presentationsByParentId.clear();
  }

  private void publishFrame(long parentId, Presentation presentation) {
    if (presentation.board.isDeleted()
        || directory.getRootId(presentation.board.getId()) != parentId) {
      presentationsByParentId.remove(parentId, presentation);
      notifyListeners(parentId);
    } else if (Objects.equals(presentationsByParentId.get(parentId), presentation)) {
      var _ =
          presentation
              .cache
              .queryPicture()
              .thenAccept(picture -> {
                ShownGroup shown = new ShownGroup(presentation.board.getName(), picture);
                if (!shown.equals(presentation.latest)) {
                  presentation.latest = shown;
                  presentation.message = new EncodedMessage(shown);
                  notifyListeners(parentId);
                }
                scheduler.schedule(() -> publishFrame(parentId, presentation), FRAME_INTERVAL);
              });
    }
  }

  private void notifyListeners(long parentId) {
    boardIdsByListener.forEach((listener, boardId) -> {
      if (directory.getRootId(boardId) == parentId) {
        listener.run();
      }
    });
  }
}
