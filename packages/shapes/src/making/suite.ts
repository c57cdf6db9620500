// The cases for a shape: all different, all valid, and the least work first.
import { createRandom, type Random } from "@grid/grid-io/internal/generators";
import { rejectRules } from "../bounds";
import { findBreach } from "../check";
import { describeSize, sideOf } from "../describe";
import { casesOf, isSize, lookUp } from "../fill";
import { hashText } from "../hash";
import type { Input } from "../input";
import type { Bulk } from "../order";
import { Samples } from "../varying/samples";
import { plus } from "../whole";
import { everydayStyle, SMALL_SHARE, UNIFORM } from "./everyday";
import { extremeStyles } from "./extremes";
import { completeInput, type Draft, draftInput } from "./generate";
import type { Space } from "./space";
import type { Wish } from "./style";
import { sortByWork } from "./work";

/** Up to this weight an input is made at once, since it may well repeat another. */
const LIGHT = 300;
/** The extremes take up to this share of the cases, and this many of even a few. */
const EXTREMES = { share: 0.2, least: 2 };
/** If the least sizes leave no room for the rules about cells, an extreme tries larger ones. */
const SLACKS = [0, 1, 2, 4];
/** Each miss makes the next try larger. After this many, every input has a fair chance. */
const MISSES_TO_GROW = 100;
/** A shape has no more inputs after misses in a row with this many test cases, or this much weight. */
const PATIENCE = { least: 3000, perInput: 50, weight: 30_000_000 };
/** There are no more small inputs after this many misses in a row. */
const SMALL_MISSES = 1000;
/** How often a refused input is made again at the same size, and then at about that size. */
const RETRIES = { same: 5, near: 8 };
/**
 * Where cells have many values, the tiniest sizes never run out, and would take most of the cases.
 * So the lightest inputs have room for `first` cases, and each step in weight has more.
 */
const ROOM = { first: 3, growth: 1.5, tries: 6 };
/** The share of the cases that are varied samples. There are no more after so many misses in a row. */
const VARIED = { share: 0.25, misses: 100 };

interface Drafted {
  readonly draft: Draft;
  readonly scale: number;
  readonly input?: Input;
}

interface Varied {
  readonly draft?: undefined;
  readonly input: Input;
}

type Slot = Drafted | Varied;

class Maker {
  private readonly seen = new Set<string>();
  private readonly breaches = new Set<string>();
  /** The weight of the inputs that broke a rule, and that of the heaviest that did not. */
  private wasted = 0;
  private heaviestValid = LIGHT;
  private lastMisses = 0;
  private isExhausted = false;
  private smallMisses = 0;
  private variedMisses = 0;
  /** How many of the inputs so far have each weight. */
  private readonly crowds = new Map<number, number>();
  private lightest = Infinity;

  constructor(
    private readonly space: Space,
    private readonly samples: Samples,
    private readonly random: Random,
  ) {}

  private takeIfNew(input: Input): Input | undefined {
    const { text, bulk } = input;
    const key = bulk.weight <= LIGHT ? text : `${text.length} ${hashText(text)}`;
    if (this.seen.has(key)) return undefined;
    this.seen.add(key);
    this.crowds.set(bulk.weight, (this.crowds.get(bulk.weight) ?? 0) + 1);
    this.lightest = Math.min(this.lightest, bulk.weight);
    return input;
  }

  /** Gives a draft's input, if that is valid and new. */
  complete(draft: Draft): Input | undefined {
    const { weight } = draft.bulk;
    // The rules about cells can limit the sizes in ways that the bounds do not show.
    if (this.wasted > PATIENCE.weight && weight > 2 * this.heaviestValid) return undefined;
    const input = completeInput(draft);
    const breach = findBreach(input.fill);
    if (breach) {
      this.wasted += weight;
      this.breaches.add(breach.rule.text);
      return undefined;
    }
    this.heaviestValid = Math.max(this.heaviestValid, weight);
    return this.takeIfNew(input);
  }

  /** Finds a new input that is nearly a sample, or nothing if the samples give no more. */
  vary(): Input | undefined {
    for (; this.variedMisses < VARIED.misses; this.variedMisses++) {
      const input = this.samples.vary(this.random);
      if (!input || !this.takeIfNew(input)) continue;
      this.variedMisses = 0;
      return input;
    }
    return undefined;
  }

