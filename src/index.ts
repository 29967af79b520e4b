export type { AnswerOptions, ApplyOptions, CheckOptions, RunOptions, Session, SessionOptions } from "./app/api.ts";
export { openSession } from "./app/session.ts";
export { AskfirstError, type ErrorCode } from "./core/errors.ts";
export type { Entry, GapType, Memory, Patch, Progress, Question, Task, Verdict } from "./core/types.ts";
