package lifeboard.cli.ctl;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.text.NumberFormats;

/** Prints a subcommand's result as text, or as one line of JSON. */
record ResultPrinter(boolean isJson, PrintWriter out, PrintWriter err) {
  /** Converts a protocol record, with its wire field names. */
  static JsonObject toJsonObject(Record record) {
    return JsonParser.parseString(MessageCodec.toJson(record)).getAsJsonObject();
  }

  static JsonObject createJsonObject(String name, String value) {
    JsonObject object = new JsonObject();
    object.addProperty(name, value);
    return object;
  }

  static String formatTime(long epochMillis) {
    return Instant.ofEpochMilli(epochMillis).truncatedTo(ChronoUnit.SECONDS).toString();
  }

  void printResult(JsonObject fields, String text) {
    out.println(isJson ? fields : text);
  }

  void printAck(ServerMessage.Ack ack) {
    JsonObject fields = toJsonObject(ack);
    fields.remove("id");
    printResult(
        fields, "Done, at generation " + NumberFormats.formatGrouped(ack.generation()) + ".");
  }

  /**
   * Prints {@code jsonRecord} as JSON, or {@code items} as a table under the space-separated {@code
   * headings}.
   */
  <T> void printTable(
      Record jsonRecord, String headings, List<T> items, Function<T, List<?>> columns) {
    printResult(toJsonObject(jsonRecord), formatTable(headings, items, columns));
  }

  static <T> String formatTable(String headings, List<T> items, Function<T, List<?>> columns) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(headings.split(" ", -1)));
    items.forEach(item -> rows.add(columns.apply(item).stream().map(Object::toString).toList()));
    String format =
        IntStream.range(0, rows.getFirst().size())
            .map(i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElseThrow())
            .mapToObj(width -> "%-" + width + "s")
            .collect(Collectors.joining("  "));
    return rows.stream()
        .map(row -> format.formatted(row.toArray()).stripTrailing())
        .collect(Collectors.joining(System.lineSeparator()));
  }

  void printError(String code, String message) {
    if (isJson) {
      JsonObject fields = createJsonObject("error", message);
      fields.addProperty("code", code);
      out.println(fields);
    }
    err.println(message);
  }
}
