package lifeboard.cli.ctl;

import java.io.IOException;

/**
 * The operation that a {@code ctl} subcommand performs. An {@link IllegalArgumentException} is
 * reported as a usage error.
 */
interface CtlAction {
  /** Performs the operation. An exception's message is shown to the user. */
  void execute(CtlContext context, ResultPrinter printer) throws IOException;

  /** Returns an action that sends {@code command} and prints its ack. */
  static CtlAction ofCommand(lifeboard.protocol.Command command) {
    return (context, printer) -> printer.printAck(context.getOrJoinBoard().send(command));
  }
}
