package lifeboard.server.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.server.scheduling.Scheduler;
import org.junit.jupiter.api.Test;

class MessageRateLimiterTest {
  private static final ClientMessage CHAT = new ClientMessage.Request(1, new Command.Say("hi"));

  private final Scheduler scheduler = mock();
  private final MessageRateLimiter limiter = new MessageRateLimiter(scheduler);

  @Test
  void limitsEachMessageClassIndependently() {
    assertThat(countAccepted(CHAT)).isEqualTo(Limits.MAX_CHAT_BURST);
    assertThat(
            List.of(
                new ClientMessage.Request(1, new Command.Toggle(1, 1)),
                new ClientMessage.View(Rect.EMPTY, 0, 0),
                new ClientMessage.CursorPosition(1, 1)))
        .allSatisfy(
            message -> assertThat(countAccepted(message)).isEqualTo(Limits.MAX_MESSAGE_BURST));
  }

  @Test
  void notesShareChatLimit() {
    countAccepted(CHAT);

    assertThat(limiter.recordMessage(new ClientMessage.Request(2, new Command.Note(1, 1, "hi"))))
        .extracting(ErrorInfo::code)
        .isEqualTo(ErrorCode.TOO_FAST);
  }

  @Test
  void refillsAtSustainedRate() {
    countAccepted(CHAT);

    when(scheduler.getNanoTime()).thenReturn(Duration.ofMillis(3_001).toNanos());

    assertThat(countAccepted(CHAT)).isEqualTo(3L * Limits.MAX_CHAT_MESSAGES_PER_SECOND);
  }

  /** Records {@code message} until it is rejected. */
  private long countAccepted(ClientMessage message) {
    return Stream.generate(() -> limiter.recordMessage(message) == null)
        .limit(2L * Limits.MAX_MESSAGE_BURST)
        .takeWhile(isAccepted -> isAccepted)
        .count();
  }
}
