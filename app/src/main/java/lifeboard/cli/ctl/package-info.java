/**
 * {@code lifeboard ctl}, which controls a board from a shell. Each subcommand is a static method
 * that validates its arguments and returns a {@code CtlAction}. Runs on the main thread, and must
 * not load Swing.
 */
@NullMarked
package lifeboard.cli.ctl;

import org.jspecify.annotations.NullMarked;
