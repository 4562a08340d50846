-- Times are milliseconds since 1970. A released migration never changes: add the next file.

CREATE TABLE contest (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  demo INTEGER,
  seed TEXT,
  started INTEGER,
  extra_minutes INTEGER NOT NULL DEFAULT 0,
  frozen INTEGER,
  thawed INTEGER
) STRICT;

INSERT INTO contest (only_row) VALUES (1);

CREATE TABLE entrants (
  number INTEGER PRIMARY KEY,
  role TEXT NOT NULL,
  id TEXT NOT NULL COLLATE NOCASE,
  name TEXT NOT NULL,
  code_hash TEXT UNIQUE,
  disqualified INTEGER NOT NULL DEFAULT 0,
  UNIQUE (role, id)
) STRICT;

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  owner INTEGER NOT NULL REFERENCES entrants,
  expires INTEGER NOT NULL
) STRICT;

CREATE TABLE submissions (
  number INTEGER PRIMARY KEY,
  owner INTEGER NOT NULL REFERENCES entrants,
  problem TEXT NOT NULL,
  arrived INTEGER NOT NULL,
  name TEXT NOT NULL,
  origin TEXT NOT NULL,
  entry TEXT,
  identity TEXT NOT NULL,
  round INTEGER NOT NULL DEFAULT 0,
  waiting INTEGER NOT NULL DEFAULT 1,
  verdict TEXT,
  score INTEGER,
  steps INTEGER,
  basis TEXT,
  UNIQUE (owner, identity)
) STRICT;

CREATE INDEX queue ON submissions (number) WHERE waiting = 1;

CREATE TABLE files (
  submission INTEGER NOT NULL REFERENCES submissions,
  path TEXT NOT NULL,
  is_source INTEGER NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (submission, path)
) STRICT;

CREATE TABLE reports (
  submission INTEGER PRIMARY KEY REFERENCES submissions,
  json TEXT NOT NULL
) STRICT;

CREATE TABLE announcements (
  number INTEGER PRIMARY KEY,
  time INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
