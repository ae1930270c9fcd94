package lifeboard.client.link;

import io.netty.channel.ConnectTimeoutException;
import io.netty.handler.codec.DecoderException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLException;
import lifeboard.protocol.Refusal;

/** Converts connection failures to messages for the user. */
final class ConnectionErrorMessages {
  private ConnectionErrorMessages() {}

  static String describeFailure(Throwable cause, BoardAddress address) {
    if (cause instanceof DecoderException && cause.getCause() != null) {
      return describeFailure(cause.getCause(), address);
    }
    String server = address.formatServer();
    return switch (cause) {
      case UnknownHostException _ -> "Cannot resolve the host name " + address.host();
      case ConnectTimeoutException _, SocketTimeoutException _, NoRouteToHostException _ ->
          server
              + " is not responding. A firewall may be blocking it, or that computer is off or on another network";
      case ConnectException _ -> "No server is running at " + server;
      case SSLException _ when cause.getCause() instanceof CertificateException ->
          "The certificate of "
              + server
              + " cannot be trusted: it is for another name, has expired, or has an unknown issuer. If it is your own, pass its file with --trust";
      case SSLException _ ->
          "Cannot set up TLS with " + server + ". Its address may begin with http://";
      case IOException _ when !(cause instanceof ProtocolException) ->
          "The connection to " + server + " was lost";
      case Refusal refusal -> refusal.getMessage();
      default -> "The service at " + server + " is not a Lifeboard server";
    };
  }
}
