package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts a shared server for each test, and runs {@code ctl} against it in this process. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class CtlTestBase {
  @TempDir Path directory;
  EmbeddedServer server;
  String hostLink;

  record CommandResult(int exitCode, String out, String err) {
    JsonObject parseJson() {
      return JsonParser.parseString(out).getAsJsonObject();
    }
  }

  @BeforeEach
  void startServer() throws IOException {
    server = EmbeddedServer.start(ServerTestBase.createSharedOptions(directory.resolve("data")));
    hostLink = server.getAddress().toStringWithKey();
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  static void assertFailed(CommandResult result, int expectedExitCode, String expectedErrorCode) {
    assertThat(result.exitCode()).as(result.err()).isEqualTo(expectedExitCode);
    assertThat(result.parseJson().get("code").getAsString()).isEqualTo(expectedErrorCode);
    assertThat(result.err()).contains(result.parseJson().get("error").getAsString());
  }

  /** Returns the id of the deleted board. */
  long createDeletedBoard(String name, int population) {
    runSuccessfully("boards", "create", name);
    for (int x = 0; x < population; x++) {
      assertThat(runCtl(getBoardLink(name), "toggle", Integer.toString(x), "0").exitCode())
          .isZero();
    }
    runSuccessfully("boards", "delete", name);
    return listDeleted().getFirst().id();
  }

  List<DeletedBoardListResponse.Entry> listDeleted() {
    return MessageCodec.fromJson(
            runSuccessfully("boards", "deleted").toString(), DeletedBoardListResponse.class)
        .deleted();
  }

  int getPopulation(String board) {
    return runCtl(getBoardLink(board), "status", "--json").parseJson().get("population").getAsInt();
  }

  String getBoardLink(String board) {
    return server.getAddress().withBoard(board).toStringWithKey();
  }

  JsonObject runSuccessfully(String... subcommand) {
    CommandResult result =
        runCtl(
            hostLink,
            Stream.concat(Stream.of(subcommand), Stream.of("--json")).toArray(String[]::new));
    assertThat(result.exitCode()).as(result.err()).isZero();
    return result.parseJson();
  }

  static CommandResult runCtl(String address, String... subcommand) {
    String[] args =
        Stream.concat(Stream.of("ctl", address), Stream.of(subcommand)).toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Main.createCommandLine(args)
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(args);
    return new CommandResult(exitCode, out.toString(), err.toString());
  }
}
