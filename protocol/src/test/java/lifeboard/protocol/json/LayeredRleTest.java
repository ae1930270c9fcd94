package lifeboard.protocol.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import lifeboard.engine.volume.Cuboid;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayeredRleTest {
  private static final String SLICE = "'slice':{'axis':'z','index':0}";

  @Test
  void slashInHeaderIsNotALayer() {
    Command.Paste paste = decodePaste("'rle':'x = 1, y = 1, rule = B3/S23\\no!'," + SLICE);

    assertThat(paste).isEqualTo(decodePaste("'rle':'o!'," + SLICE));
  }

  @Test
  void emptyRowsAndLayersKeepTheirOffset() {
    assertThat(decodePaste("'rle':'/$bo/2$bo!'," + SLICE).computeBounds())
        .isEqualTo(new Cuboid(1, 1, 1, 1, 2, 2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'rle':'o/o!'",
        "'rle':'o512/o!'," + SLICE,
        "'rle':'o/A!'," + SLICE,
        "'rle':'o/99999999999o!'," + SLICE,
        "'rle':'o!','slice':{'axis':'w','index':0}"
      })
  void refusesInvalidLayers(String fields) {
    assertThatThrownBy(() -> decodePaste(fields))
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.INVALID_VALUE));
  }

  @Test
  void voxelsIsNotAField() {
    assertThatThrownBy(() -> decodePaste("'rle':'o!','voxels':'o/o!'," + SLICE))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.MALFORMED));
  }

  private static Command.Paste decodePaste(String fields) {
    String json = ("{'type':'paste','id':1,'x':0,'y':0," + fields + "}").replace('\'', '"');
    return (Command.Paste)
        ((ClientMessage.Request) MessageCodec.decodeClientMessage(MessageEnvelope.parse(json)))
            .command();
  }
}
