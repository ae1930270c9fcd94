package lifeboard.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ServerMessage.BoardMetadata.Bookmark;
import lifeboard.protocol.ServerMessage.BoardMetadata.Note;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.scheduling.SimulatedScheduler;
import lifeboard.server.storage.AccessRepository.HostName;
import lifeboard.server.storage.AccessRepository.RoleOverride;
import lifeboard.server.storage.AccessRepository.SharingState;
import lifeboard.server.storage.AccessRepository.StoredInvite;
import lifeboard.server.storage.BoardReader.SnapshotRef;
import lifeboard.server.storage.BoardReader.StoredEdit;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * The behaviour that every {@link Store} must have. The test of a database extends this class, and
 * gives each test an empty database.
 */
public abstract class StoreContractTest {
  private static final Cells GLIDER = Rle.parse("bo$2bo$3o!").cells();
  private static final Snapshot INITIAL_SNAPSHOT = createSnapshot(0, GLIDER);

  private final SimulatedScheduler scheduler = new SimulatedScheduler();
  private Store store;
  private CatalogEntry board;
  private Journal journal;

  /** Opens the test's database, with all that was committed to it before. */
  protected abstract Store openStore(Scheduler scheduler) throws Exception;

  /** While {@code failing}, every write must fail with a transient error. */
  protected abstract void setWritesFailing(boolean failing) throws Exception;

  /** Makes every later write of a note on {@code boardId} fail with a permanent error. */
  protected abstract void rejectNoteWrites(long boardId) throws Exception;

  @BeforeEach
  void openStoreWithBoard() throws Exception {
    store = openStore(scheduler);
    board = createBoard("main");
    journal = openJournal(board);
  }

  @AfterEach
  void closeStore() {
    store.close();
  }

  @Test
  void retainsCommittedStateAndEdits() throws Exception {
    BoardRecord state =
        new BoardRecord(
            9,
            4,
            true,
            Command.Speed.ofStep(20, true),
            Algorithm.HASHLIFE,
            true,
            "reason",
            8,
            5,
            200,
            100,
            30);
    journal.appendEdit(createMarker(4, ActivityType.EDIT), GLIDER);
    journal.commit(state);
    runWriter();
    reopenStore();

    assertThat(store.getCatalog().getInitialBoards())
        .containsExactly(new StoredBoard(board, state, null));
    assertThat(store.getBoardReader().readEdits(board.id(), 0, 9))
        .containsExactly(new StoredEdit(4, 4, GLIDER));
    assertThat(store.getBoardReader().readTimeline(board.id(), 0, 9, 9))
        .isEqualTo(
            new Timeline(
                0,
                9,
                List.of(createMarker(0, ActivityType.CREATE), createMarker(4, ActivityType.EDIT))));
  }

  @Test
  void roundTripsEditRecordsAfterBarrier() throws Exception {
    CellWrites writes = new CellWrites(List.of(new Rect(-9, -9, 20, 30)), Cells.of(70, 0), GLIDER);
    List<EditRecord> records =
        List.of(
            EditRecord.ofBarrier(0, 0),
            appendRecordedEdit(
                3, null, new EditRecord.Insertion(1, writes.computeBounds(), 6), writes),
            appendRecordedEdit(
                5, 3L, new EditRecord.Activation(false, List.of(3L), new EditPosition(1, 3)), null),
            appendRecordedEdit(6, null, new EditRecord.Rewind(), null),
            appendRecordedEdit(7, null, new EditRecord.Replacement(), null));
    commitAt(7);
    reopenStore();

    assertThat(store.getBoardReader().readEditRecords(board.id(), 9)).isEqualTo(records);
    assertThat(store.getBoardReader().readEditRecords(board.id(), 2))
        .isEqualTo(records.subList(3, 5));
    assertThat(store.getBoardReader().readWrites(board.id(), 3)).isEqualTo(Map.of(3L, writes));
  }

  @Test
  void readsOnlyBlocksThatIntersectAreas() {
    Cells expected = Cells.of(70, 0).union(Cells.of(0, 200));
    journal.appendEdit(
        createMarker(1, ActivityType.LOAD),
        createSnapshot(1, expected.union(GLIDER).union(Cells.of(130, 0))));
    commitAt(1);

    assertThat(
            store
                .getBoardReader()
                .readChunk(
                    findBaseSnapshot(1),
                    0,
                    List.of(new Rect(64, 0, 64, 1), new Rect(0, 200, 1, 1))))
        .isEqualTo(expected);
  }

