import { expect, test } from "vitest";
import { ASK_THRESHOLD } from "../core/gap.ts";
import { findGaps } from "./gaps.ts";
import { missedRequest } from "./turns.ts";

const REQUEST = "make the sidebar collapse on small screens";

test.each([
  [REQUEST, [REQUEST], REQUEST],
  ["Make the sidebar collapse on small screens!", [REQUEST, "no"], "Make the sidebar collapse on small screens!"],
  ["still wrong", [REQUEST, "that's not what I meant"], REQUEST],
  ["नहीं", ["साइडबार को छोटा करो", "não".normalize("NFD")], "साइडबार को छोटा करो"],
  ["还是不对", ["把侧边栏在小屏幕上折叠起来", "不对"], "把侧边栏在小屏幕上折叠起来"],
  [
    "pliega la barra lateral en el móvil",
    ["pliega la barra lateral en el móvil"],
    "pliega la barra lateral en el móvil",
  ],
])("%j after %j shows a miss", (text, earlier, missed) => {
  expect(missedRequest(text, earlier)).toBe(missed);
  const [gap] = findGaps({ text, earlier, kind: "prompt", ledger: [] }).gaps;
  expect(gap.score).toBeGreaterThanOrEqual(ASK_THRESHOLD);
});

test.each([
  ["that's not what I meant", [REQUEST]],
  ["continue", ["continue"]],
  ["run the tests again please", ["run the tests again please"]],
  ["now implement task 4 from the plan", ["now implement task 3 from the plan"]],
  ["no problem, leave it", [REQUEST, "no"]],
  [REQUEST, []],
  [`${REQUEST} under 600 px`, [`${REQUEST} 600`]],
])("%j after %j shows none", (text, earlier) => {
  expect(missedRequest(text, earlier)).toBeUndefined();
});

test.each([
  ["delete old logs", "delete logs older than 30 days"],
  ["remove duplicate emails", "remove duplicate emails, case-insensitive, keep the first"],
  ["add rate limiting to the API", "rate limiting should be per user"],
  ["add median(values)", "for an even count average the two middle values"],
  ["build me a todo app", "I only use the terminal, so CLI only"],
])("%j is settled by %j, and not by other talk", (text, turn) => {
  const keysAfter = (earlier) => findGaps({ text, earlier, kind: "prompt", ledger: [] }).gaps.map(({ key }) => key);
  const [first] = keysAfter([]);
  expect(keysAfter(["even the footer is off per the designer, make it lower"])).toContain(first);
  expect(keysAfter([turn])).not.toContain(first);
});
