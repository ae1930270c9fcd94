package lifeboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.Jazzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.json.MessageEnvelope;

/** Fuzzes the client message decoder with Jazzer, seeded with the examples in docs/protocol.md. */
public final class ProtocolFuzzer {
  private ProtocolFuzzer() {}

  /**
   * The argument is the duration in seconds (default 300). A failing input is saved in
   * bench/target/fuzz.
   */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path corpus = Files.createDirectories(Path.of("bench/target/fuzz/corpus"));
    Matcher example =
        Pattern.compile("\\{\"type\":[^`\\n]*}")
            .matcher(Files.readString(Path.of("docs/protocol.md")));
    while (example.find()) {
      Files.writeString(corpus.resolve("example-" + example.start()), example.group());
    }
    Jazzer.main(
        new String[] {
          "--target_class=" + ProtocolFuzzer.class.getName(),
          "--instrumentation_includes=lifeboard.**:com.google.gson.**",
          "--reproducer_path=bench/target/fuzz",
          "-artifact_prefix=bench/target/fuzz/",
          "-timeout=5",
          "-max_total_time=" + (args.length == 0 ? "300" : args[0]),
          corpus.toString()
        });
  }

  /** Class loading and instrumentation would otherwise count towards the first input's timeout. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput("{\"type\":\"draft\",\"rle\":\"o!\"}".getBytes(UTF_8));
  }

  /**
   * Every input must be rejected, or decode to a message that round-trips and stays within its
   * estimated size.
   */
  public static void fuzzerTestOneInput(byte[] bytes) {
    MessageEnvelope envelope = MessageEnvelope.parse(new String(bytes, UTF_8));
    ClientMessage message;
    try {
      message = MessageCodec.decodeClientMessage(envelope);
    } catch (Refusal refusal) {
      checkCondition(
          MessageCodec.encode(envelope.toErrorMessage(refusal.getErrorInfo())).length() < 2_000,
          "The error message has 2,000 characters or more");
      return;
    }
    checkCondition(
        MessageCodec.decodeClientMessage(MessageEnvelope.parse(MessageCodec.encode(message)))
            .equals(message),
        "The message does not round-trip: " + message);
    if (message instanceof ClientMessage.Request request
        && request.command() instanceof Command.Paste paste) {
      checkCondition(
          envelope.isExpensiveToDecode()
              || paste.rle().getBlockCount() <= MessageEnvelope.MAX_CHEAP_BLOCK_COUNT,
          "A paste classified as cheap exceeds MAX_CHEAP_BLOCK_COUNT");
    }
  }

  private static void checkCondition(boolean condition, String failureMessage) {
    if (!condition) {
      throw new AssertionError(failureMessage);
    }
  }
}
