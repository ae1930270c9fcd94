package lifeboard.desktop.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TextReplacementTest {
  @Test
  void excludesCommonPrefixAndSuffix() {
    assertThat(TextReplacement.between("::9:8:0:0:111", "::10:8:0:0:111"))
        .isEqualTo(new TextReplacement(2, 1, "10"));
    assertThat(TextReplacement.between("0110", "0110").isEmpty()).isTrue();
  }

  @Test
  void transformsSourceIntoTargetForRandomTexts() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      String from = Integer.toBinaryString(random.nextInt(512)).substring(1);
      String to = Integer.toBinaryString(random.nextInt(512)).substring(1);
      TextReplacement replacement = TextReplacement.between(from, to);
      assertThat(replacement.applyTo(from)).isEqualTo(to);
      assertThat(replacement.truncateTo(2).insertedText())
          .hasSize(Math.min(2, replacement.insertedText().length()));
    }
  }
}
