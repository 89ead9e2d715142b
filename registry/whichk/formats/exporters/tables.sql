-- The published database. New columns go last, since a program may read a row by position.
-- The first four tables are those of the index.

CREATE TABLE claims (
  id VARCHAR NOT NULL PRIMARY KEY,
  dossier VARCHAR NOT NULL,
  statement VARCHAR NOT NULL,
  benchmark VARCHAR, benchmark_version VARCHAR, subset VARCHAR, tasks INTEGER,
  value VARCHAR, percent FLOAT, metric VARCHAR, k VARCHAR,
  badge VARCHAR NOT NULL,
  under_review BOOLEAN NOT NULL,
  completeness INTEGER, reproducibility VARCHAR, outcomes_check VARCHAR,
  summary VARCHAR NOT NULL,
  variant VARCHAR, claimant VARCHAR
);
CREATE INDEX ix_claims_benchmark ON claims (benchmark);
CREATE INDEX ix_claims_dossier ON claims (dossier);

CREATE TABLE models (
  claim VARCHAR NOT NULL REFERENCES claims (id),
  model VARCHAR NOT NULL,
  PRIMARY KEY (claim, model)
);
CREATE INDEX ix_models_model ON models (model);

CREATE TABLE items (
  claim VARCHAR NOT NULL REFERENCES claims (id),
  item VARCHAR NOT NULL,
  status VARCHAR NOT NULL,
  PRIMARY KEY (claim, item)
);

CREATE TABLE caveats (
  claim VARCHAR NOT NULL REFERENCES claims (id),
  rule VARCHAR NOT NULL,
  severity VARCHAR NOT NULL,
  message VARCHAR NOT NULL,
  PRIMARY KEY (claim, rule)
);
CREATE INDEX ix_caveats_rule ON caveats (rule);

-- The registry's own licence and credit, if it states them.
CREATE TABLE compilation (
  licence VARCHAR NOT NULL PRIMARY KEY,
  credit VARCHAR NOT NULL,
  url VARCHAR
);

CREATE TABLE dossiers (
  slug VARCHAR NOT NULL PRIMARY KEY,
  title VARCHAR NOT NULL,
  summary VARCHAR, author VARCHAR, credit VARCHAR, licence VARCHAR, snapshot VARCHAR
);

-- A fact of a result, or "undisclosed". One that nobody has checked has no row.
CREATE TABLE facts (
  claim VARCHAR NOT NULL REFERENCES claims (id),
  fact VARCHAR NOT NULL,
  value VARCHAR NOT NULL,
  PRIMARY KEY (claim, fact)
) WITHOUT ROWID;

CREATE TABLE sources (
  claim VARCHAR NOT NULL REFERENCES claims (id),
  id VARCHAR NOT NULL,
  kind VARCHAR NOT NULL,
  title VARCHAR, url VARCHAR, publisher VARCHAR, published VARCHAR, version VARCHAR,
  read_at VARCHAR, read VARCHAR,
  PRIMARY KEY (claim, id)
);

-- A badge, a correction or a reply. The oldest of a claim has position 1.
CREATE TABLE history (
  claim VARCHAR NOT NULL REFERENCES claims (id),
  position INTEGER NOT NULL,
  at VARCHAR NOT NULL,
  author VARCHAR NOT NULL,
  kind VARCHAR NOT NULL,
  badge VARCHAR, field VARCHAR, old VARCHAR, new VARCHAR,
  reason VARCHAR NOT NULL,
  url VARCHAR,
  PRIMARY KEY (claim, position)
);

-- All that a claim's file holds, as JSON.
CREATE TABLE records (
  claim VARCHAR NOT NULL PRIMARY KEY REFERENCES claims (id),
  record VARCHAR NOT NULL
);
