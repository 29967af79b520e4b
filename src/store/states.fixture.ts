import { newTask } from "../core/step.ts";

export const SCOPE = { tenant: "local", user: "ann", repo: "r1" };
const OPTIONS = { budget: 3, onQuestion: "wait", maxLines: 200, testsFirst: true, runWith: {} };

export const task = (id, text = "add median") => newTask(id, { text }, OPTIONS);
export const event = (type, payload = {}) => ({ type, payload });
