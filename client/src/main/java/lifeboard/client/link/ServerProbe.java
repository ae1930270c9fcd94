package lifeboard.client.link;

import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;

/** Detects a Lifeboard server without joining a board. */
public final class ServerProbe {
  private static final int TIMEOUT_SECONDS = 5;

  private ServerProbe() {}

  /**
   * Returns whether a Lifeboard server responds at {@code address}, with its boards or with a
   * refusal. {@code /healthz} cannot tell: other servers have it too, and it fails on a full disk.
   */
  public static boolean isServerRunning(BoardAddress address) {
    try {
      new BoardsApi(address, "Probe")
          .listBoards()
          .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
          .join();
      return true;
    } catch (CompletionException e) {
      return e.getCause() instanceof Refusal refusal && refusal.code() != ErrorCode.DISCONNECTED;
    }
  }
}
