import { seededOrder } from "../eval/seeded.ts";
import { type Example, groupBy } from "./example.ts";

/** Each group's fold. Large groups are placed first, each in the fold that has the fewest rows. */
export function foldsOf(examples: Pick<Example, "group">[], count: number): Map<string, number> {
  const groups = seededOrder([...groupBy(examples, ({ group }) => group)], "folds", ([group]) => group);
  const sizes: number[] = new Array(count).fill(0);
  return new Map(
    groups
      .sort((a, b) => b[1].length - a[1].length)
      .map(([group, rows]) => {
        const fold = sizes.indexOf(Math.min(...sizes));
        sizes[fold] = (sizes[fold] ?? 0) + rows.length;
        return [group, fold];
      }),
  );
}
