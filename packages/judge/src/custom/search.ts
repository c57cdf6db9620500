// The record of a search: its cases, how far they went, and what is to be said of them.
import { GridError } from "@grid/grid-io";
import { plural } from "@grid/grid-io/internal/text";
import { hashText, type Input, type Space } from "@grid/shapes";
import type { Conclusion, TestCase } from "../judging";
import { Extent } from "./extent";
import type { Case, Parts } from "./parts";
import { type Reference, REFERENCE_TIME } from "./reference";
import { Spread } from "./spread";
import { createSupply, type Supply } from "./supply";

function describeCaps({ bounds, capped }: Space): string[] {
  const caps = capped.map((name) => `${name} up to ${bounds.most[name]}`);
  return caps.length > 0
    ? [`Where the shape gives no upper bound, the cases take ${caps.join(", ")}.`]
    : [];
}

export class Search {
  /** Set once there are cases beyond the user's own. */
  supply?: Supply;
  /** The name of a generator's input that took the place of the first to fail. */
  shortest?: string;
  readonly notes = new Set<string>();
  /** The user's own tests, where they have a shape. */
  readonly samples: Input[] = [];
  readonly spread = new Spread();
  private readonly generated = { count: 0, hashes: new Set<number>() };
  private readonly extents = { all: new Extent(), checked: new Extent() };
  private readonly counts = { cases: 0, refused: 0, tooLarge: 0, madeUp: 0 };

  constructor(
    private readonly parts: Parts,
    private readonly space: Space | undefined,
    private readonly reference: Reference,
  ) {}

  plan(seed: number, count: number): TestCase<Case>[] {
    const { parts, space, samples, counts } = this;
    if (space && !parts.generate) for (const note of describeCaps(space)) this.notes.add(note);
    this.supply = createSupply(parts, space, {
      seed,
      count,
      samples,
      onRefusal: () => counts.refused++,
    });
    return this.supply?.cases ?? [];
  }

  note(input: Case, isChecked: boolean): void {
    this.counts.cases++;
    this.extents.all.note(input);
    if (this.parts.generate && input.name) {
      this.generated.count++;
      this.generated.hashes.add(hashText(input.text));
    }
    if (isChecked) this.extents.checked.note(input);
    else if (this.parts.reference) this.counts.tooLarge++;
  }

  /** One small case for each that has been too large for the reference since the last call. */
  makeUp(): TestCase<Case>[] {
    const { supply, counts, reference } = this;
    if (!supply || !reference.hasFinished) return [];
    const length = counts.tooLarge - counts.madeUp;
    counts.madeUp = counts.tooLarge;
    const create = (): Promise<Case | undefined> =>
      supply.more((bulk) => reference.reach.isPromising(bulk));
    return Array.from({ length }, () => ({ name: "a small case", slug: "generated", create }));
  }

  conclude(hasPassed: boolean): Conclusion {
    const { supply, counts, parts } = this;
    if (counts.cases === 0)
      throw new GridError(
        "bad-validator",
        "the validator keeps none of the inputs that fit the shape",
      );
    if (hasPassed && supply && parts.reference && counts.tooLarge === counts.cases)
      throw new GridError("bad-reference", "the reference is too slow for even the smallest cases");
    if (!hasPassed) {
      const origin = this.shortest
        ? [
            `With no shape, an input cannot be cut. This one is from the ${this.shortest}, the shortest that got the same verdict.`,
          ]
        : [];
      return { notes: [...origin, ...this.notes] };
    }
    const spread = supply && this.spread.describe();
    return { ...spread, notes: [...(spread?.notes ?? []), ...this.describeReach(), ...this.notes] };
  }

  private *describeReach(): Generator<string> {
    const { tooLarge, refused } = this.counts;
    const [all, checked] = [this.extents.all.describe(), this.extents.checked.describe()];
    if (this.supply) yield `The search reached ${all}.`;
    if (tooLarge > 0)
      yield `The reference was too slow for ${plural(tooLarge, "case")}, even with ${REFERENCE_TIME} times the time limit.${checked && ` Answers were checked as far as ${checked}.`}`;
    const { count, hashes } = this.generated;
    if (count > 0 && hashes.size <= count / 2)
      yield `The generator gave only ${plural(hashes.size, "different input")} for ${count} seeds. It gets each seed as its argument.`;
    if (refused > 0) yield `The validator refused ${plural(refused, "input")} on the way.`;
  }
}
