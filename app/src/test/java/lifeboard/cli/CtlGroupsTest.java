package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.Test;

class CtlGroupsTest extends CtlTestBase {
  @Test
  void managesGroupsFromCreationToDeletion() {
    runSuccessfully("toggle", "1", "1");
    assertThat(runCtl(hostLink, "groups", "create", "2", "--prefix", "table").out())
        .contains("http://life.example/b/table-1#", "http://life.example/b/table-2#");
    assertThat(getPopulation("table-2")).isEqualTo(1);
    runSuccessfully("groups", "show", "table-2");
    assertThat(runSuccessfully("groups").get("shown").getAsString()).isEqualTo("table-2");
    runSuccessfully("groups", "hide");
    assertThat(runSuccessfully("groups").has("shown")).isFalse();
    runCtl(getBoardLink("table-1"), "go");
    await().until(() -> runSuccessfully("groups").toString().contains("\"running\":true"));
    runSuccessfully("groups", "stop");
    await().until(() -> !runSuccessfully("groups").toString().contains("\"running\":true"));
    runSuccessfully("groups", "delete");
    assertThat(listDeleted()).hasSize(2);
  }

  @Test
  void refusesToShowBoardThatIsNotGroup() {
    assertFailed(runCtl(hostLink, "groups", "show", "main", "--json"), 1, "no_board");
  }
}
