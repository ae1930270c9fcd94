package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.Timeline;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImpersonationTest extends SharedServerTestBase {
  private String editorKey;

  @BeforeEach
  void inviteEditors() {
    editorKey = createInvite(Role.EDITOR, "main").key();
  }

  @Test
  void editorWithNameThatLooksLikeHostsGetsNumber() {
    joinAs("Ada Miller", getOwnerKey());
    assertThat(
            Stream.of(
                    "Ada Miller",
                    "Ada\u200B Miller\u3164",
                    "Ada\u00A0\u3000Miller",
                    "\u0410da Miller",
                    "\uFF21da Miller",
                    "ada MiIIer",
                    "Ada Mills")
                .map(name -> getAssignedName(name, editorKey)))
        .containsExactly(
            "Ada Miller (2)",
            "Ada Miller (2)",
            "Ada Miller (2)",
            "\u0410da Miller (2)",
            "\uFF21da Miller (2)",
            "ada MiIIer (2)",
            "Ada Mills");
  }

  @Test
  void numberedNameFitsLimitAndIsNoHostsName() {
    joinAs("x".repeat(40), getOwnerKey());
    joinAs("x".repeat(36) + " (2)", getOwnerKey());
    assertThat(getAssignedName("x".repeat(40), editorKey)).isEqualTo("x".repeat(36) + " (3)");
  }

  @Test
  void hostNameStaysReservedOnItsBoardAfterRestart() throws IOException {
    requestStatus("PUT /boards/other", getOwnerKey());
    joinAs("Ada", getOwnerKey());
    joinAs("Ben", createInvite(Role.HOST, "main").key());
    join("other", new ClientMessage.Hello(1, "Cy", null, createInvite(Role.HOST, "other").key()));
    restartServer();
    assertThat(Stream.of("Ada", "Ben", "Cy").map(name -> getAssignedName(name, editorKey)))
        .containsExactly("Ada (2)", "Ben (2)", "Cy");
    assertThat(getAssignedName("Ada", getOwnerKey())).isEqualTo("Ada");
  }

  @Test
  void appointedHostsNameIsReservedUntilDemotion() {
    JoinedPlayer host = joinAs("Ada", getOwnerKey());
    JoinedPlayer student = joinAs("Ben", editorKey);
    host.runCommand(new Command.Appoint(student.id(), Role.HOST));
    assertThat(getAssignedName("Ben", editorKey)).isEqualTo("Ben (2)");
    host.runCommand(new Command.Appoint(student.id(), Role.EDITOR));
    assertThat(getAssignedName("Ben", editorKey)).isEqualTo("Ben");
  }

  @Test
  void editorIsRenamedWhenHostArrivesLater() {
    JoinedPlayer editor = joinAs("Ada", editorKey);
    JoinedPlayer host = joinAs("Ada", getOwnerKey());
    waitForMessage(
        host,
        ServerMessage.Players.class,
        list ->
            list.players().stream().map(Player::name).toList().equals(List.of("Ada", "Ada (2)")));

    editor.runCommand(new Command.Toggle(1, 1));
    assertThat(
            editor.client().sendAndWaitForAck(new Command.History(null, null)).timeline().marks())
        .extracting(Timeline.EditMarker::name)
        .endsWith("Ada (2)");
    editor.runCommand(new Command.Say("Hello"));
    assertThat(waitForActivity(host, "Hello").player().name()).isEqualTo("Ada (2)");
    editor.runCommand(new Command.Note(1, 1, "Mine"));
    assertThat(
            waitForMessage(
                    host, ServerMessage.BoardMetadata.class, about -> !about.notes().isEmpty())
                .notes())
        .extracting(ServerMessage.BoardMetadata.Note::name)
        .containsExactly("Ada (2)");
  }

  @Test
  void rejectsInvisibleNameLabelAndBookmark() {
    TestClient client = new TestClient(server);
    client.send("{\"type\":\"hello\",\"protocol\":1,\"name\":\"\u3164\u200B\"}");
    assertThat(client.nextErrorOrAck()).isEqualTo(ErrorCode.INVALID_VALUE);
    TestClient host = joinAs("Ada", getOwnerKey()).client();
    host.send("{\"type\":\"bookmark\",\"id\":1,\"name\":\"\u200B\"}");
    assertThat(host.nextErrorOrAck()).isEqualTo(ErrorCode.INVALID_VALUE);
    assertThat(requestStatus("POST /invites?label=%E3%85%A4", getOwnerKey())).isEqualTo(400);
  }

  @Test
  void rejectsEveryIgnorableOrBlankCodePointAsName() {
    for (String character :
        new UnicodeSet("[[:Default_Ignorable_Code_Point:][:White_Space:]\\u2800\\u0301]")) {
      assertThatIllegalArgumentException()
          .as("U+%04X", character.codePointAt(0))
          .isThrownBy(() -> Player.validateName(character));
    }
  }

  @Test
  void rejectsDirectionOverrideInName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Player.validateName("\u202EadA"))
        .withMessageContaining("U+202E");
  }

  @Test
  void acceptsJoinersAndCombiningMarksInName() {
    assertThat(List.of("👩\u200D🔬", "علی\u200Cرضا", "Zoe\u0308"))
        .allSatisfy(name -> assertThat(Player.validateName(name)).isEqualTo(name));
  }

  @Test
  void acceptsDirectionIsolatesInText() {
    assertThat(TextValidator.validateMultiLine("Text", "\u2067שלום\u2069", 10))
        .isEqualTo("\u2067שלום\u2069");
  }

  @Test
  void editorCannotRemoveOrReplaceHostsNote() throws IOException {
    joinAs("Ada", getOwnerKey()).runCommand(new Command.Note(1, 1, "Homework"));
    restartServer();
    JoinedPlayer editor = joinAs("Ben", editorKey);
    assertThat(editor.tryCommand(new Command.Note(1, 1, null))).isEqualTo(ErrorCode.FORBIDDEN);
    assertThat(editor.tryCommand(new Command.Note(1, 1, "None"))).isEqualTo(ErrorCode.FORBIDDEN);
    assertThat(joinAs("Cy", getOwnerKey()).tryCommand(new Command.Note(1, 1, null))).isNull();
  }

  @Test
  void changesToEditorsNoteAreAnnounced() throws IOException {
    joinAs("Ben", editorKey).runCommand(new Command.Note(1, 1, "Glider"));
    restartServer();
    JoinedPlayer host = joinAs("Ada", getOwnerKey());
    JoinedPlayer editor = joinAs("Cy", editorKey);
    editor.runCommand(new Command.Note(1, 1, "Blinker"));
    assertThat(waitForActivity(host, "Ben").player().id()).isEqualTo(editor.id());
    editor.runCommand(new Command.Note(1, 1, null));
    assertThat(waitForActivity(host, "Cy").player().id()).isEqualTo(editor.id());
  }

  @Test
  void uploadCannotUseHostsName() {
    JoinedPlayer host = joinAs("Someone", getOwnerKey());
    // "Someone" is also the default of the Lifeboard-Name header.
    assertThat(requestStatus("POST /boards/main.rle?x=5&y=5", editorKey)).isEqualTo(200);
    assertThat(host.client().sendAndWaitForAck(new Command.History(null, null)).timeline().marks())
        .extracting(Timeline.EditMarker::name)
        .endsWith("Someone (2)");
  }

  private JoinedPlayer joinAs(String name, String key) {
    return join("main", new ClientMessage.Hello(1, name, null, key));
  }

  private String getAssignedName(String name, String key) {
    try (TestClient client = new TestClient(server)) {
      client.send(new ClientMessage.Hello(1, name, null, key));
      return client.nextMessage(ServerMessage.Welcome.class).you().name();
    }
  }

  private static Presence.ActivityEvent waitForActivity(JoinedPlayer observer, String text) {
    return Stream.generate(() -> observer.client().nextMessage(Presence.class))
        .flatMap(presence -> presence.news().stream())
        .filter(activity -> activity.text().contains(text))
        .findFirst()
        .orElseThrow();
  }

  private static <M> M waitForMessage(
      JoinedPlayer observer, Class<M> type, Predicate<M> condition) {
    return Stream.generate(() -> observer.client().nextMessage(type))
        .filter(condition)
        .findFirst()
        .orElseThrow();
  }
}
