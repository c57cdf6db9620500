// Where the cases of a search come from: a generator if there is one, or else the shape.
import { isGridError } from "@grid/grid-io";
import { wordError } from "@grid/grid-io/internal/text";
import { type Bulk, type Input, planInputs, type Space } from "@grid/shapes";
import type { TestCase } from "../judging";
import { blame, blaming, Misbehaved } from "./blame";
import type { Case, Parts } from "./parts";
import { readCase } from "./read-case";

/** A validator may refuse this many inputs at first. Each that it keeps earns it more, up to the most. */
const REFUSALS = { first: 120, earned: 40, most: 300 };
/** A generator has no small cases to give after this many large ones in a row. */
const LARGE_IN_A_ROW = 20;
/** The search's seeds 1, 2 and so on give the generator runs of seeds that begin this far apart. */
const SEED_STEP = 1_000_003;
/** It leaves room below 2³¹, so that a seed fits an `int`. */
const LAST_FIRST_SEED = 1_000_000_000;

type IsValid = (input: Case) => Promise<boolean>;

export interface Supply {
  readonly cases: TestCase<Case>[];
  /** Makes one more case, of a bulk that fits. It gives nothing once there are none to be had. */
  more(fits: (bulk: Bulk) => boolean): Promise<Case | undefined>;
  /** For a generator, its inputs for the seeds after that of one of its cases. */
  after?(input: Case): AsyncIterable<Case>;
}

interface Order {
  readonly seed: number;
  readonly count: number;
  /** A shape's cases include small changes to these. */
  readonly samples?: readonly Input[];
  readonly onRefusal?: () => void;
}

/** Gives the validator's reason, if it refuses the input. */
export async function findRefusal(
  { validate }: Parts,
  { text }: Case,
): Promise<string | undefined> {
  return validate && blaming("bad-validator", text, validate(text));
}

/** Each supply has its own credit with the validator. */
function createFilter(parts: Parts, onRefusal?: () => void): IsValid {
  let credit = REFUSALS.first;
  return async (input) => {
    const reason = await findRefusal(parts, input);
    credit = reason === undefined ? Math.min(REFUSALS.most, credit + REFUSALS.earned) : credit - 1;
    if (reason !== undefined) onRefusal?.();
    if (credit > 0) return reason === undefined;
    const message = parts.generate
      ? "the validator keeps almost none of the generator's inputs. Check the two on this one"
      : "the validator keeps almost none of the inputs that fit the shape. State more of the rules in the shape, make the inputs with a generator, or check the validator on this one";
    throw blame("bad-validator", message, input.text, reason);
  };
}

const nameOf = (seed: number): string => `generator with seed ${seed}`;

async function generateCase({ generate, shape }: Parts, seed: number): Promise<Case> {
  const name = nameOf(seed);
  let text = "";
  try {
    text = (await generate?.(seed)) ?? "";
    if (text.trim() === "") throw new Misbehaved("printed nothing on standard output");
    return readCase(text, shape, name);
  } catch (error) {
    if (error instanceof Misbehaved)
      throw blame("bad-generator", `the ${name} ${error.message}`, undefined, error.stderr);
    if (!isGridError(error)) throw error;
    const fault = shape ? "breaks the shape" : "gave an input that cannot be read";
    throw blame("bad-generator", `the ${name} ${fault}: ${wordError(error)}`, text);
  }
}

function supplyByGenerator(parts: Parts, { seed, count }: Order, isValid: IsValid): Supply {
  const first = (((seed - 1) * SEED_STEP + LAST_FIRST_SEED) % LAST_FIRST_SEED) + 1;
  const seeds = new WeakMap<Case, number>();
  let [lastSeed, largeInARow] = [first + count - 1, 0];
  let turn: Promise<Case | undefined> = Promise.resolve(undefined);

  async function makeFrom(own: number): Promise<Case> {
    let input = await generateCase(parts, own);
    // Each case has seeds of its own to fall back on, so that the order of the runs changes none.
    for (let next = own + count; !(await isValid(input)); next += count) {
      lastSeed = Math.max(lastSeed, next);
      input = await generateCase(parts, next);
    }
    seeds.set(input, own);
    return input;
  }

  async function findSmall(fits: (bulk: Bulk) => boolean): Promise<Case | undefined> {
    for (; largeInARow < LARGE_IN_A_ROW; largeInARow++) {
      const input = await generateCase(parts, ++lastSeed);
      if (!fits(input.bulk) || !(await isValid(input))) continue;
      largeInARow = 0;
      return input;
    }
    return undefined;
  }

  return {
    cases: Array.from({ length: count }, (_, at) => ({
      name: nameOf(first + at),
      slug: "generated",
      create: () => makeFrom(first + at),
    })),
    more: (fits) => (turn = turn.then(() => findSmall(fits))),
    async *after(input) {
      for (let next = (seeds.get(input) ?? Infinity) + 1; next < first + count; next++)
        yield await generateCase(parts, next);
    },
  };
}

/** Gives nothing for a problem that has only samples. */
export function createSupply(
  parts: Parts,
  space: Space | undefined,
  order: Order,
): Supply | undefined {
  const isValid = createFilter(parts, order.onRefusal);
  if (parts.generate) return supplyByGenerator(parts, order, isValid);
  if (!space) return undefined;
  const { inputs, more } = planInputs(space, order.seed, order.count, isValid, order.samples);
  return { cases: inputs.map(({ size, create }) => ({ name: size, create })), more };
}