  @Test
  void runsCallbackOnlyWhenCommitIsReadable() {
    List<List<StoredEdit>> editsSeenByCallback = new ArrayList<>();
    journal.appendEdit(createMarker(1, ActivityType.EDIT), GLIDER);
    journal.runAfterNextCommit(
        () -> editsSeenByCallback.add(store.getBoardReader().readEdits(board.id(), 0, 1)));
    runWriter();
    assertThat(editsSeenByCallback).isEmpty();
    commitAt(1);
    assertThat(editsSeenByCallback).containsExactly(List.of(new StoredEdit(1, 1, GLIDER)));
  }

  @Test
  void roundTripsSnapshotOfSeveralChunks() {
    Cells soup = Soup.generateCells(new Rect(-700, -700, 1_400, 1_400), 0.3, 1);
    Pattern metadata =
        new Pattern(
            Cells.EMPTY,
            Geometry.UNBOUNDED,
            Rule.parse("B36/S23"),
            "Title",
            "Author",
            List.of("One", "Two"));
    journal.appendEdit(
        createMarker(1, ActivityType.LOAD),
        new Snapshot(
            1,
            7,
            new Pattern(
                soup,
                metadata.geometry(),
                metadata.rule(),
                metadata.name(),
                metadata.author(),
                metadata.comments())));
    commitAt(1);

    SnapshotRef base = findBaseSnapshot(1);
    assertThat(store.getBoardReader().readHeader(base))
        .isEqualTo(
            new BoardReader.SnapshotHeader(new Snapshot(1, 7, metadata), soup.getPopulation()));
    assertThat(store.getBoardReader().readChunk(base, 1)).isNotNull();
    assertThat(readCells(base)).isEqualTo(soup);
  }

  @Test
  void usesCheckpointAsBaseOfLaterMoments() {
    commitAt(10);
    CompletableFuture<Void> done = new CompletableFuture<>();
    Cells cells = GLIDER.translate(2, 2);
    journal.writeCheckpoint(
        createSnapshot(8, Cells.EMPTY), cells, 0, Runnable::run, () -> done.complete(null));
    runWriter();

    assertThat(done).isCompleted();
    assertThat(store.getBoardReader().listBaseSnapshots(board.id(), 10))
        .extracting(SnapshotRef::moment)
        .containsExactly(8L, 0L);
    assertThat(readCells(findBaseSnapshot(10))).isEqualTo(cells);
    assertThat(findBaseSnapshot(7).moment()).isZero();
  }

  @Test
  void addsAndRemovesBookmarks() {
    journal.addBookmark("first", createSnapshot(2, GLIDER));
    journal.addBookmark("second", createSnapshot(3, GLIDER));
    commitAt(3);
    SnapshotRef first = findBaseSnapshot(2);
    assertThat(first.moment()).isEqualTo(2);
    journal.removeBookmark("first");
    commitAt(3);

    assertThat(store.getBoardReader().readBookmarks(board.id()))
        .containsExactly(new Bookmark("second", 3, 3));
    assertThat(store.getBoardReader().readChunk(first, 0)).isNull();
  }

  @Test
  void replacesAndRemovesNotes() {
    journal.putNote(createNote(1, "old"));
    journal.putNote(createNote(1, "new"));
    journal.putNote(createNote(2, "removed"));
    journal.removeNote(2, 0);
    commitAt(0);
    assertThat(store.getBoardReader().readNotes(board.id())).containsExactly(createNote(1, "new"));
  }

  @Test
  void findsReceiptsAfterReopening() throws Exception {
    ServerMessage ack = new ServerMessage.Ack(1, 20, 30);
    ServerMessage error = new ServerMessage.ErrorMessage(2L, ErrorCode.LOCKED, "Locked");
    journal.putReceipt(7, 1, ack);
    journal.putReceipt(7, 2, error);
    commitAt(0);
    reopenStore();

    assertThat(findReceipt(7, 1)).contains(ack);
    assertThat(findReceipt(7, 2)).contains(error);
    assertThat(findReceipt(8, 1)).isEmpty();
    assertThat(store.getBoardReader().findHighestCommandId(board.id(), 7)).isEqualTo(2);
    assertThat(store.getBoardReader().findHighestCommandId(board.id(), 8))
        .isEqualTo(Long.MIN_VALUE);
  }

  @Test
  void deletesReceiptsBeyondLimit() {
    for (long commandId : new long[] {1, 2, 2 + Journal.MAX_RECEIPTS_PER_PLAYER}) {
      journal.putReceipt(7, commandId, new ServerMessage.Ack(commandId, 0, 0));
    }
    commitAt(0);
    assertThat(findReceipt(7, 1)).isEmpty();
    assertThat(findReceipt(7, 2)).isPresent();
  }

