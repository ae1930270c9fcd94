package lifeboard.server.broadcast;

import lifeboard.engine.Geometry;

/** The state of the board from which some tiles were copied. */
record FrameHeader(Geometry geometry, long moment, long generation, long population) {}
