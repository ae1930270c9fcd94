package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the subcommands that edit the past and the future. The JSON is pinned for scripts. */
class CtlTimedEditsTest extends CtlTestBase {
  private static final Cells GLIDER = Rle.parse("bo$2bo$3o!").cells();

  private String gliderFile;

  @BeforeEach
  void writeGliderFile() throws IOException {
    gliderFile = Files.writeString(directory.resolve("glider.rle"), "bo$2bo$3o!").toString();
  }

  @Test
  void pasteAtPastGenerationIsReplayed() {
    runSuccessfully("next", "10");
    runSuccessfully("paste", gliderFile, "0", "0", "--generation", "2");

    assertThat(downloadCells()).isEqualTo(GLIDER.translate(2, 2));
  }

  @Test
  void pasteWithPeriodWaitsForNextGenerationInPhase() {
    runSuccessfully("next", "10");
    var paste = startPaste("--generation", "1", "--period", "7");
    runSuccessfully("next", "9");

    assertThat(paste.join().parseJson()).hasToString("{\"generation\":15,\"moment\":16}");
    assertThat(downloadCells()).isEqualTo(GLIDER.translate(1, 1));
  }

  @Test
  void scheduledListsWaitingPaste() {
    var _ = startPaste("--generation", "50");
    JsonObject edit = listScheduledEdits().getFirst().getAsJsonObject();

    assertThat(edit.keySet())
        .containsExactly("id", "player", "name", "colour", "generation", "area", "mode", "rle");
    assertThat(runCtl(hostLink, "scheduled").out())
        .containsPattern(edit.get("id") + " +50 +0,0,3,3 +add +" + edit.get("player") + " +Script");
  }

  @Test
  void cancelFailsWaitingPaste() {
    var paste = startPaste("--generation", "5");
    runSuccessfully(
        "cancel", listScheduledEdits().getFirst().getAsJsonObject().get("id").getAsString());
    runSuccessfully("next", "10");

    assertFailed(paste.join(), 1, "moved_on");
    assertThat(downloadCells()).isEqualTo(Cells.EMPTY);
  }

  @Test
  void disconnectedPasteReportsThatItMayStillBeApplied() {
    var paste = startPaste("--generation", "5");
    server.close();

    assertFailed(paste.join(), 3, "disconnected");
    assertThat(paste.join().err()).contains("\"scheduled\"");
  }

  @Test
  void releaseAppliesHeldPaste() {
    var paste = startPaste("--hold");
    runSuccessfully("next", "4");
    runSuccessfully("release");

    assertThat(paste.join().exitCode()).isZero();
    assertThat(downloadCells()).isEqualTo(GLIDER);
  }

  @Test
  void undoInSameSessionRemovesEditAfterSteps() {
    runSuccessfully("paste", gliderFile, "0", "0", "--session", "a");
    runSuccessfully("paste", gliderFile, "10", "0", "--session", "b");
    runSuccessfully("next", "4");

    assertThat(runSuccessfully("undo", "--session", "a"))
        .hasToString("{\"generation\":4,\"moment\":7}");
    assertThat(downloadCells()).isEqualTo(GLIDER.translate(11, 1));
  }

  @Test
  void redoInSameSessionReplaysEdit() {
    runSuccessfully("paste", gliderFile, "0", "0", "--session", "a");
    runSuccessfully("undo", "--session", "a");
    runSuccessfully("next", "4");
    runSuccessfully("redo", "--session", "a");

    assertThat(downloadCells()).isEqualTo(GLIDER.translate(1, 1));
  }

  @Test
  void editsListsMomentAndPlayer() {
    runSuccessfully("next", "3");
    runSuccessfully("toggle", "1", "1", "--name", "Ben");
    JsonObject edit = getLastEdit();

    assertThat(edit.keySet())
        .containsExactly("moment", "generation", "time", "name", "colour", "act", "player");
    assertThat(runCtl(hostLink, "edits", "--from", "1").out().lines().skip(1))
        .singleElement()
        .asString()
        .matches("4 +3 +\\S+Z +edit +" + edit.get("player") + " +Ben");
  }

  @Test
  void revertPlayerKeepsEditsBeforeFrom() {
    runSuccessfully("paste", gliderFile, "0", "0", "--session", "a");
    runSuccessfully("paste", gliderFile, "10", "0", "--session", "a");
    runSuccessfully("paste", gliderFile, "20", "0", "--session", "a");
    runSuccessfully("next", "4");
    runSuccessfully("revert", getLastEdit().get("player").getAsString(), "--from", "2");

    assertThat(downloadCells()).isEqualTo(GLIDER.translate(1, 1));
  }

  @Test
  void revertEditKeepsLaterEdits() {
    runSuccessfully("paste", gliderFile, "0", "0", "--session", "a");
    runSuccessfully("paste", gliderFile, "10", "0", "--session", "a");
    runSuccessfully("next", "4");
    runSuccessfully("revert", "--edit", "1");

    assertThat(downloadCells()).isEqualTo(GLIDER.translate(11, 1));
  }

  @Test
  void revertPreviewReportsChangeWithoutApplyingIt() {
    runSuccessfully("paste", gliderFile, "0", "0");
    runSuccessfully("next", "4");

    assertThat(runSuccessfully("revert", "--edit", "1", "--preview").toString())
        .startsWith(
            "{\"generation\":4,\"editCount\":1,\"bornCount\":0,\"diedCount\":5,"
                + "\"area\":{\"x\":1,\"y\":1,\"width\":3,\"height\":3},");
    assertThat(downloadCells()).isEqualTo(GLIDER.translate(1, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "undo",
        "redo",
        "undo --session=",
        "revert",
        "revert 7 --edit 1",
        "revert --edit 1 --from 1",
        "paste FILE 0 0 --period 30",
        "paste FILE 0 0 --generation -1",
        "paste FILE 0 0 --generation 1 --period 0",
        "paste FILE 0 0 --generation 1 --hold"
      })
  void rejectsInvalidArguments(String arguments) {
    String[] words = arguments.split(" ", -1);
    Arrays.setAll(words, i -> words[i].equals("FILE") ? gliderFile : words[i]);

    assertThat(runCtl(hostLink, words).exitCode()).isEqualTo(2);
  }

  /** Starts a paste of the glider at 0,0, and returns once the server lists it. */
  private CompletableFuture<CommandResult> startPaste(String... timingOptions) {
    String[] arguments =
        Stream.concat(Stream.of("paste", gliderFile, "0", "0", "--json"), Stream.of(timingOptions))
            .toArray(String[]::new);
    var result =
        CompletableFuture.supplyAsync(
            () -> runCtl(hostLink, arguments), Thread::startVirtualThread);
    await().until(() -> !listScheduledEdits().isEmpty());
    return result;
  }

  private List<JsonElement> listScheduledEdits() {
    return runSuccessfully("scheduled").getAsJsonArray("edits").asList();
  }

  private JsonObject getLastEdit() {
    return runSuccessfully("edits").getAsJsonArray("marks").asList().getLast().getAsJsonObject();
  }

  private Cells downloadCells() {
    return Rle.parse(runCtl(hostLink, "save").out()).cells();
  }
}
