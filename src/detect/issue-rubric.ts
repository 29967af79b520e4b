// The fields that a report needs, and what its traces show.
import { toWords } from "./cues.ts";
import { countOf, scaled } from "./head/features.ts";
import type { Signals } from "./head/logistic.ts";

/** What the repository showed about a text. */
export interface Evidence {
  /** The chance that retrieval put the right file first. */
  confidence?: number;
  /** What running the tests several times showed. */
  rerun?: "broken" | "flaky" | "passing";
}

const EMPTY_SECTION =
  /^(?:#{1,6} .{1,80}|\*\*.{1,80}\*\*:?)\r?\n\s{0,20}(?:_No response_\s{0,20})?(?=^#{1,6} |^\*\*|(?![\s\S]))/gm;
const CODE = /```[\s\S]*?(?:```|$)|^(?:\t| {4}|>>> |\$ |In \[).*/gm;

const MARKERS = Object.entries({
  codeblock: /```|^ {4}\S|^\t\S|>>> |^\$ \w|\w\([^()\n]{0,80}\)/m,
  numberedsteps: /^[ \t]{0,8}2[.)] /m,
  errormessage: /Traceback|[a-z](?:Error|Exception)\b|\b(?:error|fatal|panic): |^ {1,8}at \S/im,
  versionnumber: /\d\.\d/,
  attachment: /https?:\/\/|!\[/,
});

const IN_PROSE = Object.entries({
  steps:
    /\b(?:steps|reproduc\w*|repro|(?:when|after|if|whenever) (?:i|we|you|\w+ing)|(?:i|we) (?:ran|run|click\w*|call\w*|tried))\b/g,
  expected: /\b(?:expect\w*|should\w*|supposed|ought|must|would like|desired|correct)\b/g,
  actual: /\b(?:actual\w*|currently|returns?|shows?|prints?|gives?|i (?:get|got|see)|results? in|produces?)\b/g,
  contrast: /\b(?:instead|rather than|whereas|but|however)\b/g,
  environment:
    /\b(?:versions?|windows|linux|ubuntu|macos|chrome|firefox|safari|android|ios|node \d+|python \d+|v\d+)\b/g,
  remedy: /\b(?:fix\w*|patch|solution|propos\w*|suggest\w*|replac\w*|chang(?:e|ing)|add(?:ing)?|pr|pull request)\b/g,
  cause: /\b(?:because|caused?|due to|since|the (?:problem|issue|reason) is)\b/g,
  doubt: /\b(?:maybe|perhaps|not sure|possibl[ey]|seems?|might|wonder\w*|unclear|i think|i guess|somehow|probably)\b/g,
  failure: /\b(?:fails?|failing|crash\w*|errors?|broken|breaks?|warnings?|(?:doesnt|not) work\w*)\b/g,
  regression: /\b(?:regression|used to|no longer|upgrad\w*|previous\w*|bisect\w*)\b/g,
  intermittent: /\b(?:flak\w*|intermittent\w*|sometimes|randomly|occasionally|sporadic\w*)\b/g,
  choice: /\b(?:either|alternatively|options?|inconsistent\w*|or should)\b/g,
  elsewhere: /\b(?:see|discuss\w*|comments?|ticket|thread|attached|screenshot)\b/g,
});

/** A template's comments and empty headings name every topic and answer none. */
export function writtenPart(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/<!--[\s\S]*?(?:-->|$)/g, "")
    .replace(EMPTY_SECTION, "");
}

/** An issue's words, with a marker word for each kind of evidence that punctuation carries. */
export function issueWords(text: string): string {
  const written = writtenPart(text);
  return [toWords(written), ...MARKERS.filter(([, pattern]) => pattern.test(written)).map(([name]) => name)].join(
    " ; ",
  );
}

export function issueProse(text: string): string {
  return toWords(
    writtenPart(text)
      .replace(CODE, " ")
      .replace(/https?:\/\/\S+/g, " "),
  );
}

/** Few training rows have evidence, or are bare complaints, so these measures are scaled up to be learnt from those. */
const EVIDENCE = 3;

export function evidenceMeasures({ confidence, rerun }: Evidence): Signals {
  return {
    ...(confidence !== undefined && { lost: EVIDENCE * (0.5 - confidence) }),
    ...(rerun !== undefined && { [`rerun.${rerun}`]: EVIDENCE }),
  };
}

export function issueMeasures(text: string, prose: string): Signals {
  const written = writtenPart(text);
  const said = Object.fromEntries(IN_PROSE.map(([name, pattern]) => [name, scaled(countOf(pattern, prose), 4)]));
  const frames = countOf(/^\s{0,12}(?:File "[^"\n]{1,300}", line \d|at \S.{0,200}:\d+|\S{1,200} in \w+\()/gm, written);
  const trace = Number(frames > 0 || /Traceback/.test(written));
  return {
    ...said,
    ...Object.fromEntries(MARKERS.map(([name, pattern]) => [name, Number(pattern.test(written))])),
    trace,
    frames: scaled(frames, 30),
    traceAlone: trace * Number(said.expected === 0),
    length: scaled(written.length, 6000),
    short: Math.max(0, 1 - written.length / 700),
    unsupported: EVIDENCE * Number(!/[`(\d]/.test(written)) * Math.max(0, 1 - written.length / 400),
    bare: Math.max(0, 1 - written.length / 200),
    proseWords: scaled(countOf(/ /g, prose), 500),
    code: scaled(written.match(CODE)?.join("").length ?? 0, 3000),
    listings: scaled(countOf(/^```/gm, written) / 2, 5),
    identifiers: scaled(countOf(/`[^`\n]{1,80}`|\b[a-z]{1,30}_\w+/g, written.replace(CODE, "")), 20),
    places: scaled(countOf(/\w\.(?:py|[jt]sx?|go|rs|rb|java)\b/g, written.replace(CODE, "")), 4),
    diff: Number(/^(?:diff --git|@@ -\d|[+-]{3} [ab]\/)/m.test(written)),
    assertion: Number(/\bassert|>>> /.test(written)),
    questions: scaled(countOf(/\?(?:\s|$)/g, written), 4),
    links: scaled(countOf(/https?:\/\/|#\d{3,}/g, written), 5),
    image: Number(/!\[|<img /.test(written)),
  };
}
