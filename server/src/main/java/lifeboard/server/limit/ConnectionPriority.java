package lifeboard.server.limit;

import lifeboard.protocol.Permissions;
import lifeboard.protocol.Role;

/**
 * A connection's priority, lowest first. At a connection limit, a higher priority evicts a lower.
 */
public enum ConnectionPriority {
  ANONYMOUS,
  VIEWER,
  EDITOR,
  BOARD_HOST,
  SERVER_HOST;

  public static ConnectionPriority of(Permissions permissions) {
    return of(permissions.role(), permissions.serverHost());
  }

  public static ConnectionPriority of(Role role, boolean isServerHost) {
    return switch (role) {
      case VIEWER -> VIEWER;
      case EDITOR -> EDITOR;
      case HOST -> isServerHost ? SERVER_HOST : BOARD_HOST;
    };
  }
}
