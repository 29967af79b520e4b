export type {
  AnswerOptions,
  ApplyOptions,
  CheckOptions,
  GuardOptions,
  LocateOptions,
  LogOptions,
  RunOptions,
  Session,
  SessionOptions,
} from "./app/api.ts";
export { openSession } from "./app/session.ts";
export { AskfirstError, type ErrorCode } from "./core/errors.ts";
export type {
  Entry,
  Finding,
  GapType,
  GuardReport,
  Located,
  Memory,
  Patch,
  Progress,
  Question,
  Task,
  TaskLog,
  Verdict,
} from "./core/types.ts";
