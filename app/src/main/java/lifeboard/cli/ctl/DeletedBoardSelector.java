package lifeboard.cli.ctl;

import static java.util.stream.Collectors.joining;
import static lifeboard.client.link.BotLink.awaitResult;

import java.util.List;
import lifeboard.client.link.BoardsApi;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.DeletedBoardListResponse;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Selects a deleted board by name or by id. The id is an option, since a name can be a number. */
final class DeletedBoardSelector {
  @Parameters(paramLabel = "BOARD", description = "The deleted board's name, if it is unique.")
  private @Nullable String name;

  @Option(
      names = "--id",
      paramLabel = "ID",
      description = "The deleted board's id, from \"boards deleted\".")
  private long id;

  /** Throws {@link IllegalArgumentException} if the name is not a valid board name. */
  void validateName() {
    name = name == null ? null : TextValidator.validateBoardName(name);
  }

  /** Throws {@link Refusal} unless exactly one deleted board matches. */
  DeletedBoardListResponse.Entry findEntry(BoardsApi boards) {
    List<DeletedBoardListResponse.Entry> matches =
        awaitResult(boards.listDeletedBoards()).deleted().stream()
            .filter(entry -> name == null ? entry.id() == id : entry.name().equals(name))
            .toList();
    if (matches.isEmpty()) {
      throw new Refusal(
          ErrorCode.NO_BOARD,
          "You are not the host of any deleted board "
              + (name == null ? "with id " + id : "named " + name));
    } else if (matches.size() > 1) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "%d deleted boards are named %s. Replace the name with one of:%s"
              .formatted(
                  matches.size(),
                  name,
                  matches.stream().map(DeletedBoardSelector::formatCandidate).collect(joining())));
    }
    return matches.getFirst();
  }

  private static String formatCandidate(DeletedBoardListResponse.Entry entry) {
    return "%n  --id %s  (deleted %s, generation %s, population %s)"
        .formatted(
            entry.id(),
            ResultPrinter.formatTime(entry.deletedAt()),
            entry.generation(),
            entry.population());
  }
}
