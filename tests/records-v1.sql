-- A records file as version 1 wrote it. Every later release must open it; never edit it.
PRAGMA application_id = 1263695214;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE bests (level TEXT, rules INT, moves TEXT NOT NULL, par INT,
            slowed INT NOT NULL, PRIMARY KEY (level, rules));
INSERT INTO "bests" VALUES('98b8f3e90767ab790ee19bfa941fd05f',1,'R.R',2,0);
CREATE TABLE pars (level TEXT, rules INT, moves TEXT NOT NULL,
            PRIMARY KEY (level, rules));
INSERT INTO "pars" VALUES('98b8f3e90767ab790ee19bfa941fd05f',1,'RR');
CREATE TABLE recent (pack BLOB PRIMARY KEY);
INSERT INTO "recent" VALUES(X'2F7061636B732F6D696E65');
CREATE TABLE runs (pack BLOB PRIMARY KEY, id TEXT NOT NULL, json TEXT NOT NULL);
INSERT INTO "runs" VALUES(X'2F7061636B732F6D696E65','c7e58867526946eb9c07d578835fab49','{"difficulty_key": "classic", "clock_ms": 60300, "title": "Mine", "folder": "/packs/mine", "seed": null, "course": "92b8462114bb28edfaa79821130a2d2f", "levels": ["98b8f3e90767ab790ee19bfa941fd05f", "15d26bd49e90ca9b5eab3a1bff54c45e", "cca7d2a381ea0e93bc0109c4b5792690"], "results": [{"fingerprint": "98b8f3e90767ab790ee19bfa941fd05f", "beats": 2, "par": 2, "medal": 3, "points": 2800, "split_ms": 1000, "hints": 0}], "attempt": {"fingerprint": "15d26bd49e90ca9b5eab3a1bff54c45e", "grant_ms": 6000, "spent_ms": 700, "hints": 1}, "retries": 0, "timed_out": false, "slowed": false, "id": "c7e58867526946eb9c07d578835fab49"}');
CREATE TABLE scores (run TEXT PRIMARY KEY, course TEXT NOT NULL,
            difficulty TEXT NOT NULL, rules INT NOT NULL, points INT NOT NULL, levels INT NOT NULL,
            ms INT NOT NULL, completed INT NOT NULL, slowed INT NOT NULL, day TEXT NOT NULL);
INSERT INTO "scores" VALUES('1fd9dd6f4fd84b85b995762bc41a999e','92b8462114bb28edfaa79821130a2d2f','classic',1,10350,3,3000,1,0,'2027-01-02');
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "settings" VALUES('volume','3');
INSERT INTO "settings" VALUES('fullscreen','true');
INSERT INTO "settings" VALUES('reduced_motion','true');
INSERT INTO "settings" VALUES('speed','75');
INSERT INTO "settings" VALUES('ghost','"par"');
INSERT INTO "settings" VALUES('show_paths','true');
INSERT INTO "settings" VALUES('patient','true');
INSERT INTO "settings" VALUES('difficulty','"hard"');
INSERT INTO "settings" VALUES('keys','{"up": ["I"]}');
CREATE TABLE splits (difficulty TEXT, level TEXT, rules INT, ms INT NOT NULL,
            PRIMARY KEY (difficulty, level, rules));
INSERT INTO "splits" VALUES('classic','98b8f3e90767ab790ee19bfa941fd05f',1,1000);
INSERT INTO "splits" VALUES('classic','15d26bd49e90ca9b5eab3a1bff54c45e',1,1000);
INSERT INTO "splits" VALUES('classic','cca7d2a381ea0e93bc0109c4b5792690',1,1000);
COMMIT;
