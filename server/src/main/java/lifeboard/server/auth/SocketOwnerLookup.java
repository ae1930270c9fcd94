package lifeboard.server.auth;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.OptionalInt;

/**
 * Finds the user that owns a TCP socket on this computer, through Linux's sock_diag(7). That is one
 * hash lookup in the kernel, which never blocks, whereas /proc/net/tcp lists every socket, and may
 * skip some while others close. For 64-bit Linux only. Thread-safe.
 */
final class SocketOwnerLookup {
  private static final int AF_INET = 2;
  private static final int AF_INET6 = 10;
  private static final int AF_NETLINK = 16;
  private static final int SOCK_DGRAM = 2;
  private static final int SOCK_NONBLOCK = 0x800;
  private static final int SOCK_CLOEXEC = 0x80000;
  private static final int NETLINK_SOCK_DIAG = 4;
  private static final short SOCK_DIAG_BY_FAMILY = 20;
  private static final short NLM_F_REQUEST = 1;
  private static final int IPPROTO_TCP = 6;
  private static final int TCP_LISTEN = 10;
  private static final int LOOPBACK_IFINDEX = 1;

  /** The size of nlmsghdr and inet_diag_req_v2. */
  private static final int REQUEST_BYTES = 72;

  /** The size of nlmsghdr and inet_diag_msg. The kernel discards the attributes after them. */
  private static final int RESPONSE_BYTES = 88;

  private static final int TYPE_OFFSET = 4;
  private static final int STATE_OFFSET = 17;
  private static final int UID_OFFSET = 80;
  private static final int INODE_OFFSET = 84;

  private static final MethodHandle SOCKET =
      linkFunction("socket", JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT);
  private static final MethodHandle WRITE =
      linkFunction("write", JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG);
  private static final MethodHandle READ =
      linkFunction("read", JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG);
  private static final MethodHandle CLOSE = linkFunction("close", JAVA_INT, JAVA_INT);

  private SocketOwnerLookup() {}

  /**
   * Returns the UID that owns the socket from {@code source} to {@code destination}; empty if no
   * process has it open, or if the kernel does not support the query.
   *
   * @throws IOException if a system call fails
   */
  static OptionalInt findUid(InetSocketAddress source, InetSocketAddress destination)
      throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment request = arena.allocate(REQUEST_BYTES);
      MemorySegment response = arena.allocate(RESPONSE_BYTES);
      encodeRequest(request.asByteBuffer(), source, destination);
      queryKernel(request, response);
      ByteBuffer fields = response.asByteBuffer().order(ByteOrder.nativeOrder());
      // The kernel falls back to a listener on the source port. It also reports a closed socket,
      // with inode 0 and often UID 0, which must not be taken for root's.
      boolean isOpenConnection =
          fields.getShort(TYPE_OFFSET) == SOCK_DIAG_BY_FAMILY
              && fields.get(STATE_OFFSET) != TCP_LISTEN
              && fields.getInt(INODE_OFFSET) != 0;
      return isOpenConnection ? OptionalInt.of(fields.getInt(UID_OFFSET)) : OptionalInt.empty();
    }
  }

  private static void encodeRequest(
      ByteBuffer request, InetSocketAddress source, InetSocketAddress destination) {
    request
        .order(ByteOrder.nativeOrder())
        .putInt(REQUEST_BYTES)
        .putShort(SOCK_DIAG_BY_FAMILY)
        .putShort(NLM_F_REQUEST)
        .putLong(0) // nlmsg_seq, nlmsg_pid
        .put((byte) (source.getAddress() instanceof Inet4Address ? AF_INET : AF_INET6))
        .put((byte) IPPROTO_TCP)
        .putShort((short) 0) // idiag_ext, pad
        .putInt(-1) // idiag_states: all
        .order(ByteOrder.BIG_ENDIAN)
        .putShort((short) source.getPort())
        .putShort((short) destination.getPort())
        .put(Arrays.copyOf(source.getAddress().getAddress(), 16))
        .put(Arrays.copyOf(destination.getAddress().getAddress(), 16))
        .order(ByteOrder.nativeOrder())
        .putInt(LOOPBACK_IFINDEX)
        .putLong(-1); // idiag_cookie: INET_DIAG_NOCOOKIE
  }

  /** The kernel queues its response during the write. */
  private static void queryKernel(MemorySegment request, MemorySegment response)
      throws IOException {
    long descriptor =
        invokeSystemCall(
            SOCKET, AF_NETLINK, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    try {
      invokeSystemCall(WRITE, (int) descriptor, request, request.byteSize());
      invokeSystemCall(READ, (int) descriptor, response, response.byteSize());
    } finally {
      invokeSystemCall(CLOSE, (int) descriptor);
    }
  }

  private static long invokeSystemCall(MethodHandle function, Object... arguments)
      throws IOException {
    long result;
    try {
      result = ((Number) function.invokeWithArguments(arguments)).longValue();
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError("A downcall throws no checked exception", e);
    }
    if (result < 0) {
      throw new IOException("A system call on the NETLINK_SOCK_DIAG socket failed");
    }
    return result;
  }

  @SuppressWarnings("restricted")
  private static MethodHandle linkFunction(
      String name, MemoryLayout result, MemoryLayout... parameters) {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(
        linker.defaultLookup().findOrThrow(name), FunctionDescriptor.of(result, parameters));
  }
}
