package lifeboard.server.net.connection;

import lifeboard.server.limit.ConnectionLimiter;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.session.BoardAuthorizer;

/** The services and settings that all connections of one listening socket share. */
public record EndpointContext(
    BoardAuthorizer authorizer,
    RequestOriginPolicy originPolicy,
    SharingControl sharing,
    ConnectionLimiter connectionLimiter,
    WorkerPools workers,
    ServerMetrics metrics,
    boolean usesTls) {}
