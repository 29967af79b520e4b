import type { Progress } from "../core/types.ts";

/** Reports bytes at most once a percent, and always the first and the last. */
export function byteReporter(
  message: string,
  total: number,
  onProgress: ((progress: Progress) => void) | undefined,
): (done: number) => void {
  let reported = -1;
  return (done) => {
    const percent = total > 0 ? Math.floor((100 * done) / total) : 0;
    if (percent === reported) return;
    reported = percent;
    onProgress?.(total > 0 ? { message, done, total } : { message });
  };
}
