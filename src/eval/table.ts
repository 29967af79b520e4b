import type { McNemar, Rate } from "./statistics.ts";

export const RATE_HEADINGS = ["passed", "rate", "95% interval"];

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function rateCells({ n, passed, rate, wilson: [low, high] }: Rate): string[] {
  return [`${passed}/${n}`, percent(rate), `${percent(low)} to ${percent(high)}`];
}

export function describeMcNemar(a: string, b: string, { p, onlyA, onlyB }: McNemar): string {
  return `Only ${a} passed ${onlyA}, only ${b} passed ${onlyB}: exact McNemar p = ${p.toPrecision(3)}.`;
}

export function renderTable(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))));
  return padded.map((cells) => cells.join("  ").trimEnd()).join("\n");
}