  @Test
  void retainsPolicyAndLatestRoleOverrides() throws Exception {
    BoardPolicy policy =
        new BoardPolicy(BoardPolicy.Lock.CLOCK, 50, true, BoardPolicy.GuestAccess.VIEWER);
    List<RoleOverride> overrides =
        List.of(
            new RoleOverride(board.id(), 3, Role.HOST, "Ada", 1L, Role.EDITOR, 1),
            new RoleOverride(board.id(), 2, Role.VIEWER, "Bo", 1L, Role.EDITOR, 1),
            new RoleOverride(board.id(), 1, null, "Cy", null, Role.VIEWER, 2));
    journal.putPolicy(policy);
    overrides.forEach(override -> journal.putRoleOverride(override, 2));
    commitAt(0);
    reopenStore();

    assertThat(store.getAccessRepository().getInitialPolicies())
        .hasSize(1)
        .containsEntry(board.id(), policy);
    assertThat(store.getAccessRepository().getInitialRoleOverrides())
        .isEqualTo(overrides.subList(1, 3));
  }

  @Test
  void retainsServerWideAccessData() throws Exception {
    byte[] secret = store.getServerSecret();
    AccessRepository access = store.getAccessRepository();
    StoredInvite invite = addInvite(null);
    access.addHostName(new HostName(null, "Ada"));
    access.addHostName(new HostName(board.id(), "Bo"));
    access.removeHostName(new HostName(null, "Ada"));
    awaitCommit(access.setSharingState(new SharingState(true, 3323)));
    reopenStore();

    assertThat(store.getServerSecret()).isNotEmpty().isEqualTo(secret);
    assertThat(store.getAccessRepository().getInitialInvites()).containsExactly(invite);
    assertThat(store.getAccessRepository().getInitialHostNames())
        .containsExactly(new HostName(board.id(), "Bo"));
    assertThat(store.getAccessRepository().getSharingState())
        .isEqualTo(new SharingState(true, 3323));
  }

  @Test
  void neverReusesIdOfRemovedInvite() throws Exception {
    StoredInvite removed = addInvite(null);
    awaitCommit(store.getAccessRepository().removeInvite(removed));
    reopenStore();

    assertThat(store.getAccessRepository().getInitialInvites()).isEmpty();
    assertThat(addInvite(null).id()).isGreaterThan(removed.id());
  }

  @Test
  void neverReusesIdOfPurgedBoard() throws Exception {
    CatalogEntry purged = createBoard("purged");
    awaitCommit(store.getCatalog().purgeBoard(purged));
    reopenStore();
    assertThat(createBoard("purged").id()).isGreaterThan(purged.id());
  }

  @Test
  void retainsRenamedAndDeletedEntry() throws Exception {
    CatalogEntry updated = board.withName("renamed").withDeletedAt(1_234);
    awaitCommit(store.getCatalog().updateEntry(updated));
    reopenStore();
    assertThat(store.getCatalog().getInitialBoards())
        .extracting(StoredBoard::entry)
        .containsExactly(updated);
  }

  @Test
  void purgeDeletesOnlyDataOfItsBoard() throws Exception {
    CatalogEntry other = createBoard("other");
    StoredInvite otherInvite = addInvite(other.id());
    addInvite(board.id());
    journal.putNote(createNote(1, "text"));
    journal.putUnlock(new EditPosition(0, 0));
    appendRecordedEdit(1, null, new EditRecord.Rewind(), null);
    commitAt(1);
    SnapshotRef base = findBaseSnapshot(0);
    awaitCommit(store.getCatalog().purgeBoard(board));
    reopenStore();

    assertThat(store.getCatalog().getInitialBoards())
        .extracting(StoredBoard::entry)
        .containsExactly(other);
    assertThat(store.getAccessRepository().getInitialInvites()).containsExactly(otherInvite);
    assertThat(store.getBoardReader().readNotes(board.id())).isEmpty();
    assertThat(store.getBoardReader().findUnlock(board.id())).isEmpty();
    assertThat(store.getHighestAnonymousAuthorId()).isZero();
    assertThat(store.getBoardReader().readChunk(base, 0)).isNull();
    assertFailsWith(StorageException.Kind.HISTORY_EXPIRED, () -> findBaseSnapshot(0));
  }

  @Test
  void cancelledJournalCommitsNothing() {
    journal.appendEdit(createMarker(1, ActivityType.EDIT), GLIDER);
    journal.commit(createState(1));
    journal.cancel();
    commitAt(2);
    assertThat(readCommittedMoment(board)).isZero();
  }

  @Test
  void retriesCommitAfterTransientError() throws Exception {
    List<Boolean> writableStates = new ArrayList<>();
    store.setWriteErrorListener(() -> writableStates.add(store.getLastWriteError() == null));
    setWritesFailing(true);
    commitAt(1);
    assertThat(readCommittedMoment(board)).isZero();
    assertFailsWith(StorageException.Kind.UNAVAILABLE, store::checkWritable);

    setWritesFailing(false);
    runWriter();
    assertThat(readCommittedMoment(board)).isEqualTo(1);
    assertThat(writableStates).containsExactly(false, true);
  }

