-- A database of schema version 2, with made-up tasks, one of them erased. Every release must open it. Never edit it.
PRAGMA user_version = 2;
PRAGMA application_id = 1634954033;
BEGIN TRANSACTION;
CREATE TABLE events (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, task_id TEXT NOT NULL,
  at TEXT NOT NULL, type TEXT NOT NULL, payload TEXT
, salt TEXT, digest TEXT NOT NULL DEFAULT '', hash TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "events" VALUES(3,'local','ann','r1','ready','2026-12-25T09:12:06.086Z','created','{"request":"add median(xs)"}','27e1eb2d53c7252e03fbf0267a40dfbc','3ba5127b4f5b21701dd17b53e03fd3e0dfabd10309ec403c1b067cda1039b6de','1e4ed0845abc02e390de8256847f4521570f1a48be9b6035d0d38d34158f9a27');
INSERT INTO "events" VALUES(4,'local','ann','r1','applied','2026-12-25T09:12:06.099Z','created',NULL,NULL,'21f1f9bdc05c8e70e8161085075215a840be277ef6c98102fc5e225289bf1574','2643a616eb6c81f7a53dff6919d0852901d9fb5c1328cb752b35693f66507d20');
INSERT INTO "events" VALUES(7,'local','ann','r1','ready','2026-12-25T16:26:34.547Z','answer','{"question":"q1","by":"ann","entries":[{"value":"é","key":"k"}]}','268cbc0e7555bbf339503cf70ca6288c','fdb1ef2c2661049dad765182ded4f5b789743cd02091d6c925ad0a1487513289','3978969222f3a65344607c4d37563f9cf4010c6a2f859274c7b0532ebce3eba0');
INSERT INTO "events" VALUES(8,'local','ann','r1','applied','2026-12-25T16:26:34.561Z','erase','{"by":"ann"}','8751e6916ffa254b3074e382ccccf343','a8b5d3e8e8c6a82164b7be6102850122731fbf30fea3a3387306cd6eba6739e4','9a40d8c2f0685f4fbfb819595770a77d152219eac79abb4a2dc0db062bed1ce7');
CREATE TABLE leases (
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, task_id TEXT NOT NULL,
  holder TEXT NOT NULL, expires_at TEXT NOT NULL,
  PRIMARY KEY (tenant, user, repo, task_id)
) STRICT;
CREATE TABLE log_heads (
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, task_id TEXT NOT NULL, head TEXT NOT NULL,
  PRIMARY KEY (tenant, user, repo, task_id)
) STRICT;
INSERT INTO "log_heads" VALUES('local','ann','r1','applied','9a40d8c2f0685f4fbfb819595770a77d152219eac79abb4a2dc0db062bed1ce7');
INSERT INTO "log_heads" VALUES('local','ann','r1','ready','3978969222f3a65344607c4d37563f9cf4010c6a2f859274c7b0532ebce3eba0');
CREATE TABLE memories (
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, id TEXT NOT NULL,
  key TEXT NOT NULL, value TEXT NOT NULL, evidence TEXT NOT NULL, updated_at TEXT NOT NULL,
  PRIMARY KEY (tenant, user, repo, id),
  UNIQUE (tenant, user, repo, key)
) STRICT;
INSERT INTO "memories" VALUES('local','ann','r1','c48488b31743','empty.input','"An empty list gives None."','["ready"]','2026-12-25T09:12:06.146Z');
CREATE TABLE tasks (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, id TEXT NOT NULL,
  revision INTEGER NOT NULL, status TEXT NOT NULL, state TEXT NOT NULL,
  created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
  UNIQUE (tenant, user, repo, id)
) STRICT;
INSERT INTO "tasks" VALUES(3,'local','ann','r1','ready',2,'ready','{"version":1,"id":"ready","status":"ready","next":null,"request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":["q1"],"pending":null,"ledger":[{"key":"empty.input","value":"An empty list gives None.","source":"answer","origin":"q1","by":"ann"}],"examples":[{"call":"median([])","expected":"None"}],"plan":{"files":["stats.py"],"target":{"path":"stats.py","name":"median","signature":"def median(xs):"}},"tests":{"changes":[{"path":"test_stats.py","before":null,"after":"def test_empty(): ...\n"}],"selection":{"framework":"pytest","files":["test_stats.py"]},"valuesFrom":"user","examples":[{"call":"median([])","expected":"None"}]},"untested":null,"draft":null,"restarts":0,"result":{"patch":{"diff":"diff --git a/stats.py b/stats.py\n--- a/stats.py\n+++ b/stats.py\n@@ -1,1 +1,2 @@\n ﻿# é\r\n+def median(xs): ...\r\n","status":"verified","explain":["Adds median.","An empty list gives None [empty.input]."],"reason":"The new test passes.","valuesFrom":"user","files":["stats.py"],"findings":[{"kind":"risky_code","rule":"dynamic-code","path":"stats.py","line":2,"message":"It runs text as code."}]},"changes":[{"path":"stats.py","before":"﻿# é\r\n","after":"﻿# é\r\ndef median(xs): ...\r\n"}]},"error":null}','2026-12-25T09:12:06.072Z','2026-12-25T16:26:34.513Z');
INSERT INTO "tasks" VALUES(4,'local','ann','r1','applied',1,'applied','{"version":1,"id":"applied","status":"applied","next":null,"request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":["q1"],"pending":null,"ledger":[{"key":"empty.input","value":"An empty list gives None.","source":"answer","origin":"q1","by":"ann"}],"examples":[{"call":"median([])","expected":"None"}],"plan":{"files":["stats.py"],"target":{"path":"stats.py","name":"median","signature":"def median(xs):"}},"tests":{"changes":[{"path":"test_stats.py","before":null,"after":"def test_empty(): ...\n"}],"selection":{"framework":"pytest","files":["test_stats.py"]},"valuesFrom":"user","examples":[{"call":"median([])","expected":"None"}]},"untested":null,"draft":null,"restarts":0,"result":{"changes":[{"path":"stats.py","before":"﻿# é\r\n","after":"﻿# é\r\ndef median(xs): ...\r\n"}],"patch":{"diff":"diff --git a/stats.py b/stats.py\n--- a/stats.py\n+++ b/stats.py\n@@ -1,1 +1,2 @@\n ﻿# é\r\n+def median(xs): ...\r\n","status":"verified","explain":["Adds median.","An empty list gives None [empty.input]."],"reason":"The new test passes.","valuesFrom":"user","files":["stats.py"]}},"error":null}','2026-12-25T09:12:06.097Z','2026-12-25T09:12:06.097Z');
CREATE INDEX tasks_by_age ON tasks (tenant, user, repo, sequence);
CREATE INDEX events_by_task ON events (tenant, user, repo, task_id, sequence);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tasks',6);
INSERT INTO "sqlite_sequence" VALUES('events',8);
COMMIT;
