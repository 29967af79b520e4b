import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseCases, readReport } from "./report.ts";
import { folderWith, link } from "./repository.fixture.ts";

const same = (text: string) => text;

it("keeps every whole line of a report that was cut anywhere", () => {
  const holds = fc.property(fc.array(fc.string()), fc.nat(), (messages, cut) => {
    const lines = messages.map((message, n) =>
      JSON.stringify({ file: "a.py", name: `${n}`, outcome: "failed", message }),
    );
    const report = lines.join("\n").slice(0, cut % 400);
    const whole = lines.filter((line) => report.includes(line));
    expect(parseCases("pytest", report, "", same).map(({ id }) => id)).toEqual(whole.map((_, n) => `a.py::${n}`));
  });
  fc.assert(holds, { seed: 1 });
});

it("finds no case in what is not a report", () => {
  const holds = fc.property(fc.oneof(fc.json(), fc.string()), fc.constantFrom("jest", "pytest"), (text, runner) => {
    expect(parseCases(runner, text, "", same)).toEqual([]);
  });
  fc.assert(holds, { seed: 1 });
});

it("does not follow a link left in the report's place", () => {
  const folder = folderWith({ planted: "text" });
  link(folder, "report", "planted");
  expect([readReport(join(folder, "planted")), readReport(join(folder, "report"))]).toEqual(["text", ""]);
});