  @Test
  void permanentErrorFailsOnlyItsJournal() throws Exception {
    CatalogEntry failingBoard = createBoard("failing");
    List<StorageException> failures = new ArrayList<>();
    Journal failingJournal = store.openJournal(failingBoard.id(), failures::add);
    rejectNoteWrites(failingBoard.id());
    failingJournal.appendEdit(createMarker(1, ActivityType.EDIT), GLIDER);
    failingJournal.putNote(createNote(1, "text"));
    failingJournal.commit(createState(1));
    failingJournal.commit(createState(2));
    commitAt(1);

    assertThat(failures)
        .extracting(StorageException::getKind)
        .containsExactly(StorageException.Kind.WRITE_REJECTED);
    assertThat(readCommittedMoment(failingBoard)).isZero();
    assertThat(store.getBoardReader().readEdits(failingBoard.id(), 0, 2)).isEmpty();
    assertThat(readCommittedMoment(board)).isEqualTo(1);
    assertThat(store.getLastWriteError()).isNull();
  }

  private CatalogEntry createBoard(String name) {
    CatalogEntry entry = store.getCatalog().createEntry(name, CatalogEntry.NO_CREATOR);
    Journal newJournal = openJournal(entry);
    newJournal.putCatalogEntry(entry);
    newJournal.appendEdit(createMarker(0, ActivityType.CREATE), INITIAL_SNAPSHOT);
    newJournal.commit(BoardRecord.fromInitialSnapshot(INITIAL_SNAPSHOT));
    runWriter();
    return entry;
  }

  private EditRecord appendRecordedEdit(
      long moment, Long invertedMoment, EditRecord.Effect effect, CellWrites writes) {
    EditRecord record =
        new EditRecord(
            moment,
            moment - 1,
            1_000 + moment,
            7,
            "Ada",
            ActivityType.EDIT,
            0,
            invertedMoment,
            effect);
    journal.appendRecord(record, writes);
    journal.appendEdit(createMarker(moment, ActivityType.EDIT), GLIDER);
    return record;
  }

  private Journal openJournal(CatalogEntry entry) {
    return store.openJournal(entry.id(), failure -> fail(failure));
  }

  private StoredInvite addInvite(Long boardId) {
    StoredInvite invite =
        store.getAccessRepository().createInvite("KEY", boardId, Role.EDITOR, "Label");
    awaitCommit(store.getAccessRepository().addInvite(invite));
    return invite;
  }

  private void reopenStore() throws Exception {
    store.close();
    store = openStore(scheduler);
    journal = openJournal(board);
  }

  private void commitAt(long moment) {
    journal.commit(createState(moment));
    runWriter();
  }

  private void awaitCommit(CompletableFuture<?> committed) {
    runWriter();
    assertThat(committed).isCompleted();
  }

  private void runWriter() {
    scheduler.runForSeconds(1);
  }

  private long readCommittedMoment(CatalogEntry entry) {
    return store.getBoardReader().readBoard(entry).state().moment();
  }

  private SnapshotRef findBaseSnapshot(long moment) {
    return store.getBoardReader().listBaseSnapshots(board.id(), moment).getFirst();
  }

  private Cells readCells(SnapshotRef base) {
    Cells cells = Cells.EMPTY;
    Cells chunk;
    for (int index = 0; (chunk = store.getBoardReader().readChunk(base, index)) != null; index++) {
      cells = cells.union(chunk);
    }
    return cells;
  }

  private Optional<ServerMessage> findReceipt(long playerId, long commandId) {
    CompletableFuture<Optional<ServerMessage>> result = new CompletableFuture<>();
    journal.findReceipt(playerId, commandId, result::complete);
    awaitCommit(result);
    return result.join();
  }

  private static void assertFailsWith(StorageException.Kind expectedKind, ThrowingCallable call) {
    assertThatExceptionOfType(StorageException.class)
        .isThrownBy(call)
        .extracting(StorageException::getKind)
        .isEqualTo(expectedKind);
  }

  private static Snapshot createSnapshot(long moment, Cells cells) {
    return new Snapshot(moment, moment, Pattern.of(cells));
  }

  private static BoardRecord createState(long moment) {
    return new BoardRecord(
        moment, 0, false, Command.Speed.DEFAULT, Algorithm.AUTO, false, null, moment, 5, 0, 0, 0);
  }

  private static Timeline.EditMarker createMarker(long moment, ActivityType type) {
    return new Timeline.EditMarker(moment, moment, 1_000 + moment, "Ada", 3, type);
  }

  private static Note createNote(int x, String text) {
    return new Note(x, 0, text, "Ada", 3, true);
  }
}
