import { availableParallelism } from "node:os";
import { getLlama, type Llama, LlamaLogLevel } from "node-llama-cpp";

let llama: Promise<Llama> | undefined;

export function sharedLlama(): Promise<Llama> {
  llama ??= getLlama({ build: "never", logLevel: LlamaLogLevel.disabled, progressLogs: false });
  return llama;
}

/** The library's default is at least four threads, which fight over two cores. */
export function usableThreads({ cpuMathCores }: Llama): number {
  return Math.max(1, Math.min(cpuMathCores, availableParallelism()));
}
