-- What format 3 adds to format 2: checksums, deleted boards that can be recovered, quotas, and
-- more about players.
-- Every table but pieces ends with a checksum column, which RowChecksum.java describes. It is null
-- in the edits and receipts that an earlier format wrote.

-- A board's name. The row of a purged board stays, so that its id is never used again.
CREATE TABLE catalog (
  board INTEGER PRIMARY KEY,
  name TEXT,                 -- null once the board is purged
  deleted_at INTEGER,        -- null unless the board is deleted
  creator INTEGER NOT NULL,  -- the invite whose quota it counts against; 0 for none, -1 for guests
  checksum INTEGER
) STRICT;
INSERT INTO catalog SELECT id, name, NULL, 0, NULL FROM boards;

-- As before, without the name.
ALTER TABLE boards RENAME TO named_boards;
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
  checksum INTEGER
) STRICT;
INSERT INTO boards SELECT id, moment, last_edit, running, rate, keep_running, stopped_because,
  generation, population, width, height, NULL FROM named_boards;
DROP TABLE named_boards;

-- journal_bytes now also counts the snapshots that are the only record of an edit.
UPDATE snapshots SET journal_bytes = journal_bytes + earlier.total
FROM (
  SELECT id, sum(bytes * of_edit) OVER (PARTITION BY board ORDER BY moment) AS total
  FROM snapshots WHERE bookmark IS NULL) AS earlier
WHERE snapshots.id = earlier.id;
CREATE INDEX checkpoints ON snapshots (board, moment) WHERE NOT of_edit AND bookmark IS NULL;
CREATE INDEX bookmarks ON snapshots (board) WHERE bookmark NOTNULL;

-- The highest invite ID ever issued, so that a revoked invite's ID is not reused.
ALTER TABLE server ADD COLUMN last_invite INTEGER NOT NULL DEFAULT 0;
UPDATE server SET last_invite = (SELECT coalesce(max(id), 0) FROM invites);

-- AccessRepository.RoleOverride describes these columns. The defaults are for rows of format 2, which did not
-- record the player's invite: a promotion then needs any invite, and only a newer one lifts a demotion.
ALTER TABLE rulings ADD COLUMN name TEXT NOT NULL DEFAULT 'Unknown player';
ALTER TABLE rulings ADD COLUMN invite INTEGER DEFAULT -1;
ALTER TABLE rulings ADD COLUMN base_role TEXT NOT NULL DEFAULT 'HOST';
ALTER TABLE rulings ADD COLUMN last_invite INTEGER NOT NULL DEFAULT 0;
UPDATE rulings SET last_invite = (SELECT last_invite FROM server);

-- Whether only a host may change a note. Format 2 did not record the author's role, so its notes
-- are all protected.
ALTER TABLE notes ADD COLUMN host_only INTEGER NOT NULL DEFAULT 1;

-- Names that hosts have used, and that other players cannot take. Oldest first.
CREATE TABLE host_names (
  board INTEGER,             -- null for a host of the whole server
  name TEXT NOT NULL
) STRICT;

ALTER TABLE server ADD COLUMN checksum INTEGER;
ALTER TABLE invites ADD COLUMN checksum INTEGER;
ALTER TABLE policies ADD COLUMN checksum INTEGER;
ALTER TABLE rulings ADD COLUMN checksum INTEGER;
ALTER TABLE host_names ADD COLUMN checksum INTEGER;
ALTER TABLE notes ADD COLUMN checksum INTEGER;
ALTER TABLE snapshots ADD COLUMN checksum INTEGER;
ALTER TABLE edits ADD COLUMN checksum INTEGER;
ALTER TABLE receipts ADD COLUMN checksum INTEGER;
