package lifeboard.server.auth;

/** Which clients a listening socket admits as server hosts without a key. */
public enum KeylessAccess {
  /** For a shared server. */
  NOBODY,
  /** Peers that {@link LoopbackOsAccount#isOwner} verifies, which on some systems is none. */
  OWNER,
  /** For a server on loopback that cannot identify its peers, and has no key to offer instead. */
  ANYONE
}
