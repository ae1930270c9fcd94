package lifeboard.server.broadcast;

import lifeboard.protocol.Role;

/** The number of connections of each role that subscribe to one view. */
record SubscriberCounts(int viewers, int editors, int hosts) {
  /** {@code count} is negative for connections that unsubscribe. */
  static SubscriberCounts of(Role role, int count) {
    return switch (role) {
      case VIEWER -> new SubscriberCounts(count, 0, 0);
      case EDITOR -> new SubscriberCounts(0, count, 0);
      case HOST -> new SubscriberCounts(0, 0, count);
    };
  }

  SubscriberCounts plus(SubscriberCounts other) {
    return new SubscriberCounts(
        viewers + other.viewers, editors + other.editors, hosts + other.hosts);
  }

  int getCount() {
    return viewers + editors + hosts;
  }

  Role getHighestRole() {
    return hosts > 0 ? Role.HOST : editors > 0 ? Role.EDITOR : Role.VIEWER;
  }
}