  /** The same sizes in another style. */
  repaint({ draft, scale }: Drafted): Input | undefined {
    const style = everydayStyle(this.space, scale, this.random);
    return this.complete({ ...draft, style, seed: this.random(2 ** 32) });
  }

  /** Sizes a little off, for a promise such as that a side is odd. */
  resize({ draft, scale }: Drafted): Input | undefined {
    const { space, random } = this;
    const style = everydayStyle(space, scale, random);
    const { values } = casesOf(draft.fill)[0] ?? draft.fill;
    const wish: Wish = (name, range, bounds) =>
      isSize(lookUp(space.shape, name)) && Object.hasOwn(values, name)
        ? plus(values[name], 1 - random(3))
        : style.wish(random)(name, range, bounds);
    const near = draftInput(space, { ...style, wish: () => wish }, random);
    return near && this.complete(near);
  }

  /** A heavy input is left as a draft, unless it is needed now or none has been found yet. */
  private reserve(draft: Draft | undefined, scale: number, isNeeded = false): Drafted | undefined {
    if (!draft) return undefined;
    if (draft.bulk.weight > LIGHT && this.seen.size > 0 && !isNeeded) return { draft, scale };
    const input = this.complete(draft);
    return input && { draft, scale, input };
  }

  /** The smallest input with empty lists, which may have numbers that no other input can. */
  findEmptiest(): Drafted | undefined {
    const {
      space: { withoutLines },
      random,
    } = this;
    return this.reserve(
      withoutLines && draftInput(withoutLines, everydayStyle(withoutLines, 0, random), random),
      0,
    );
  }

  /** At most `count` of them. */
  findExtremes(count: number): Drafted[] {
    const { space, random } = this;
    const bySlack = SLACKS.map((slack) => extremeStyles(space, slack));
    return bySlack[0].slice(0, count).flatMap((_, at) => {
      for (const styles of bySlack) {
        const draft = draftInput(space, styles[at], random);
        // Small test cases are the ones with no room for the rules, however many there are.
        const isTight = draft && draft.bulk.weight <= LIGHT * casesOf(draft.fill).length;
        if (isTight && findBreach(completeInput(draft).fill)) continue;
        const slot = this.reserve(draft, 1);
        if (slot) return slot;
      }
      return [];
    });
  }

  private isCrowded({ weight }: Bulk): boolean {
    const steps = 1 + Math.max(0, weight - this.lightest);
    return (this.crowds.get(weight) ?? 0) >= ROOM.first * steps ** ROOM.growth;
  }

  /** A draft of a crowded size gives way to a larger one, if that is soon found. */
  private draftEveryday(scale: number): Draft | undefined {
    const { space, random } = this;
    for (let tries = 0; ; tries++) {
      const raised = scale + ((SMALL_SHARE - scale) * tries) / ROOM.tries;
      const draft = draftInput(space, everydayStyle(space, raised, random), random);
      const isLast = tries === ROOM.tries || scale >= SMALL_SHARE;
      if (isLast || !draft || !this.isCrowded(draft.bulk)) return draft;
    }
  }

  /** Finds a new input at about a scale, or nothing if the shape has no more. */
  search(scale: number, isNeeded?: boolean): Drafted | undefined {
    const patience = Math.max(PATIENCE.least, PATIENCE.perInput * this.seen.size);
    let misses = Math.min(MISSES_TO_GROW, this.lastMisses >> 1);
    for (let [tests, weight] = [0, 0]; !this.isExhausted; misses++) {
      const grown = scale + ((1 - scale) * misses) / MISSES_TO_GROW;
      const draft =
        grown < 1 || misses % 4 === 0
          ? this.draftEveryday(Math.min(1, grown))
          : draftInput(this.space, UNIFORM, this.random);
      const slot = this.reserve(draft, Math.min(1, grown), isNeeded);
      this.lastMisses = misses;
      if (slot) return slot;
      tests += Math.max(1, draft ? casesOf(draft.fill).length : 0);
      weight += draft?.bulk.weight ?? 0;
      this.isExhausted = tests > patience || weight > PATIENCE.weight;
    }
    return this.seen.size > 0 ? undefined : rejectRules(this.findSuspects());
  }

