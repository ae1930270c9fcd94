package lifeboard.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lifeboard.client.link.BoardAddress;
import lifeboard.protocol.DeviceTokens;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests one settings file shared by several processes. Separate {@link SettingsStore} instances
 * also simulate processes.
 */
@Timeout(120)
class SharedSettingsTest {
  private static final int PROCESS_COUNT = 3;
  private static final int KEYS_PER_PROCESS = 50;
  private static final BoardAddress BOARD = BoardAddress.parse("life.example/lab");
  private static final BoardAddress FIRST_LINK = BOARD.withKey("AAAA-AAAA-AAAA");
  private static final BoardAddress SECOND_LINK = BOARD.withKey("BBBB-BBBB-BBBB");

  @TempDir Path directory;

  /** Takes the settings directory and a process index. Prints its device secret. */
  static final class KeyWriter {
    private KeyWriter() {}

    static void main(String[] arguments) {
      SettingsStore settingsStore = new SettingsStore(Path.of(arguments[0]));
      IO.println(
          DeviceTokens.findDeviceSecret(
              new DeviceIdentity(settingsStore).createTokenForServer(BOARD)));
      for (int index = 0; index < KEYS_PER_PROCESS; index++) {
        new CredentialStore(settingsStore)
            .saveOwnerKey(FIRST_LINK.withBoard(arguments[1] + "-" + index));
      }
      settingsStore.flush();
    }
  }

  @Test
  void concurrentProcessesKeepAllKeysAndAgreeOnDeviceSecret() throws IOException {
    List<Process> processes = new ArrayList<>();
    for (int index = 0; index < PROCESS_COUNT; index++) {
      processes.add(
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  KeyWriter.class.getName(),
                  directory.toString(),
                  String.valueOf(index))
              .redirectErrorStream(true)
              .start());
    }
    List<String> output =
        processes.stream().flatMap(process -> process.inputReader().lines()).toList();

    SettingsStore settingsStore = new SettingsStore(directory);
    assertThat(new CredentialStore(settingsStore).listBoardsWithKeys(BOARD))
        .hasSize(PROCESS_COUNT * KEYS_PER_PROCESS);
    assertThat(output)
        .hasSize(PROCESS_COUNT)
        .containsOnly(
            DeviceTokens.findDeviceSecret(
                new DeviceIdentity(settingsStore).createTokenForServer(BOARD)));
  }

  @Test
  void recentListsAreMerged() {
    SettingsStore first = new SettingsStore(directory);
    SettingsStore second = new SettingsStore(directory);
    first.addRecent("files", "a.rle");
    first.flush();
    second.addRecent("files", "b.rle");
    second.flush();
    assertThat(new SettingsStore(directory).listRecentValues("files"))
        .containsExactly("b.rle", "a.rle");
  }

  @Test
  void removingRevokedKeyKeepsItsReplacement() {
    SettingsStore stale = saveKey(new SettingsStore(directory), FIRST_LINK, Role.EDITOR);
    saveKey(new SettingsStore(directory), SECOND_LINK, Role.EDITOR);
    new CredentialStore(stale).removeKey(FIRST_LINK);
    stale.flush();
    assertThat(new CredentialStore(new SettingsStore(directory)).addSavedKey(BOARD))
        .isEqualTo(SECOND_LINK);
  }

  @Test
  void reconnectingWithLowerKeyKeepsHigherKey() {
    SettingsStore stale = saveKey(new SettingsStore(directory), FIRST_LINK, Role.VIEWER);
    saveKey(new SettingsStore(directory), SECOND_LINK, Role.HOST);
    saveKey(stale, FIRST_LINK, Role.VIEWER);
    assertThat(new CredentialStore(new SettingsStore(directory)).addSavedKey(BOARD))
        .isEqualTo(SECOND_LINK);
  }

  @Test
  void deviceSecretDiffersBetweenServers() {
    DeviceIdentity identity = new DeviceIdentity(new SettingsStore(directory));
    assertThat(identity.createTokenForServer(BOARD))
        .isNotEqualTo(identity.createTokenForServer(BOARD));
    assertThat(DeviceTokens.findDeviceSecret(identity.createTokenForServer(BOARD)))
        .isEqualTo(
            DeviceTokens.findDeviceSecret(identity.createTokenForServer(BOARD.withBoard("other"))))
        .isNotEqualTo(
            DeviceTokens.findDeviceSecret(
                identity.createTokenForServer(BoardAddress.parse("other.example"))));
  }

  private static SettingsStore saveKey(SettingsStore settingsStore, BoardAddress link, Role role) {
    new CredentialStore(settingsStore).recordJoin(link, role);
    settingsStore.flush();
    return settingsStore;
  }
}
