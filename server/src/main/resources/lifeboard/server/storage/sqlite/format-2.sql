-- What format 2 adds to format 1: invites and permissions.

CREATE TABLE invites (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL,         -- not hashed, so that a link can be shown again
  board INTEGER,             -- null for the whole server
  role TEXT NOT NULL,
  label TEXT NOT NULL
) STRICT;

-- A board with no row has no lock, no quota and no guests, and its editors cannot create boards.
CREATE TABLE policies (
  board INTEGER PRIMARY KEY,
  lock TEXT NOT NULL,
  allowance INTEGER NOT NULL,
  own_boards INTEGER NOT NULL,
  guests TEXT NOT NULL
) STRICT;

-- Role overrides that hosts have set, oldest first.
CREATE TABLE rulings (
  board INTEGER NOT NULL,
  player INTEGER NOT NULL,
  role TEXT,                 -- null for a player who was removed
  UNIQUE (board, player)
) STRICT;

-- The port on which the desktop app's server was last shared, and whether it still is.
ALTER TABLE server ADD COLUMN shared_port INTEGER NOT NULL DEFAULT 0;
ALTER TABLE server ADD COLUMN sharing INTEGER NOT NULL DEFAULT 0;
