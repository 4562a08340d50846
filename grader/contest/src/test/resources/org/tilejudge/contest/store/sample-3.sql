-- A synthetic database of version 3. Never edit it.

CREATE TABLE contest (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  demo INTEGER,
  seed TEXT,
  started INTEGER,
  extra_minutes INTEGER NOT NULL DEFAULT 0,
  frozen INTEGER,
  thawed INTEGER
, id TEXT, planned_start INTEGER, planned_minutes INTEGER, planned_freeze_minutes INTEGER, planned_start_cancelled INTEGER NOT NULL DEFAULT 0, cancelled_start INTEGER, ended INTEGER, finalised INTEGER) STRICT;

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
  basis TEXT, judged INTEGER,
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
, corrected INTEGER, withdrawn INTEGER NOT NULL DEFAULT 0) STRICT;

CREATE TABLE clarifications (
  number INTEGER PRIMARY KEY,
  asker INTEGER NOT NULL REFERENCES entrants,
  problem TEXT,
  asked INTEGER NOT NULL,
  question TEXT NOT NULL,
  answered INTEGER,
  answer TEXT,
  recipients TEXT
) STRICT;

CREATE TABLE drafts (
  owner INTEGER NOT NULL REFERENCES entrants,
  problem TEXT NOT NULL,
  source TEXT NOT NULL,
  saved INTEGER NOT NULL,
  PRIMARY KEY (owner, problem)
) STRICT;

INSERT INTO contest VALUES (1, 0, 'a sample', 1800036000000, 15, 1800036150000, NULL, 'contest-5a3b1e', NULL, 60, 0, 0, NULL, 1800036600000, 1800036660000);
INSERT INTO entrants VALUES (1, 'CONTESTANT', 's1', '第一队', '843f6eb0d196bac28f2106a9d0f8441f9518d6955d468424926063aeea9b59a4', 0);
INSERT INTO submissions VALUES (1, 1, 'A', 1800036060000, 'Main.java', 'LOOSE', NULL, 'first', 0, 0, 'PC', 750000, 1234, '', 1800036062000);
INSERT INTO submissions VALUES (2, 1, 'A', 1800036120000, 'Main.java', 'LOOSE', NULL, 'second', 0, 1, NULL, NULL, NULL, NULL, NULL);
INSERT INTO submissions VALUES (3, 1, 'A', 1800036180000, 'Main.java', 'LOOSE', NULL, 'third', 0, 0, 'PC', 750000, 1234, '', 1800036182000);
INSERT INTO files VALUES (1, 'Main.java', 1, CAST('class A {}' AS BLOB));
INSERT INTO files VALUES (2, 'Main.java', 1, CAST('class B {}' AS BLOB));
INSERT INTO files VALUES (3, 'Main.java', 1, CAST('class C {}' AS BLOB));
INSERT INTO reports VALUES (1, '{"message": "", "fault": "", "entry": "Main", "findings": [], "tests": [{"hidden": false, "verdict": "PC", "detail": {"name": "public-01", "input": "123456708 123456780\n", "message": "3 moves where 1 will do", "output": "3 rlr\n", "stderr": "", "trace": "", "cpuMillis": 2}}, {"hidden": true, "verdict": "AC", "detail": null}]}');
INSERT INTO reports VALUES (3, '{"message": {"en": "", "zh": ""}, "fault": {"en": "", "zh": ""}, "entry": "Main", "findings": [{"en": "Main.java:1: a rule", "zh": "Main.java:1：一条规则"}], "tests": [{"hidden": false, "verdict": "PC", "detail": {"name": "public-01", "input": "123456708 123456780\n", "message": {"en": "3 moves where 1 will do", "zh": "用了 3 步，最少 1 步"}, "output": "3 rlr\n", "stderr": "", "trace": "", "cpuMillis": 2}}, {"hidden": true, "verdict": "AC", "detail": null}]}');
INSERT INTO announcements VALUES (1, 1800036000000, 'Welcome', 1800036030000, 0);
INSERT INTO announcements VALUES (2, 1800036040000, 'Withdrawn', NULL, 1);
INSERT INTO clarifications VALUES (1, 1, 'A', 1800036060000, '空格是 0 吗？', 1800036120000, 'Yes.', 'EVERYBODY');
INSERT INTO drafts VALUES (1, 'A', 'class D {}', 1800036200000);

PRAGMA user_version = 3;
