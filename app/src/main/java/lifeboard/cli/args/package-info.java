/**
 * Argument handling that the subcommands share: sizes, pattern files and keys. Runs on the caller's
 * thread.
 */
@NullMarked
package lifeboard.cli.args;

import org.jspecify.annotations.NullMarked;
