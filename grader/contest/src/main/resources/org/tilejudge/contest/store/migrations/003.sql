-- The id tells this contest from the next one at the same address. The plan is the contest file's at the last start.
ALTER TABLE contest ADD COLUMN id TEXT;
ALTER TABLE contest ADD COLUMN planned_start INTEGER;
ALTER TABLE contest ADD COLUMN planned_minutes INTEGER;
ALTER TABLE contest ADD COLUMN planned_freeze_minutes INTEGER;
ALTER TABLE contest ADD COLUMN planned_start_cancelled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contest ADD COLUMN cancelled_start INTEGER;
ALTER TABLE contest ADD COLUMN ended INTEGER;
ALTER TABLE contest ADD COLUMN finalised INTEGER;

UPDATE contest SET id = 'contest-' || lower(hex(randomblob(3)));

ALTER TABLE submissions ADD COLUMN judged INTEGER;

-- Older points took no account of a missed example. Without their basis, they are offered for rejudging.
UPDATE submissions SET basis = '' WHERE score > 0 AND steps IS NOT NULL AND number IN (
  SELECT submission FROM reports, json_each(reports.json, '$.tests') AS test
  WHERE NOT json_extract(test.value, '$.hidden') AND json_extract(test.value, '$.verdict') <> 'AC'
);

ALTER TABLE announcements ADD COLUMN corrected INTEGER;
ALTER TABLE announcements ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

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
