package lifeboard.server.net.connection;

import java.util.List;
import lifeboard.protocol.http.InviteListResponse;

/** Reports and controls whether other computers can connect to the server. */
public interface SharingControl {
  InviteListResponse.Reachability getReachability();

  /** Returns URLs such as {@code http://192.0.2.7:3323}, the most likely to be reachable first. */
  List<String> listPublicUrls();

  /** Starts or stops sharing a window's server. Blocks, and may throw {@code Refusal}. */
  void setSharing(boolean enabled);
}
