package lifeboard.desktop.presence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Test;

class ChatLogTest {
  private static final Player ADA = new Player(1, "Ada", 0, Role.HOST);
  private static final Player BOB = new Player(2, "Bob", 1, Role.HOST);

  private final ChatLog chatLog = new ChatLog();
  private final List<Presence.ActivityEvent> activities = new ArrayList<>();

  @Test
  void mergesRepeatedActivityButNotChatMessages() {
    addActivities(BOB, ActivityType.SPEED, ActivityType.SPEED, ActivityType.SPEED);
    chatLog.appendNew(activities, ADA);
    addActivities(BOB, ActivityType.SPEED);
    addActivities(
        ADA,
        ActivityType.SPEED,
        ActivityType.CLEAR,
        ActivityType.CLEAR,
        ActivityType.SAY,
        ActivityType.SAY);
    chatLog.appendNew(activities, ADA);
    assertThat(chatLog.getLines())
        .map(line -> line.activity().player().name() + " " + line.formatText())
        .containsExactly(
            "Bob changed the speed",
            "Ada changed the speed",
            "Ada cleared the board (2 times)",
            "Ada said",
            "Ada said");
  }

  @Test
  void keepsSeparateLinesForDifferentPolicyChanges() {
    for (String change : List.of("locked the clock", "removed Cy")) {
      activities.add(
          new Presence.ActivityEvent(activities.size(), 0, ADA, ActivityType.GOVERN, change, null));
    }
    chatLog.appendNew(activities, ADA);
    assertThat(chatLog.getLines())
        .map(ChatLog.Line::formatText)
        .containsExactly("locked the clock", "removed Cy");
  }

  @Test
  void returnsOthersActivityAfterJoinExactlyOnce() {
    addActivities(BOB, ActivityType.CLEAR, ActivityType.SAY);
    addActivities(ADA, ActivityType.JOIN, ActivityType.RANDOM, ActivityType.SAY);
    addActivities(BOB, ActivityType.RULE, ActivityType.SAY);
    assertThat(chatLog.appendNew(activities, ADA))
        .map(Presence.ActivityEvent::act)
        .containsExactly(ActivityType.RULE, ActivityType.SAY);
    assertThat(chatLog.appendNew(activities, ADA)).isEmpty();
    assertThat(chatLog.getUnreadCount()).isEqualTo(1);
  }

  @Test
  void dropsOldestLinesBeyondLimit() {
    IntStream.range(0, ChatLog.MAX_LINES + 5).forEach(i -> addActivities(BOB, ActivityType.SAY));
    chatLog.appendNew(activities, ADA);
    assertThat(chatLog.getLines())
        .map(ChatLog.Line::activity)
        .isEqualTo(activities.subList(5, activities.size()));
  }

  private void addActivities(Player player, ActivityType... types) {
    for (ActivityType type : types) {
      activities.add(
          new Presence.ActivityEvent(
              activities.size(), 0, player, type, type.getDescription(), null));
    }
  }
}
