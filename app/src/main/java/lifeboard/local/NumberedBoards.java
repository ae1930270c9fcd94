package lifeboard.local;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.http.BoardListResponse;

/** Creates boards without asking the user for a name. */
public final class NumberedBoards {
  private NumberedBoards() {}

  /**
   * Creates a board with the first free name of {@code stem}, {@code stem-2} and so on, and returns
   * that name. Blocks.
   *
   * @param listBoards may omit boards, such as those that the user cannot open
   */
  public static String createBoard(
      String stem,
      Supplier<BoardListResponse> listBoards,
      Function<String, CompletableFuture<?>> createBoard) {
    Set<String> listedNames =
        listBoards.get().boards().stream()
            .map(BoardListResponse.Entry::name)
            .collect(Collectors.toSet());
    for (int number = 1; ; number++) {
      String name = number == 1 ? stem : stem + "-" + number;
      if (!listedNames.contains(name)) {
        try {
          createBoard.apply(name).join();
          return name;
        } catch (CompletionException e) {
          if (ErrorInfo.from(e).code() != ErrorCode.NAME_TAKEN) {
            throw e;
          }
        }
      }
    }
  }
}
