import { expect, test } from "vitest";
import { ASK_THRESHOLD } from "../core/gap.ts";
import { findGaps } from "./gaps.ts";
import { missedRequest } from "./turns.ts";

const REQUEST = "make the sidebar collapse on small screens";

test.each([
  [REQUEST, [REQUEST], REQUEST],
  ["Make the sidebar collapse on small screens!", [REQUEST, "no"], "Make the sidebar collapse on small screens!"],
  ["still wrong", [REQUEST, "that's not what I meant"], REQUEST],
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
])("%j after %j shows none", (text, earlier) => {
  expect(missedRequest(text, earlier)).toBeUndefined();
});
