import { findGaps } from "../../detect/gaps.ts";
import { mean } from "../statistics.ts";

const SIZES = [10_000, 100_000, 1_000_000];

export interface Speed {
  /** Milliseconds for one prompt at the instant depth, after one pass over them all. */
  mean: number;
  percentile95: number;
  /** Milliseconds for the prompts joined into one text, by its characters. */
  bySize: Record<number, number>;
}

function timeOf(text: string): number {
  const started = performance.now();
  findGaps({ text, kind: "prompt", ledger: [] });
  return performance.now() - started;
}

export function measureSpeed(prompts: string[]): Speed {
  prompts.forEach(timeOf);
  const times = prompts.map(timeOf).sort((a, b) => a - b);
  const joined = prompts.join("\n");
  const bySize = SIZES.map((size) => {
    const text = joined.repeat(Math.ceil(size / joined.length)).slice(0, size);
    return [size, Math.min(timeOf(text), timeOf(text), timeOf(text))];
  });
  return {
    mean: mean(times),
    percentile95: times[Math.floor(times.length * 0.95)] ?? 0,
    bySize: Object.fromEntries(bySize),
  };
}

export function describeSpeed({ mean, percentile95, bySize }: Speed): string {
  const sizes = Object.entries(bySize).map(([size, time]) => `${Number(size) / 1000} kB in ${time.toFixed(1)} ms`);
  return `Warm, a prompt takes ${mean.toFixed(2)} ms (95th percentile ${percentile95.toFixed(2)}); ${sizes.join(", ")}.`;
}
