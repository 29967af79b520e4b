import { expect, it } from "vitest";
import { threadAdviser } from "./threads.ts";

it("gives up the cores that other programs use, and takes them back", () => {
  const usage = { wall: 0, others: 0, cores: 4 };
  const advise = threadAdviser(3, 3, () => ({ ...usage }));
  const after = (milliseconds, busyCores) => {
    usage.wall += milliseconds;
    usage.others += milliseconds * busyCores;
    return advise();
  };
  expect([after(10, 4), after(1000, 0.2), after(1000, 2), after(1000, 4), after(1000, 0)]).toEqual([3, 3, 2, 1, 3]);
});
