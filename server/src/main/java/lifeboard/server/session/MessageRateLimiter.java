package lifeboard.server.session;

import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.server.board.CommandProperties;
import lifeboard.server.limit.TokenBucket;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/** Limits how often one connection may send each class of message. Not thread-safe. */
final class MessageRateLimiter {
  private static final ErrorInfo COMMAND_ERROR =
      createError("commands", Limits.MAX_MESSAGES_PER_SECOND);
  private static final ErrorInfo VIEW_ERROR =
      createError("view changes", Limits.MAX_MESSAGES_PER_SECOND);
  private static final ErrorInfo PRESENCE_ERROR =
      createError("cursor, selection and draft updates", Limits.MAX_MESSAGES_PER_SECOND);
  private static final ErrorInfo CHAT_ERROR =
      createError("chat messages and notes", Limits.MAX_CHAT_MESSAGES_PER_SECOND);

  private final Scheduler scheduler;
  private final TokenBucket commandBucket;
  private final TokenBucket viewBucket;
  private final TokenBucket presenceBucket;
  private final TokenBucket chatBucket;

  MessageRateLimiter(Scheduler scheduler) {
    this.scheduler = scheduler;
    long nowNanos = scheduler.getNanoTime();
    commandBucket =
        new TokenBucket(Limits.MAX_MESSAGES_PER_SECOND, Limits.MAX_MESSAGE_BURST, nowNanos);
    viewBucket =
        new TokenBucket(Limits.MAX_MESSAGES_PER_SECOND, Limits.MAX_MESSAGE_BURST, nowNanos);
    presenceBucket =
        new TokenBucket(Limits.MAX_MESSAGES_PER_SECOND, Limits.MAX_MESSAGE_BURST, nowNanos);
    chatBucket =
        new TokenBucket(Limits.MAX_CHAT_MESSAGES_PER_SECOND, Limits.MAX_CHAT_BURST, nowNanos);
  }

  /** Counts {@code message}. Returns an error if it exceeds its rate limit, and otherwise null. */
  @Nullable ErrorInfo recordMessage(ClientMessage message) {
    return switch (message) {
      // Only the first hello has any effect.
      case ClientMessage.Hello _ -> null;
      case ClientMessage.Request request ->
          switch (CommandProperties.getRateClass(request.command())) {
            case GENERAL -> consumeToken(commandBucket, COMMAND_ERROR);
            case CHAT -> consumeToken(chatBucket, CHAT_ERROR);
          };
      case ClientMessage.View _ -> consumeToken(viewBucket, VIEW_ERROR);
      case ClientMessage.CursorPosition _,
          ClientMessage.ViewAndSelection _,
          ClientMessage.Draft _ ->
          consumeToken(presenceBucket, PRESENCE_ERROR);
    };
  }

  private @Nullable ErrorInfo consumeToken(TokenBucket bucket, ErrorInfo error) {
    return bucket.tryConsume(1, scheduler.getNanoTime()) ? null : error;
  }

  private static ErrorInfo createError(String messageClass, long maxPerSecond) {
    return new ErrorInfo(
        ErrorCode.TOO_FAST,
        "Too many " + messageClass + ": the limit is " + maxPerSecond + " per second");
  }
}
