package lifeboard.desktop.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WheelModeDetectorTest {
  private final WheelModeDetector detector = new WheelModeDetector();

  @Test
  void automaticModeZoomsOnlyOutsideTrackpadGesture() {
    assertThat(detector.shouldZoom(1, 0)).isTrue();
    assertThat(detector.shouldZoom(0.3, 1_000)).isFalse();
    assertThat(detector.shouldZoom(2, 1_016)).isFalse();
    assertThat(detector.shouldZoom(-1, 3_000)).isTrue();
  }

  @Test
  void explicitModeOverridesDetection() {
    detector.setMode(WheelModeDetector.Mode.SCROLLS);
    assertThat(detector.shouldZoom(1, 0)).isFalse();
    detector.setMode(WheelModeDetector.Mode.ZOOMS);
    assertThat(detector.shouldZoom(0.3, 0)).isTrue();
  }
}
