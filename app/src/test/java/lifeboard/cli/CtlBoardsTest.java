package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the subcommands of {@code ctl boards}. */
class CtlBoardsTest extends CtlTestBase {
  @Test
  void deletedBoardIsListedAndRecoveredByName() {
    createDeletedBoard("lab", 2);
    assertThat(listDeleted())
        .extracting(
            DeletedBoardListResponse.Entry::name, DeletedBoardListResponse.Entry::population)
        .containsExactly(tuple("lab", 2L));
    assertThat(runCtl(hostLink, "boards", "deleted").out().lines().toList().getLast())
        .matches(listDeleted().getFirst().id() + " +lab +\\S+Z +0 +2");
    assertThat(runSuccessfully("boards", "recover", "lab").get("board").getAsString())
        .isEqualTo("lab");
    assertThat(getPopulation("lab")).isEqualTo(2);
    assertThat(listDeleted()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"recover", "purge"})
  void rejectsAmbiguousNameWithCandidateIds(String subcommand) {
    long firstId = createDeletedBoard("lab", 1);
    long secondId = createDeletedBoard("lab", 2);
    CommandResult result = runCtl(hostLink, "boards", subcommand, "lab", "--json");
    assertFailed(result, 1, "invalid_value");
    assertThat(result.err()).contains("--id " + firstId, "--id " + secondId);

    runSuccessfully("boards", subcommand, "--id", Long.toString(firstId));
    assertThat(listDeleted())
        .extracting(DeletedBoardListResponse.Entry::id)
        .containsExactly(secondId);
  }

  @Test
  void doesNotTreatNumericNameAsId() {
    long labId = createDeletedBoard("lab", 0);
    String numericName = Long.toString(labId);
    assertFailed(runCtl(hostLink, "boards", "purge", numericName, "--json"), 1, "no_board");
    createDeletedBoard(numericName, 0);
    runSuccessfully("boards", "purge", numericName);
    assertThat(listDeleted()).extracting(DeletedBoardListResponse.Entry::id).containsExactly(labId);
  }

  @Test
  void recoveryUnderTakenNameNeedsNewName() {
    createDeletedBoard("lab", 1);
    runSuccessfully("boards", "create", "lab");
    assertFailed(runCtl(hostLink, "boards", "recover", "lab", "--json"), 1, "name_taken");
    runSuccessfully("boards", "recover", "lab", "--to", "old");
    assertThat(getPopulation("old")).isEqualTo(1);
    assertThat(getPopulation("lab")).isZero();
  }

  @Test
  void deleteWithPurgeKeepsEarlierBoardOfSameName() {
    long earlierId = createDeletedBoard("lab", 1);
    runSuccessfully("boards", "create", "lab");
    assertThat(runSuccessfully("boards", "delete", "lab", "--purge").get("purged").getAsBoolean())
        .isTrue();
    assertFailed(runCtl(hostLink, "boards", "delete", "lab", "--purge", "--json"), 1, "no_board");
    assertThat(listDeleted())
        .extracting(DeletedBoardListResponse.Entry::id)
        .containsExactly(earlierId);
  }

  @Test
  void boardHostDeletesAndPurgesWithOwnLink() {
    runSuccessfully("boards", "create", "lab");
    String key =
        runCtl(getBoardLink("lab"), "invite", "host", "--json")
            .parseJson()
            .get("key")
            .getAsString();
    String boardLink = server.getAddress().withBoard("lab").withKey(key).toStringWithKey();
    assertThat(runCtl(boardLink, "boards", "delete", "lab", "--purge").exitCode()).isZero();
    assertThat(listDeleted()).isEmpty();
    assertFailed(runCtl(getBoardLink("lab"), "status", "--json"), 1, "no_board");
  }

  @Test
  void listReflectsCreateCopyRenameAndDelete() {
    assertThat(runSuccessfully("boards", "create", "one").toString())
        .isEqualTo("{\"board\":\"one\"}");
    assertThat(runCtl(getBoardLink("one"), "toggle", "1", "1").exitCode()).isZero();
    runSuccessfully("boards", "copy", "one", "two");
    runSuccessfully("boards", "rename", "two", "three");
    runSuccessfully("boards", "delete", "one");
    assertThat(
            MessageCodec.fromJson(runSuccessfully("boards").toString(), BoardListResponse.class)
                .boards())
        .extracting(board -> board.name() + board.population())
        .containsExactlyInAnyOrder("main0", "three1");
  }
}
