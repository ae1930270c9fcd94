package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CtlVolumeTest extends CtlTestBase {
  @BeforeEach
  void configureVolume() {
    runSuccessfully("configure", "--size", "12x10x8", "--edges", "wrap", "--rule", "3D4,5/5");
  }

  @Test
  void createdBoardHasRequestedSettings() {
    runSuccessfully("boards", "create", "cube", "--size", "20", "--rule", "3D4,5/5");

    JsonObject status = runCtl(getBoardLink("cube"), "status", "--json").parseJson();
    assertThat(status.get("depth").getAsInt()).isEqualTo(20);
    assertThat(status.get("rule").getAsString()).isEqualTo("3D4,5/5");
  }

  @Test
  void createWithInvalidSettingsCreatesNothing() {
    assertThat(
            runCtl(hostLink, "boards", "create", "cube", "--size", "9x9x9", "--rule", "B3/S23")
                .exitCode())
        .isEqualTo(2);

    assertThat(runSuccessfully("boards").getAsJsonArray("boards")).hasSize(1);
  }

  @Test
  void oneNumberResizesEveryAxis() {
    runSuccessfully("configure", "--size", "30");

    assertThat(runSuccessfully("status").get("depth").getAsInt()).isEqualTo(30);
  }

  @Test
  void twoNumbersMakeBoardTwoDimensional() {
    runSuccessfully("configure", "--size", "30x20");

    assertThat(runSuccessfully("status").has("depth")).isFalse();
  }

  @Test
  void toggledCellIsInSliceOfAnotherAxis() {
    runSuccessfully("toggle", "3", "1", "2");

    assertThat(runCtl(hostLink, "slice", "x=3", "--area", "0,0,4,2").out().lines())
        .containsExactly("....", "..O.");
  }

  @Test
  void watchPrintsSlice() {
    runSuccessfully("set", "3", "2", "--slice", "y=1");

    String rle =
        runSuccessfully("watch", "--frames", "1", "--slice", "z=2").get("rle").getAsString();
    assertThat(Rle.parse(rle).cells()).isEqualTo(Cells.of(3, 1));
  }

  @Test
  void pastedGliderMoves() throws IOException {
    Path glider =
        Files.writeString(
            directory.resolve("glider.rle3"), "x=3 y=2 z=4 rule=3D4,5/5\nbo$bo/obo$o/obo$o/bo$bo!");
    runSuccessfully("paste", glider.toString(), "5", "5", "2");
    runSuccessfully("next", "4");

    assertThat(runCtl(hostLink, "save").out()).contains("pos=4,4,2", "bo$bo/obo$o/obo$o/bo$bo!");
  }

  @Test
  void loadRestoresSavedBoard() {
    runSuccessfully("random", "--cube", "4", "--seed", "1");
    String before = runCtl(hostLink, "save").out();
    String file = directory.resolve("saved.rle3").toString();
    runSuccessfully("save", file);
    runSuccessfully("configure", "--size", "9x9", "--crop");

    runSuccessfully("load", file);

    assertThat(runCtl(hostLink, "save").out()).isEqualTo(before).contains("x=4 y=4 z=4");
  }

  @Test
  void toggleWithoutLayerIsRefused() {
    assertFailed(runCtl(hostLink, "toggle", "1", "1", "--json"), 1, "invalid_value");
  }
}
