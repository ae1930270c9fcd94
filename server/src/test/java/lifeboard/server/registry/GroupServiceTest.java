package lifeboard.server.registry;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import lifeboard.server.SimulatedServer;
import lifeboard.server.storage.AccessRepository.StoredGroup;
import lifeboard.server.storage.CatalogEntry;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GroupServiceTest {
  private final SimulatedServer server = new SimulatedServer(1 << 26);
  private long parentId;
  private long groupId;

  @BeforeEach
  void createGroup() {
    parentId = server.await(server.registry.createBoard("lab", "Ada", CatalogEntry.NO_CREATOR));
    groupId = server.await(server.registry.createBoard("lab-1", "Ada", CatalogEntry.NO_CREATOR));
    server.await(
        server
            .authService
            .getGroupDirectory()
            .addGroups(List.of(new StoredGroup(groupId, parentId, 1, null))));
  }

  @AfterEach
  void closeServer() throws SQLException {
    server.close();
  }

  @Test
  void pollingDoesNotKeepIdleBoardOpen() {
    for (int second = 0; second < BoardRegistry.IDLE_TIMEOUT.toSeconds() + 30; second++) {
      assertThat(
              server
                  .await(server.registry.getGroupService().listThumbnails(parentId, "lab", 0))
                  .groups()
                  .getFirst()
                  .picture())
          .isNotNull();
      server.scheduler.runForSeconds(1);
    }
    assertThat(server.await(server.registry.collectMetrics())).isEmpty();
  }

  @Test
  void recoveredBoardIsGroupAgain() {
    server.await(server.registry.getGroupService().deleteGroups(parentId));
    server.crashAndRestart();
    server.await(server.registry.recoverBoard(groupId, null));
    assertThat(server.registry.getGroupService().listGroups(parentId))
        .extracting(StoredGroup::boardId)
        .containsExactly(groupId);
  }

  @Test
  void groupOfPurgedParentIsOrdinaryBoard() {
    server.await(server.registry.deleteBoard("lab"));
    server.await(server.registry.purgeBoard(parentId));
    assertThat(server.authService.getGroupDirectory().findParentId(groupId)).isNull();
    server.crashAndRestart();
    assertThat(server.authService.getGroupDirectory().findParentId(groupId)).isNull();
  }
}
