package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;

/** Assertions on the error code of a failed request. */
final class RefusalAssertions {
  private RefusalAssertions() {}

  static void assertRefused(CompletableFuture<?> request, ErrorCode expectedCode) {
    assertThrowsRefusal(() -> BotLink.awaitResult(request), expectedCode);
  }

  static void assertThrowsRefusal(Runnable action, ErrorCode expectedCode) {
    assertThatThrownBy(action::run)
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(expectedCode));
  }
}
