import { execFile } from "node:child_process";
import { appendFile, copyFile, mkdir, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { AskfirstError } from "../../core/errors.ts";
import { packageFile } from "../../package-root.ts";
import { findRepository, listFiles } from "../../repo/git.ts";
import { kindOf } from "../../repo/kinds.ts";
import { grammarOf } from "../../repo/parse/grammar.ts";
import type { EvalIo, Report } from "../options.ts";
import { plainGit, withScratchRepo } from "../scratch-repo.ts";
import { seededOrder } from "../seeded.ts";
import { sum } from "../statistics.ts";
import { renderTable } from "../table.ts";

const QUERIES = 5;
const QUERY = `parse_config() fails on an empty value
Reading a file with an option that has no value raises an error, where I expected the default to be used.
ValueError: could not convert string to a valid number`;
/** Loaded into the command's process, to print its peak memory in kilobytes. */
const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

interface Cost {
  seconds: number;
  megabytes: number;
}

interface Measured {
  files: number;
  sourceMegabytes: number;
  firstIndex: Cost;
  query: Cost;
  afterAnEdit: Cost;
}

interface SourceFile {
  from: string;
  path: string;
}

/** Times `askfirst locate` as a whole process, on a sample of real source files and on `times` copies of it. */
export async function evaluateScale(
  dirs: string[],
  options: { n: number; times: number; seed: number },
  io: EvalIo,
): Promise<Report> {
  const pool: SourceFile[] = [];
  for (const [index, dir] of dirs.entries()) {
    const { root } = await findRepository(resolve(dir));
    const sources = (await listFiles(root)).filter((path) => grammarOf(path) && kindOf(path));
    pool.push(...sources.map((path) => ({ from: join(root, path), path: `project${index}/${path}` })));
  }
  if (pool.length < options.n)
    throw new AskfirstError(
      "invalid_input",
      `These repositories have ${pool.length} source files.`,
      "Name more of them, or lower --n.",
    );
  const files = seededOrder(pool, options.seed, ({ path }) => path).slice(0, options.n);
  const [small, large] = [await measure(files, 1, io), await measure(files, options.times, io)];

  const steps = ["firstIndex", "query", "afterAnEdit"] as const;
  const ratios = Object.fromEntries(steps.map((step) => [step, large[step].seconds / small[step].seconds]));
  const cell = ({ seconds, megabytes }: Cost): string => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
  const table = renderTable([
    ["files", "first index", "a query", "a query after an edit"],
    ...[small, large].map((size) => [
      `${size.files} (${size.sourceMegabytes.toFixed(1)} MB)`,
      ...steps.map((step) => cell(size[step])),
    ]),
    ["ratio of times", ...steps.map((step) => ratios[step]?.toFixed(1) ?? "")],
  ]);
  return { json: { benchmark: "index", seed: options.seed, sizes: [small, large], ratios }, table };
}

function measure(files: SourceFile[], copies: number, { stderr, signal }: EvalIo): Promise<Measured> {
  return withScratchRepo({}, async (scratch) => {
    const { root, home } = scratch;
    stderr(`Measuring ${files.length * copies} files\n`);
    for (let copy = 0; copy < copies; copy++) {
      for (const { from, path } of files) {
        await mkdir(dirname(join(root, `${copy}`, path)), { recursive: true });
        await copyFile(from, join(root, `${copy}`, path));
      }
    }
    await plainGit(scratch, "add", "--force", ".");

    async function locate(): Promise<Cost> {
      const args = ["--import", REPORT_PEAK, packageFile("dist/cli.js"), "locate", "--json", QUERY];
      const started = performance.now();
      const printed = await promisify(execFile)(process.execPath, args, {
        cwd: root,
        env: { ...process.env, ASKFIRST_HOME: home },
        signal,
      });
      return {
        seconds: (performance.now() - started) / 1000,
        megabytes: Number(/peak (\d+)/.exec(printed.stderr)?.[1]) / 1024,
      };
    }
    const firstIndex = await locate();
    const queries: Cost[] = [];
    while (queries.length < QUERIES) queries.push(await locate());
    await appendFile(join(root, "0", files[0]?.path ?? ""), "\n");
    const bytes = sum(await Promise.all(files.map(async ({ from }) => (await stat(from)).size)));
    const median = queries.sort((a, b) => a.seconds - b.seconds)[Math.floor(QUERIES / 2)] ?? firstIndex;
    return {
      files: files.length * copies,
      sourceMegabytes: (bytes * copies) / 2 ** 20,
      firstIndex,
      query: median,
      afterAnEdit: await locate(),
    };
  });
}
