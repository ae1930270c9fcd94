-- Times are milliseconds since 1970. CellChunkCodec.java describes the encoding of cells.

CREATE TABLE server (secret BLOB NOT NULL) STRICT;
INSERT INTO server VALUES (randomblob(32));

CREATE TABLE boards (
  id INTEGER PRIMARY KEY,
  name TEXT UNIQUE,          -- null from the deletion of a board until its rows are purged
  moment INTEGER NOT NULL,   -- the latest committed moment
  last_edit INTEGER NOT NULL,
  running INTEGER NOT NULL,
  rate REAL NOT NULL,        -- infinite for "max"
  keep_running INTEGER NOT NULL,
  stopped_because TEXT,
  -- The rest is derived from the snapshots and edits, and is cached here for board lists.
  generation INTEGER NOT NULL,
  population INTEGER NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL
) STRICT;

-- Every moment that is not here is one generation after the moment before.
CREATE TABLE edits (
  board INTEGER NOT NULL,
  moment INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  time INTEGER NOT NULL,
  name TEXT NOT NULL,
  colour INTEGER NOT NULL,
  act TEXT NOT NULL,
  flips BLOB,                -- the cells that were inverted, or null if a snapshot has the result
  PRIMARY KEY (board, moment)
) STRICT, WITHOUT ROWID;
CREATE INDEX wholesale_edits ON edits (board, moment) WHERE flips IS NULL;

CREATE TABLE snapshots (
  id INTEGER PRIMARY KEY,
  board INTEGER NOT NULL,
  moment INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  time INTEGER NOT NULL,
  of_edit INTEGER NOT NULL,  -- whether it is the only record of an edit
  bookmark TEXT,             -- if not null, it is self-contained: later edits may have been deleted
  population INTEGER NOT NULL,
  blocks INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  journal_bytes INTEGER NOT NULL, -- of all the board's edits up to here, including deleted ones
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  edges TEXT NOT NULL,
  rule TEXT NOT NULL,
  title TEXT NOT NULL,
  author TEXT NOT NULL,
  comments TEXT NOT NULL
) STRICT;
CREATE INDEX snapshots_by_moment ON snapshots (board, moment);

-- The chunks of a snapshot's cells. They are written first, and are valid once the snapshot's row exists.
CREATE TABLE pieces (
  snapshot INTEGER NOT NULL,
  number INTEGER NOT NULL,
  cells BLOB NOT NULL,
  UNIQUE (snapshot, number)
) STRICT;

-- The responses to players' commands, to deduplicate commands that are resent.
CREATE TABLE receipts (
  board INTEGER NOT NULL,
  player INTEGER NOT NULL,
  id INTEGER NOT NULL,
  time INTEGER NOT NULL,
  generation INTEGER,        -- these two for an ack
  moment INTEGER,
  code TEXT,                 -- these two for an error
  message TEXT,
  PRIMARY KEY (board, player, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
  board INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  text TEXT NOT NULL,
  name TEXT NOT NULL,
  colour INTEGER NOT NULL,
  PRIMARY KEY (board, x, y)
) STRICT, WITHOUT ROWID;
