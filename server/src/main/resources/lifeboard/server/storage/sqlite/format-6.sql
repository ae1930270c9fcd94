-- What format 6 adds to format 5. Values that a reader of format 5 would take for damage:
--
--   snapshots.rule        may have colours, as in "B3/S23Colours", or be 3-D, as in "3D4,5/5"
--   snapshots.edges       on a 3-D board is followed by two shifts of 0 and the depth, as in
--                         "WRAP 0 0 64". The cell x,y,z is stored at x, z * height + y

-- The colours that players have had on a board; see StoredColour.java.
CREATE TABLE player_colours (
  board INTEGER NOT NULL,
  id INTEGER NOT NULL,       -- higher for a more recent row
  player INTEGER NOT NULL,   -- 0 without a token
  subject INTEGER NOT NULL,  -- the device, or else as player
  name TEXT NOT NULL,
  rank INTEGER NOT NULL,     -- among simultaneous connections with this subject and name
  viewer INTEGER NOT NULL,
  colour INTEGER NOT NULL,
  checksum INTEGER,
  PRIMARY KEY (board, id)
) STRICT, WITHOUT ROWID;

-- A board's latest match. The row remains when the match has ended.
CREATE TABLE matches (
  board INTEGER PRIMARY KEY,
  settings TEXT NOT NULL,    -- JSON; see MatchSettings.java
  progress TEXT NOT NULL,    -- JSON: the phase, homes, moments and winners; see MatchProgress.java
  checksum INTEGER
) STRICT;

CREATE TABLE match_seats (
  board INTEGER NOT NULL,
  subject INTEGER NOT NULL,
  ordinal INTEGER NOT NULL,  -- higher for a seat that was taken later
  name TEXT NOT NULL,
  team INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  ready INTEGER NOT NULL,
  join_generation INTEGER NOT NULL,
  bank_generation INTEGER NOT NULL,
  balance REAL NOT NULL,     -- at bank_generation
  refill REAL NOT NULL,      -- per generation
  capacity REAL NOT NULL,
  checksum INTEGER,
  PRIMARY KEY (board, subject)
) STRICT, WITHOUT ROWID;

-- The leaderboard.
CREATE TABLE match_standings (
  board INTEGER NOT NULL,
  subject INTEGER NOT NULL,
  name TEXT NOT NULL,
  bot INTEGER NOT NULL,
  matches INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  best_score INTEGER NOT NULL,
  checksum INTEGER,
  PRIMARY KEY (board, subject)
) STRICT, WITHOUT ROWID;

-- As before, with the depth. A damaged row keeps its checksum, and so stays damaged.
ALTER TABLE boards RENAME TO old_boards;
CREATE TABLE boards (
  id INTEGER PRIMARY KEY,
  moment INTEGER NOT NULL,
  last_edit INTEGER NOT NULL,
  running INTEGER NOT NULL,
  rate REAL NOT NULL,
  keep_running INTEGER NOT NULL,
  stopped_because TEXT,
  generation INTEGER NOT NULL,
  population INTEGER NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  step INTEGER,              -- 2^step generations per frame; null if the rate applies
  accelerate INTEGER NOT NULL,
  algorithm TEXT NOT NULL,   -- AUTO, TILED or HASHLIFE
  depth INTEGER NOT NULL,    -- 0 for a 2-D board
  checksum INTEGER
) STRICT;
INSERT INTO boards SELECT id, moment, last_edit, running, rate, keep_running, stopped_because,
      generation, population, width, height, step, accelerate, algorithm, 0,
  CASE checksum
    WHEN row_checksum(id, moment, last_edit, running, rate, keep_running, stopped_because,
      generation, population, width, height, step, accelerate, algorithm)
    THEN row_checksum(id, moment, last_edit, running, rate, keep_running, stopped_because,
      generation, population, width, height, step, accelerate, algorithm, 0)
    ELSE checksum
  END
FROM old_boards;
DROP TABLE old_boards;

-- As before, with the slice of a paste on a 3-D board.
ALTER TABLE scheduled_pastes RENAME TO old_scheduled_pastes;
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
  slice_axis TEXT,           -- x, y or z; null, like slice_index, on a 2-D board
  slice_index INTEGER,
  layer_height INTEGER,      -- the rows of each layer that is stacked in cells; null for one layer
  checksum INTEGER,
  UNIQUE (board, id)
) STRICT;
INSERT INTO scheduled_pastes SELECT board, id, player, subject, invite, name, colour, command,
      deduplicated, generation, x, y, mode, cells, NULL, NULL, NULL,
  CASE checksum
    WHEN row_checksum(board, id, player, subject, invite, name, colour, command,
      deduplicated, generation, x, y, mode, cells)
    THEN row_checksum(board, id, player, subject, invite, name, colour, command,
      deduplicated, generation, x, y, mode, cells, NULL, NULL, NULL)
    ELSE checksum
  END
FROM old_scheduled_pastes;
DROP TABLE old_scheduled_pastes;

CREATE TABLE group_boards (
  board INTEGER PRIMARY KEY,
  parent INTEGER NOT NULL,   -- the board that it was created from, whose hosts are also its hosts
  number INTEGER NOT NULL,
  invite INTEGER,            -- null on a server that needs no keys
  checksum INTEGER
) STRICT;

PRAGMA user_version = 6;
