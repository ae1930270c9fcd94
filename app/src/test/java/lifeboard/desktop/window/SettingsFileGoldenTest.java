package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lifeboard.client.link.BoardAddress;
import lifeboard.desktop.canvas.ColourMode;
import lifeboard.desktop.canvas.WheelModeDetector;
import lifeboard.desktop.io.FileChooser;
import lifeboard.desktop.io.OpenPatternActions;
import lifeboard.desktop.start.WindowLauncher;
import lifeboard.desktop.swing.Setting;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.local.CredentialStore;
import lifeboard.local.DeviceIdentity;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.DeviceTokens;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pins the keys and values of settings files that users already have. No value is a default. */
class SettingsFileGoldenTest {
  private static final String STORED_SETTINGS =
      """
      addresses=life.example\\:80/lab\\nlife.example\\:80/mine
      colouring=TRAILS
      dark=true
      device\\ secret=0f8fad5b-d9cb-469f-a165-70867728950e
      files=/patterns/gun.rle\\n/patterns/glider.rle
      folder=/patterns
      grid=false
      invited\\ life.example\\:80/lab=life.example\\:80/lab\\#AAAA-AAAA-AAAA
      minimap=false
      name=Ada
      own\\ life.example\\:80/mine=life.example\\:80/mine\\#BBBB-BBBB-BBBB
      plot=true
      role\\ life.example\\:80/lab=EDITOR
      scale=150%
      side=false
      timeline=false
      wheel=SCROLLS
      window=10 20 800 600 true
      """;
  private static final BoardAddress INVITED_BOARD = BoardAddress.parse("http://life.example/b/lab");
  private static final BoardAddress OWN_BOARD = INVITED_BOARD.withBoard("mine");

  @TempDir Path directory;
  private SettingsStore settings;

  @BeforeEach
  void loadSettings() throws IOException {
    Files.writeString(directory.resolve("settings.properties"), STORED_SETTINGS);
    settings = new SettingsStore(directory);
  }

  @AfterEach
  void flushSettings() {
    settings.flush();
  }

  @Test
  void readsAppearance() {
    assertThat(
            List.of(
                AppearanceActions.SIDE_PANEL,
                AppearanceActions.MINIMAP,
                AppearanceActions.TIMELINE,
                AppearanceActions.GRID))
        .noneMatch(setting -> setting.read(settings));
    assertThat(List.of(AppearanceActions.PLOT, ThemeManager.DARK_THEME_SETTING))
        .allMatch(setting -> setting.read(settings));
    assertThat(AppearanceActions.COLOUR_MODE.read(settings)).isEqualTo(ColourMode.TRAILS);
    assertThat(AppearanceActions.WHEEL_MODE.read(settings))
        .isEqualTo(WheelModeDetector.Mode.SCROLLS);
    assertThat(ThemeManager.SCALE_SETTING.read(settings)).isEqualTo("150%");
    assertThat(WindowPlacement.load(settings, List.of(new Rectangle(1920, 1080))))
        .contains(new WindowPlacement(new Rectangle(10, 20, 800, 600), true));
  }

  @Test
  void serializesEveryChoiceUnderItsStoredName() {
    assertThat(serializeValues(AppearanceActions.COLOUR_MODE))
        .containsExactly("PLAIN", "AGE", "TRAILS", "RANDOM");
    assertThat(serializeValues(AppearanceActions.WHEEL_MODE))
        .containsExactly("AUTOMATIC", "ZOOMS", "SCROLLS");
    assertThat(serializeValues(ThemeManager.SCALE_SETTING))
        .containsExactly("Automatic", "100%", "125%", "150%", "175%", "200%");
  }

  @Test
  void readsPlayerNameAndLastDirectory() {
    assertThat(settings.get(WindowLauncher.NAME_SETTING)).isEqualTo("Ada");
    assertThat(settings.get(FileChooser.DIRECTORY_SETTING)).isEqualTo("/patterns");
  }

  @Test
  void extendsStoredRecentFiles() {
    Path file = directory.resolve("new.rle");

    OpenPatternActions.addRecentFile(settings, file);

    assertThat(settings.listRecentValues("files"))
        .containsExactly(file.toString(), "/patterns/gun.rle", "/patterns/glider.rle");
  }

  @Test
  void readsRecentBoardsAndTheirKeys() {
    CredentialStore credentials = new CredentialStore(settings);

    assertThat(credentials.listRecentAddresses())
        .map(BoardAddress::parse)
        .containsExactly(INVITED_BOARD, OWN_BOARD);
    assertThat(credentials.addSavedKey(INVITED_BOARD).key()).isEqualTo("AAAA-AAAA-AAAA");
    assertThat(credentials.addSavedKey(OWN_BOARD).key()).isEqualTo("BBBB-BBBB-BBBB");
    assertThat(credentials.hasOwnerKey(OWN_BOARD)).isTrue();
  }

  @Test
  void replacesKeyOnlyIfRoleIsAtLeastStoredRole() {
    CredentialStore credentials = new CredentialStore(settings);
    BoardAddress otherLink = INVITED_BOARD.withKey("CCCC-CCCC-CCCC");

    credentials.recordJoin(otherLink, Role.VIEWER);
    assertThat(credentials.addSavedKey(INVITED_BOARD).key()).isEqualTo("AAAA-AAAA-AAAA");

    credentials.recordJoin(otherLink, Role.HOST);
    assertThat(credentials.addSavedKey(INVITED_BOARD)).isEqualTo(otherLink);
    assertThat(settings.get("role life.example:80/lab")).isEqualTo("HOST");
  }

  @Test
  void derivesTokensFromStoredDeviceSecret() {
    assertThat(
            DeviceTokens.findDeviceSecret(
                new DeviceIdentity(settings).createTokenForServer(INVITED_BOARD)))
        .isEqualTo("1681c23a2ab5bf7c18502e20bf3f5e00");
  }

  private static <T> List<String> serializeValues(Setting<T> setting) {
    return setting.values().stream().map(setting.serializer()).toList();
  }
}
