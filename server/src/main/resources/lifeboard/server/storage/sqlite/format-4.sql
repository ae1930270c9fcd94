-- What format 4 adds to format 3: the edit list, from which an amended history is replayed,
-- and scheduled pastes. No existing row changes.

-- One row for each row of edits, except the creation of a board and the edits that an earlier format
-- wrote. EditRecord.java describes the columns. It has a rowid, because its rows can be long.
CREATE TABLE edit_records (
  board INTEGER NOT NULL,
  moment INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  time INTEGER NOT NULL,
  player INTEGER NOT NULL,
  name TEXT NOT NULL,
  act TEXT NOT NULL,
  list INTEGER NOT NULL,
  inverted INTEGER,
  effect TEXT NOT NULL,        -- INSERT, ACTIVATE, DEACTIVATE, REPLACE or REWIND
  earliest_generation INTEGER, -- these two: the first edit that is inserted, activated or deactivated
  earliest_id INTEGER,
  cell_count INTEGER NOT NULL,
  -- Each blob is null if it is empty. An area is x, y, width and height, of 32 big-endian bits each.
  area BLOB,
  edit_ids BLOB,               -- 64 big-endian bits each
  cleared BLOB,                -- these three: the values that an INSERT writes, as areas and two chunks
  dead BLOB,
  live BLOB,
  checksum INTEGER,
  UNIQUE (board, moment)
) STRICT;

-- The ids below 2^52, of players without a token, which must not be issued again after a restart.
CREATE INDEX anonymous_authors ON edit_records (player) WHERE player < 4503599627370496;

-- Where each board was when a host last unlocked it. Editors cannot amend earlier generations.
CREATE TABLE unlocks (
  board INTEGER PRIMARY KEY,
  moment INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  checksum INTEGER
) STRICT;

-- Pastes that wait for their generation, or for "release". StoredPaste.java describes the columns.
CREATE TABLE scheduled_pastes (
  board INTEGER NOT NULL,
  id INTEGER NOT NULL,
  player INTEGER NOT NULL,
  subject INTEGER NOT NULL,
  invite INTEGER,
  name TEXT NOT NULL,
  colour INTEGER NOT NULL,
  command INTEGER NOT NULL,
  deduplicated INTEGER NOT NULL,
  generation INTEGER,        -- null while the paste is held
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  mode TEXT NOT NULL,
  cells BLOB NOT NULL,
  checksum INTEGER,
  UNIQUE (board, id)
) STRICT;
