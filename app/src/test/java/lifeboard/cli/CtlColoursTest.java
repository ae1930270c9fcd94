package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CtlColoursTest extends CtlTestBase {
  @BeforeEach
  void drawAsTwoPlayers() {
    runSuccessfully("colours", "on");
    runSuccessfully("toggle", "0", "0", "--name", "Ada");
    runSuccessfully("toggle", "1", "0", "--name", "Ben");
    runSuccessfully("toggle", "2", "0", "--name", "Ada");
  }

  @Test
  void statusHasOwnColourAndCounts() {
    JsonObject status = runSuccessfully("status", "--name", "Ada");

    assertThat(status.get("colour").getAsInt()).isEqualTo(1);
    assertThat(status.get("colourCounts")).hasToString("[0,2,1,0,0,0,0,0,0]");
  }

  @Test
  void saveHasColoursOnlyWithOption() {
    assertThat(readRle("save", "--colours")).endsWith("\nBCB!\n");
    assertThat(readRle("save")).endsWith("\n3o!\n");
  }

  @Test
  void watchHasColoursOnlyWithOption() {
    assertThat(readRle("watch", "--frames", "1", "--area", "0,0,9,9", "--colours"))
        .endsWith("\nBCB!\n");
    assertThat(readRle("watch", "--frames", "1", "--area", "0,0,9,9")).endsWith("\n3o!\n");
  }

  @Test
  void pasteOfSavedFileKeepsColours() {
    String file = directory.resolve("board.rle").toString();
    runSuccessfully("save", file, "--colours");

    runSuccessfully("paste", file, "0", "1");

    assertThat(readRle("save", "--colours")).endsWith("\nBCB$BCB!\n");
  }

  @Test
  void switchingOffRemovesOwners() {
    runSuccessfully("colours", "off");

    assertThat(readRle("save", "--colours")).endsWith("\n3I!\n");
  }

  private String readRle(String... subcommand) {
    return runSuccessfully(subcommand).get("rle").getAsString();
  }
}