  /** Finds a new small input of a bulk that fits, or nothing if the shape has no more. */
  searchSmall(fits: (bulk: Bulk) => boolean): Input | undefined {
    const { space, random } = this;
    for (; this.smallMisses < SMALL_MISSES; this.smallMisses++) {
      const most = Math.min(1, SMALL_SHARE + this.smallMisses / MISSES_TO_GROW);
      const style = everydayStyle(space, (most * random(101)) / 100, random);
      const draft = draftInput(space, style, random);
      const input = draft && fits(draft.bulk) ? this.complete(draft) : undefined;
      if (!input) continue;
      this.smallMisses = 0;
      return input;
    }
    return undefined;
  }

  /** The rules that were broken, and those that took the cells. If no input got that far, any may be at fault. */
  private findSuspects(): string[] {
    const { rules } = this.space;
    const suspects = this.breaches.size > 0 ? rules.filter((rule) => rule.needsContents) : rules;
    return [...this.breaches, ...suspects.map(({ text }) => text)];
  }
}

/** An input that is yet to be made. */
interface Upcoming {
  /** Its size in words. */
  readonly size: string;
  /** Call this once for each, in order. It gives nothing if the shape has run out of inputs. */
  readonly create: () => Promise<Input | undefined>;
}

interface Plan {
  readonly inputs: Upcoming[];
  /** Makes one more input, a small one. Call this only after all the others are made. */
  more(fits: (bulk: Bulk) => boolean): Promise<Input | undefined>;
}

/** `isValid` may refuse inputs, and then others take their places. */
export function planInputs(
  space: Space,
  seed: number,
  count: number,
  isValid: (input: Input) => Promise<boolean>,
  samples: readonly Input[] = [],
): Plan {
  const random = createRandom(seed);
  const maker = new Maker(space, new Samples(space, samples), random);
  const slots: Slot[] = [
    maker.search(0) as Slot,
    ...maker.findExtremes(
      Math.min(count - 1, Math.max(EXTREMES.least, Math.ceil(count * EXTREMES.share))),
    ),
  ];
  const emptiest = slots.length < count && maker.findEmptiest();
  if (emptiest) slots.push(emptiest);
  for (
    let left = Math.min(count - slots.length, Math.round(count * VARIED.share));
    left > 0;
    left--
  ) {
    const input = maker.vary();
    if (input) slots.push({ input });
  }
  for (let made = 1, wanted = count - slots.length; made <= wanted; made++) {
    const slot = maker.search(made / (wanted + 1));
    if (slot) slots.push(slot);
  }

  async function settle(slot: Drafted): Promise<Input | undefined> {
    let input = slot.input ?? maker.complete(slot.draft);
    for (let tries = 1; !input || !(await isValid(input)); tries++) {
      // Some promises hold only in small inputs, and others only past some size.
      const scale = (random(100) / 100) * Math.max(slot.scale, Math.min(0.8, tries / 30));
      if (tries <= RETRIES.same) input = maker.repaint(slot);
      else if (tries <= RETRIES.same + RETRIES.near) input = maker.resize(slot);
      else if (!(input = maker.search(scale, true)?.input)) return undefined;
    }
    return input;
  }
  async function settleVaried(first: Input): Promise<Input | undefined> {
    for (let tries = 0; tries <= RETRIES.same; tries++) {
      const input = tries === 0 ? first : maker.vary();
      if (input && (await isValid(input))) return input;
    }
    const other = maker.search(SMALL_SHARE / 2, true);
    return other && settle(other);
  }
  async function settleSmall(fits: (bulk: Bulk) => boolean): Promise<Input | undefined> {
    let input = maker.searchSmall(fits);
    while (input && !(await isValid(input))) input = maker.searchSmall(fits);
    return input;
  }
  // One at a time, so that a seed gives the same cases however many run side by side.
  let last: Promise<Input | undefined> = Promise.resolve(undefined);
  return {
    inputs: sortByWork(slots)
      .slice(0, count)
      .map((slot) => ({
        size: describeSize((slot.draft ?? slot.input).fill),
        create: () =>
          (last = last.then(() => (slot.draft ? settle(slot) : settleVaried(slot.input)))),
      })),
    more: (fits) => (last = last.then(() => settleSmall(fits))),
  };
}

/** The bounds alone can promise more than the other rules, or the size of an input, allow. */
export function findLongestSide(space: Space): number {
  const drafts = extremeStyles(space, 0).flatMap(
    (style) => draftInput(space, style, createRandom(1)) ?? [],
  );
  return Math.max(1, ...drafts.map(({ fill }) => sideOf(fill)));
}
