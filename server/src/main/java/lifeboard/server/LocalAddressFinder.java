package lifeboard.server;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.stream.Stream;

/** Finds the IP addresses of this computer that other computers are likely to reach. */
final class LocalAddressFinder {
  /** Matches interfaces that lead only to local containers and virtual machines. */
  private static final String VIRTUAL_INTERFACE_REGEX =
      "(docker|br-|veth|virbr|vmnet|vboxnet|cni|podman|lxc|lxd).*";

  private LocalAddressFinder() {}

  /** Returns IPv4 addresses first, and site-local addresses first within each family. */
  static Stream<InetAddress> findAddresses() {
    try {
      return NetworkInterface.networkInterfaces()
          .filter(LocalAddressFinder::isExternalInterface)
          .flatMap(NetworkInterface::inetAddresses)
          .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
          .sorted(
              Comparator.comparing((InetAddress address) -> !(address instanceof Inet4Address))
                  .thenComparing(address -> !address.isSiteLocalAddress()));
    } catch (SocketException _) {
      return Stream.of();
    }
  }

  private static boolean isExternalInterface(NetworkInterface networkInterface) {
    try {
      return networkInterface.isUp()
          && !networkInterface.getName().matches(VIRTUAL_INTERFACE_REGEX);
    } catch (SocketException _) {
      return false;
    }
  }
}
