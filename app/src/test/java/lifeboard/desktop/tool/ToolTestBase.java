package lifeboard.desktop.tool;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import lifeboard.protocol.DeviceTokens;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Provides each test with the tools on a real board, without a display. The test thread acts as the
 * Swing thread.
 */
@Timeout(60)
public abstract class ToolTestBase {
  protected static final Cells GLIDER = Rle.parse("bo$2bo$3o!").cells();

  protected final List<String> messages = new ArrayList<>();
  protected final List<NotificationAction> notificationActions = new ArrayList<>();
  protected final BlockingQueue<Runnable> swingQueue = new LinkedBlockingQueue<>();
  protected final Notifier notifier = new Notifier();
  protected BoardViewModel viewModel;
  protected PendingEdits pendingEdits;
  protected CommandSender commandSender;
  protected TaskRunner tasks;
  protected ToolManager tools;

  private EmbeddedServer server;
  private BoardClient client;

  @BeforeEach
  void setUpTools(@TempDir Path dataDirectory) throws IOException {
    server = EmbeddedServer.startLocal(dataDirectory);
    client =
        BoardClient.openWithTokens(
                server.getAddress(), "Ada", _ -> DeviceTokens.createToken(new byte[16]))
            .whenJoined()
            .join();
    client.setView(new Rect(0, 0, 512, 512));
    viewModel = new BoardViewModel(client, swingQueue::add);
    pendingEdits = new PendingEdits(viewModel);
    commandSender = new CommandSender(viewModel, pendingEdits, notifier, swingQueue::add);
    notifier.setListener(notification -> {
      messages.add(notification.text());
      notificationActions.addAll(notification.actions());
    });
    tasks = new TaskRunner(swingQueue::add, messages::add);
    tools = new ToolManager(viewModel, pendingEdits, commandSender, notifier, tasks, () -> {});
    runUntil(() -> !viewModel.getKnownArea().isEmpty());
  }

  @AfterEach
  void closeClientAndServer() {
    client.close();
    server.close();
  }

  protected void runUntil(BooleanSupplier condition) {
    try {
      while (!condition.getAsBoolean()) {
        swingQueue.take().run();
      }
    } catch (InterruptedException e) {
      throw new AssertionError(
          "Interrupted before the condition held; notifications: " + messages, e);
    }
  }

  /** Sends {@code command}, and waits for a frame that includes it. */
  protected void sendAndWait(Command command) {
    AtomicBoolean displayed = new AtomicBoolean();
    commandSender.send(command, ack -> viewModel.runWhenDisplayed(ack, () -> displayed.set(true)));
    runUntil(displayed::get);
  }

  protected void addCells(Cells cells) {
    sendAndWait(new Command.Paste(cells, Command.Paste.Mode.ADD));
  }

  /** Returns the server's cells after it has processed every command sent so far. */
  protected Cells downloadCells() {
    sendAndWait(new Command.Locate());
    return client.download(null, null, bytes -> {}).join().cells();
  }

  /** Returns the cells that the canvas would paint, including pending edits. */
  protected Cells getDisplayedCells() {
    return pendingEdits.getDisplayedCells(viewModel.getGeometry().getExtent());
  }

  protected void click(int x, int y) {
    drag(x, y, x, y);
  }

  void drag(int x1, int y1, int x2, int y2) {
    tools.onHover(x1, y1);
    tools.onPress(x1, y1);
    tools.onDrag(x2, y2);
    tools.onRelease();
  }

  protected static Cells parseCells(String rle, int x, int y) {
    return Rle.parse(rle).cells().translate(x, y);
  }
}
