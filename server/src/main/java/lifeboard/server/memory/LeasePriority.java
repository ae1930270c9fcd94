package lifeboard.server.memory;

import lifeboard.protocol.Role;

/** The order in which requests for memory are granted. A request may preempt a lower priority. */
public enum LeasePriority {
  /** A viewer's uploads, downloads and history views. */
  LOW,
  /** An editor's uploads, downloads and history views. */
  NORMAL,
  /** A host's uploads, downloads and history views. */
  HIGH,
  /** Commands and snapshots, which are never preempted. */
  COMMAND;

  public static LeasePriority of(Role role) {
    return switch (role) {
      case VIEWER -> LOW;
      case EDITOR -> NORMAL;
      case HOST -> HIGH;
    };
  }
}
