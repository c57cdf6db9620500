// The order in which cases run. A short input with large numbers can take as long as a long one, and
// its timeout would hide a wrong answer on a smaller case.
import { everyFill, namesWhere, standsOnce } from "../fill";
import type { Input } from "../input";
import { compare } from "../order";
import type { Fill } from "../shape";
import { plainValueOf } from "../shrinking/approach";
import { distance } from "../whole";
import type { Draft } from "./generate";

/** A case that is made already, or only drafted. */
interface Planned {
  readonly draft?: Draft;
  readonly input?: Input;
}

/** A named number may be the length of a loop. Only what it has beyond its plainest value counts. */
function workOfNumbers(root: Fill): number {
  let work = 0;
  for (const { block, values } of everyFill(root))
    for (const name of namesWhere(block, standsOnce))
      work = Math.max(work, Number(distance(values[name], plainValueOf(block.shape, name))));
  return work;
}

/** The numbers in lists and grids are more often only added or compared, so they count for less. */
function workOfContents(root: Fill): number {
  let total = 0;
  for (const { block, contents } of everyFill(root))
    for (const [at, part] of block.parts.entries())
      for (const number of part.numbersIn?.(contents[at]) ?? []) total += Math.abs(Number(number));
  return Math.sqrt(total);
}

/** The least work comes first, and an extreme after its equals. */
export function sortByWork<Case extends Planned>(cases: readonly Case[]): Case[] {
  const ofContents = cases.map(({ input }) => input && workOfContents(input.fill));
  // Contents that are yet to be made may be as bad as any.
  const worst = ofContents.reduce((a: number, b) => Math.max(a, b ?? 0), 0);
  return cases
    .map((planned, at) => {
      const { fill, bulk } = (planned.input ?? planned.draft) as Input | Draft;
      const work = Math.max(bulk.weight, workOfNumbers(fill), ofContents[at] ?? worst);
      return { planned, work, bulk, rank: Number(planned.draft?.style.raised !== undefined) };
    })
    .sort((a, b) => a.work - b.work || compare(a, b) || a.rank - b.rank)
    .map(({ planned }) => planned);
}
