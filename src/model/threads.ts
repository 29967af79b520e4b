import { cpus } from "node:os";

/** Milliseconds since any fixed moment. */
interface Usage {
  wall: number;
  /** Processor time of every other program, apart from those that give way. */
  others: number;
  cores: number;
}

const WINDOW_MILLISECONDS = 400;

function readUsage(): Usage {
  const cores = cpus();
  const busy = cores.reduce((sum, { times }) => sum + times.user + times.sys, 0);
  const { user, system } = process.cpuUsage();
  return { wall: performance.now(), others: busy - (user + system) / 1000, cores: cores.length };
}

/**
 * Returns a function that says how many threads to use now. llama.cpp's threads spin while they wait for each other,
 * so one that shares its core with another program slows them all many times over.
 */
export function threadAdviser(most: number, atFirst: number, read: () => Usage = readUsage): () => number {
  let last = read();
  let threads = Math.min(most, atFirst);
  return () => {
    const now = read();
    const elapsed = now.wall - last.wall;
    if (elapsed < WINDOW_MILLISECONDS || now.cores === 0) return threads;
    const free = now.cores - (now.others - last.others) / elapsed;
    threads = Math.max(1, Math.min(most, Math.round(free)));
    last = now;
    return threads;
  };
}
