package lifeboard.server.auth;

import java.io.IOException;
import java.lang.foreign.ValueLayout;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Locale;
import java.util.OptionalInt;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Identifies the operating system account at the other end of a loopback connection. */
public final class LoopbackOsAccount {
  private static final Logger LOG = LoggerFactory.getLogger(LoopbackOsAccount.class);
  private static final int ROOT_UID = 0;

  /** Empty where peers cannot be identified. */
  private static final OptionalInt OWNER_UID = findOwnUid();

  private LoopbackOsAccount() {}

  /** Call it before listening, so that no client can make the one-time probe fail. */
  public static boolean isSupported() {
    return OWNER_UID.isPresent();
  }

  /**
   * Returns whether {@code peer} is an open socket of the account that runs the server, or of root,
   * which can read the data directory anyway. False if the lookup fails. Does not block.
   */
  public static boolean isOwner(InetSocketAddress peer, InetSocketAddress local) {
    if (!isSupported()) {
      return false;
    }
    try {
      OptionalInt uid = SocketOwnerLookup.findUid(peer, local);
      return uid.equals(OWNER_UID) || uid.equals(OptionalInt.of(ROOT_UID));
    } catch (IOException _) {
      return false;
    }
  }

  /** Under WSL, any Windows account connects through a relay run by root, or with no socket. */
  static boolean isSupportedSystem(String osName, String osVersion) {
    return osName.equals("Linux") && !osVersion.toLowerCase(Locale.ROOT).contains("microsoft");
  }

  /** Looks up a connection of this process, which also shows that the kernel answers lookups. */
  private static OptionalInt findOwnUid() {
    if (!isSupportedSystem(System.getProperty("os.name"), System.getProperty("os.version"))
        || ValueLayout.ADDRESS.byteSize() != Long.BYTES) {
      return OptionalInt.empty();
    }
    try (ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
        Socket probe = new Socket(listener.getInetAddress(), listener.getLocalPort())) {
      return OptionalInt.of(
          SocketOwnerLookup.findUid(
                  (InetSocketAddress) probe.getLocalSocketAddress(),
                  (InetSocketAddress) probe.getRemoteSocketAddress())
              .orElseThrow(() -> new IOException("The kernel does not support tcp_diag")));
    } catch (IOException e) {
      LOG.warn("Cannot identify the accounts of local clients: {}.", e.getMessage());
      return OptionalInt.empty();
    }
  }
}
