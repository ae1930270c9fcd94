package lifeboard.desktop.timeline;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.model.RevertModel;
import lifeboard.desktop.model.RevertModel.Target;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.Timeline;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Bob has placed a block at moments 1 and 2, and the local player one at moment 3. */
class RevertTest extends ToolTestBase {

  private static final Cells FIRST_BLOCK = Cells.createFilled(new Rect(2, 2, 2, 2));
  private static final Cells SECOND_BLOCK = FIRST_BLOCK.translate(10, 0);
  private static final Cells OWN_BLOCK = FIRST_BLOCK.translate(20, 0);
  private static final Cells ALL_BLOCKS = FIRST_BLOCK.union(SECOND_BLOCK).union(OWN_BLOCK);

  private RevertModel revertModel;
  private TimelineModel timeline;
  private long bobId;

  @BeforeEach
  void editBoard() {
    try (BoardClient bob =
        BoardClient.open(viewModel.getClient().getAddress(), "Bob").whenJoined().join()) {
      bobId = requireNonNull(bob.getReplica().localPlayer()).id();
      bob.send(new Command.Paste(FIRST_BLOCK, Command.Paste.Mode.ADD)).join();
      bob.send(new Command.Paste(SECOND_BLOCK, Command.Paste.Mode.ADD)).join();
    }
    addCells(OWN_BLOCK);
    sendAndWait(new Command.Next(10L));
    revertModel = new RevertModel(viewModel, commandSender, notifier);
    timeline = new TimelineModel(viewModel, commandSender, _ -> {});
    runUntil(() -> timeline.getMarks().size() == 3);
  }

  @Test
  void previewFreezesViewWithoutChangingBoard() {
    waitForPreview(Target.ofPlayer("Bob", bobId, null));

    assertThat(requireNonNull(revertModel.getPreview()).diedCount()).isEqualTo(8);
    assertThat(viewModel.getFrozenGeneration()).isEqualTo(10);
    assertThat(downloadCells()).isEqualTo(ALL_BLOCKS);
  }

  @Test
  void previewHasBornAndDiedCellsAtTheirCoordinates() {
    sendAndWait(Command.Alter.move(OWN_BLOCK.getBounds(), 5, 7));

    waitForPreview(Target.ofEdit("Ada", viewModel.getReplica().moment()));

    RevertPreview preview = requireNonNull(revertModel.getPreview());
    assertThat(preview.getBornBoardCells()).isEqualTo(OWN_BLOCK);
    assertThat(preview.getDiedBoardCells()).isEqualTo(OWN_BLOCK.translate(5, 7));
  }

  @Test
  void revertsOneEditOfMark() {
    revert(RevertOption.listForEdit(timeline.getMarks().getFirst()).getFirst());

    assertThat(downloadCells()).isEqualTo(SECOND_BLOCK.union(OWN_BLOCK));
  }

  @Test
  void revertFromMarkIncludesItsEdit() {
    revert(RevertOption.listForEdit(timeline.getMarks().get(1)).getLast());

    assertThat(downloadCells()).isEqualTo(FIRST_BLOCK.union(OWN_BLOCK));
  }

  @Test
  void revertAfterMomentKeepsEditAtThatMoment() {
    List<Timeline.Author> bob =
        fetchAuthorsAfter(1).stream().filter(author -> author.name().equals("Bob")).toList();

    revert(RevertOption.listForMoment(1, Optional.empty(), bob).getFirst());

    assertThat(downloadCells()).isEqualTo(FIRST_BLOCK.union(OWN_BLOCK));
  }

  @Test
  void listsOnlyThatPlayersEditsAsStartingPoints() {
    assertThat(
            RevertOption.listStartingPoints(
                Target.ofPlayer("Bob", bobId, null), timeline.getMarks()))
        .extracting(option -> option.target().command().from())
        .containsExactly(null, 2L, 1L);
  }

  @Test
  void notificationUndoesRevert() {
    revert(RevertOption.listForEdit(timeline.getMarks().getFirst()).getLast());

    notificationActions.getFirst().handler().run();

    assertThat(downloadCells()).isEqualTo(ALL_BLOCKS);
  }

  @Test
  void leavingPreviewedGenerationCancelsRevert() {
    waitForPreview(Target.ofEdit("Bob", 1));

    new HistoryNavigator(viewModel).stepBy(-1);

    assertThat(revertModel.getTarget()).isNull();
  }

  @Test
  void ignoresPreviewThatArrivesAfterCancel() {
    revertModel.requestPreview(Target.ofEdit("Bob", 1));
    revertModel.cancelRevert();

    sendAndWait(new Command.PreviewRevert(null, null, 1L));

    assertThat(revertModel.getPreview()).isNull();
    assertThat(viewModel.isLive()).isTrue();
  }

  @Test
  void refusedPreviewKeepsViewLive() {
    revertModel.requestPreview(Target.ofEdit("Bob", 7));

    runUntil(() -> !revertModel.getErrorMessage().isEmpty());
    assertThat(revertModel.getPreview()).isNull();
    assertThat(viewModel.isLive()).isTrue();
  }

  @Test
  void restoreListsOnlyDiscardedEdits() {
    assertThat(TimelineText.describeRestore(fetchAuthorsAfter(0)))
        .contains("2 edits by Bob", "1 edit by Ada");
    assertThat(TimelineText.describeRestore(fetchAuthorsAfter(2))).doesNotContain("Bob");
  }

  private List<Timeline.Author> fetchAuthorsAfter(long moment) {
    List<Timeline.Author> authors = new ArrayList<>();
    timeline.fetchAuthorsAfter(moment, authors::addAll);
    runUntil(() -> !authors.isEmpty());
    return authors;
  }

  private void waitForPreview(Target target) {
    revertModel.requestPreview(target);
    runUntil(() -> revertModel.getPreview() != null);
  }

  private void revert(RevertOption option) {
    waitForPreview(option.target());
    revertModel.confirmRevert();
    runUntil(() -> !notificationActions.isEmpty());
  }
}
