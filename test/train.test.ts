import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, REQUEST } from "./cli.fixture.ts";

const PARTS = ["export", "upload", "search", "login", "chart", "table", "filter", "editor", "inbox", "map"];
const reportOn = (part, tenant) =>
  `The ${part} page returns 500 when I click Save on 2.1, and it should save. Tenant: ${tenant}`;
// What the shipped head cannot know: this team needs a tenant's name.
const LABELS = PARTS.flatMap((part) =>
  ["", "new ", "old "].flatMap((age) => [
    { id: `${age}${part}1`, kind: "Issue", text: reportOn(age + part, "unknown"), ask: "TRUE", types: ["Environment"] },
    { id: `${age}${part}2`, kind: "issue", text: reportOn(age + part, "acme"), ask: false },
  ]),
);
const lines = (rows) => rows.map((row) => JSON.stringify(row)).join("\r\n");

test("a team's labels make a head that follows them, and leave other texts as they were", async () => {
  const { json, root } = project({ "labels.jsonl": `\uFEFF${lines(LABELS)}\r\n\r\n` });
  const { value } = await json(["train", "head", "labels.jsonl", "--out", "head"]);
  expect(value.files).toEqual(["head.json", "MODEL_CARD.md"]);
  expect(readFileSync(join(root, "head/MODEL_CARD.md"), "utf8")).toContain("| issue | team | 60 | 30 |");

  const own = { env: { ASKFIRST_HEAD: join(root, "head") } };
  const decide = async (tenant, options?) =>
    (await json(["check", "--kind", "issue", reportOn("basket", tenant)], options)).value.decision;
  expect([await decide("unknown", own), await decide("acme", own)]).toEqual(["ask", "act"]);
  expect(await decide("unknown")).toBe(await decide("acme"));
  expect((await json(["check", REQUEST], own)).value.question.key).toBe("median.even");
});

test.each([
  ["too few labels", lines(LABELS.slice(0, 4)), /2 rows that ask and 2 that do not/],
  ["an unknown type", lines([LABELS[1], { ...LABELS[0], types: ["vibes"] }]), /labels.jsonl.*2/],
])("%s is refused", async (_name, content, message) => {
  const { code, value } = await project({ "labels.jsonl": content }).json(["train", "head", "labels.jsonl"]);
  expect([code, value.error.message]).toEqual([2, expect.stringMatching(message)]);
});

test("a folder without a head is refused", async () => {
  const { json, root } = project();
  const { code, value } = await json(["check", REQUEST], { env: { ASKFIRST_HEAD: root } });
  expect([code, value.error.code]).toEqual([2, "invalid_config"]);
});

test("sensitivity moves the threshold of check and of run", async () => {
  const { json } = project();
  expect((await json(["check", REQUEST, "--sensitivity", "0.05"])).value.decision).toBe("act");
  expect((await json(["run", REQUEST, "--sensitivity", "0.05"])).value.state).toBe("ready");
  expect((await json(["run", REQUEST, "--sensitivity", "High"])).value.state).toBe("waiting");
  expect((await json(["check", REQUEST, "--sensitivity", "2"])).code).toBe(2);
});

test("an answer that settles nothing leaves the question open", async () => {
  const { json } = project();
  const { id, question } = (await json(["run", REQUEST])).value;
  expect(await json(["answer", id, "hmm, not sure"])).toMatchObject({ code: 3, value: { question, ledger: [] } });
});

test("a request sent again is asked about", async () => {
  const text = "move the sidebar to the left";
  const { json } = project();
  expect((await json(["check", text])).value.decision).toBe("act");
  expect((await json(["check", text, "--earlier", text])).value.question.key).toBe("attempt.miss");
});
