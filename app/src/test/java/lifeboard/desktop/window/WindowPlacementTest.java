package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import lifeboard.local.SettingsStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowPlacementTest {
  private static final List<Rectangle> LAPTOP_SCREENS = List.of(new Rectangle(0, 0, 1280, 800));

  private SettingsStore settings;

  @BeforeEach
  void createSettings(@TempDir Path directory) {
    settings = new SettingsStore(directory);
  }

  @AfterEach
  void flushSettings() {
    settings.flush();
  }

  @Test
  void loadClampsBoundsToScreen() {
    new WindowPlacement(new Rectangle(900, 100, 1000, 1000), true).save(settings);
    assertThat(WindowPlacement.load(settings, LAPTOP_SCREENS))
        .contains(new WindowPlacement(new Rectangle(280, 0, 1000, 800), true));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2000 0 800 600 false", "wide", "1 2 99999999999 4 true"})
  void loadIgnoresOffScreenOrMalformedValue(String savedValue) {
    settings.put("window", savedValue);
    assertThat(WindowPlacement.load(settings, LAPTOP_SCREENS)).isEmpty();
  }
}
