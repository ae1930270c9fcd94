package lifeboard.server.net.http;

import static java.util.Objects.requireNonNullElse;

import lifeboard.protocol.http.BoardSettingsResponse;
import lifeboard.protocol.http.LibraryResponse;
import lifeboard.server.board.BoardActor;

/** Handles the HTTP requests for the built-in patterns, rules and edges that fit a board. */
final class CatalogueController {
  private static final int MAX_QUERY_LENGTH = 100;

  private CatalogueController() {}

  static void searchLibrary(RequestContext context, String name) {
    String query = requireNonNullElse(context.allowParameters("query").findParameter("query"), "");
    if (query.length() > MAX_QUERY_LENGTH) {
      throw new IllegalArgumentException(
          "\"query\" may have %d characters, but had %d"
              .formatted(MAX_QUERY_LENGTH, query.length()));
    }
    context.respondWithJson(
        context
            .getRegistry()
            .openBoard(context.authorizeBoard(name).getBoardId())
            .thenApply(board -> LibraryResponse.of(board.getSettings().rule(), query)));
  }

  static void describeSettings(RequestContext context, String name) {
    context.respondWithJson(
        context
            .getRegistry()
            .openBoard(context.allowParameters().authorizeBoard(name).getBoardId())
            .thenApply(BoardActor::getSettings)
            .thenApply(settings -> BoardSettingsResponse.of(settings.rule(), settings.geometry())));
  }
}
