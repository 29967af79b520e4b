-- A database of schema version 1, with made-up tasks in every state. Every release must open it. Never edit it.
PRAGMA user_version = 1;
PRAGMA application_id = 1634954033;
BEGIN TRANSACTION;
CREATE TABLE events (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, task_id TEXT NOT NULL,
  at TEXT NOT NULL, type TEXT NOT NULL, payload TEXT
) STRICT;
INSERT INTO "events" VALUES(1,'local','ann','r1','waiting','2026-12-25T09:12:06.038Z','created','{"request":"add median(xs)"}');
INSERT INTO "events" VALUES(2,'local','ann','r1','running','2026-12-25T09:12:06.063Z','created','{"request":"add median(xs)"}');
INSERT INTO "events" VALUES(3,'local','ann','r1','ready','2026-12-25T09:12:06.086Z','created','{"request":"add median(xs)"}');
INSERT INTO "events" VALUES(4,'local','ann','r1','applied','2026-12-25T09:12:06.099Z','created','{"request":"add median(xs)"}');
INSERT INTO "events" VALUES(5,'local','ann','r1','failed','2026-12-25T09:12:06.113Z','created','{"request":"add median(xs)"}');
INSERT INTO "events" VALUES(6,'local','ann','r1','cancelled','2026-12-25T09:12:06.118Z','created',NULL);
CREATE TABLE leases (
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, task_id TEXT NOT NULL,
  holder TEXT NOT NULL, expires_at TEXT NOT NULL,
  PRIMARY KEY (tenant, user, repo, task_id)
) STRICT;
INSERT INTO "leases" VALUES('local','ann','r1','running','holder','2026-12-25T09:12:06.164Z');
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
INSERT INTO "tasks" VALUES(1,'local','ann','r1','waiting',1,'waiting','{"version":1,"id":"waiting","status":"waiting","next":null,"request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":["q1"],"pending":{"id":"q1","gap":{"key":"empty.input","type":"edge_cases","text":"What should median do with an empty list?","readings":[{"label":"Raise","value":"An empty list raises an error.","example":{"call":"median([])","expected":null}},{"label":"None","value":"An empty list gives None.","example":{"call":"median([])","expected":"None"}}],"score":0.8},"dispute":false},"ledger":[],"examples":[],"plan":{"files":["stats.py"],"target":{"path":"stats.py","name":"median","signature":"def median(xs):"}},"tests":null,"untested":null,"draft":null,"restarts":0,"result":null,"error":null}','2026-12-25T09:12:05.986Z','2026-12-25T09:12:05.986Z');
INSERT INTO "tasks" VALUES(2,'local','ann','r1','running',1,'running','{"version":1,"id":"running","status":"running","next":"writePatch","request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":["q1"],"pending":null,"ledger":[{"key":"empty.input","value":"An empty list gives None.","source":"answer","origin":"q1","by":"ann"}],"examples":[{"call":"median([])","expected":"None"}],"plan":{"files":["stats.py"],"target":{"path":"stats.py","name":"median","signature":"def median(xs):"}},"tests":{"changes":[{"path":"test_stats.py","before":null,"after":"def test_empty(): ...\n"}],"selection":{"framework":"pytest","files":["test_stats.py"]},"valuesFrom":"user","examples":[{"call":"median([])","expected":"None"}]},"untested":null,"draft":null,"restarts":0,"result":null,"error":null}','2026-12-25T09:12:06.045Z','2026-12-25T09:12:06.045Z');
INSERT INTO "tasks" VALUES(3,'local','ann','r1','ready',1,'ready','{"version":1,"id":"ready","status":"ready","next":null,"request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":["q1"],"pending":null,"ledger":[{"key":"empty.input","value":"An empty list gives None.","source":"answer","origin":"q1","by":"ann"}],"examples":[{"call":"median([])","expected":"None"}],"plan":{"files":["stats.py"],"target":{"path":"stats.py","name":"median","signature":"def median(xs):"}},"tests":{"changes":[{"path":"test_stats.py","before":null,"after":"def test_empty(): ...\n"}],"selection":{"framework":"pytest","files":["test_stats.py"]},"valuesFrom":"user","examples":[{"call":"median([])","expected":"None"}]},"untested":null,"draft":null,"restarts":0,"result":{"changes":[{"path":"stats.py","before":"﻿# é\r\n","after":"﻿# é\r\ndef median(xs): ...\r\n"}],"patch":{"diff":"diff --git a/stats.py b/stats.py\n--- a/stats.py\n+++ b/stats.py\n@@ -1,1 +1,2 @@\n ﻿# é\r\n+def median(xs): ...\r\n","status":"verified","explain":["Adds median.","An empty list gives None [empty.input]."],"reason":"The new test passes.","valuesFrom":"user","files":["stats.py"]}},"error":null}','2026-12-25T09:12:06.072Z','2026-12-25T09:12:06.072Z');
INSERT INTO "tasks" VALUES(4,'local','ann','r1','applied',1,'applied','{"version":1,"id":"applied","status":"applied","next":null,"request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":["q1"],"pending":null,"ledger":[{"key":"empty.input","value":"An empty list gives None.","source":"answer","origin":"q1","by":"ann"}],"examples":[{"call":"median([])","expected":"None"}],"plan":{"files":["stats.py"],"target":{"path":"stats.py","name":"median","signature":"def median(xs):"}},"tests":{"changes":[{"path":"test_stats.py","before":null,"after":"def test_empty(): ...\n"}],"selection":{"framework":"pytest","files":["test_stats.py"]},"valuesFrom":"user","examples":[{"call":"median([])","expected":"None"}]},"untested":null,"draft":null,"restarts":0,"result":{"changes":[{"path":"stats.py","before":"﻿# é\r\n","after":"﻿# é\r\ndef median(xs): ...\r\n"}],"patch":{"diff":"diff --git a/stats.py b/stats.py\n--- a/stats.py\n+++ b/stats.py\n@@ -1,1 +1,2 @@\n ﻿# é\r\n+def median(xs): ...\r\n","status":"verified","explain":["Adds median.","An empty list gives None [empty.input]."],"reason":"The new test passes.","valuesFrom":"user","files":["stats.py"]}},"error":null}','2026-12-25T09:12:06.097Z','2026-12-25T09:12:06.097Z');
INSERT INTO "tasks" VALUES(5,'local','ann','r1','failed',1,'failed','{"version":1,"id":"failed","status":"failed","next":"findGaps","request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":[],"pending":null,"ledger":[],"examples":[],"plan":null,"tests":null,"untested":null,"draft":null,"restarts":0,"result":null,"error":{"code":"endpoint_unreachable","message":"No reply.","remedy":"Start the server."}}','2026-12-25T09:12:06.105Z','2026-12-25T09:12:06.105Z');
INSERT INTO "tasks" VALUES(6,'local','ann','r1','cancelled',1,'cancelled','{"version":1,"id":"cancelled","status":"cancelled","next":null,"request":{"text":"add median(xs)","selection":{"path":"stats.py","from":1,"to":1}},"options":{"budget":3,"onQuestion":"wait","maxLines":200,"testsFirst":true,"runWith":{"model":"model.gguf","sandbox":true}},"asked":[],"pending":null,"ledger":[],"examples":[],"plan":null,"tests":null,"untested":null,"draft":null,"restarts":0,"result":null,"error":null}','2026-12-25T09:12:06.116Z','2026-12-25T09:12:06.116Z');
CREATE INDEX tasks_by_age ON tasks (tenant, user, repo, sequence);
CREATE INDEX events_by_task ON events (tenant, user, repo, task_id, sequence);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tasks',6);
INSERT INTO "sqlite_sequence" VALUES('events',6);
COMMIT;
