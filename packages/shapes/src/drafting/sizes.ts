// The sizes that a piece may have, and how far the samples bear each out.
import { type Prefix, type Reading, type Size, type Slot, valueOf } from "./piece";

export interface Offer extends Size {
  readonly cost: number;
}

const OFFSETS = [
  { offset: 0, cost: 0 },
  { offset: -1, cost: 4 },
  { offset: 1, cost: 7 },
];
/** By value, what it costs that a number is the same in every sample. Small ones often fit by chance. */
const CHANCE_COSTS = [4, 4, 2];
const REUSE_COST = 1;
/** Past the first line, sizes seldom stand among many numbers. */
const LONGEST_LATE_HEADER = 2;
const BURIED_COST = 3;
const CONSTANT_COSTS = { alone: 10, confirmed: 6 };

export const isSameSlot = (a: Slot | undefined, b: Slot): boolean =>
  a?.piece === b.piece && a.column === b.column;

export const isBefore = (a: Slot, b: Slot): boolean =>
  (a.piece - b.piece || a.column - b.column) < 0;

/** It is negative for a negative number or a word, since neither is a size. */
export function sizeIn({ slot, offset }: Size, reading: Reading): number {
  const value = slot ? Number(valueOf(slot, reading)) : 0;
  return value >= 0 ? value + offset : -1;
}

export function slotsOf({ pieces }: Pick<Prefix, "pieces">): Slot[] {
  return pieces.flatMap(({ givesSizes, columns }, piece) =>
    givesSizes ? Array.from({ length: columns }, (_, column) => ({ piece, column })) : [],
  );
}

export const isSizeIn = ({ pieces }: Pick<Prefix, "pieces">, slot: Slot): boolean =>
  pieces.some(({ sizes }) => sizes.some((size) => isSameSlot(size.slot, slot)));

function costOf(slot: Slot, prefix: Prefix): number {
  const first = valueOf(slot, prefix.readings[0]);
  const varies = prefix.readings.some((reading) => valueOf(slot, reading) !== first);
  const chance = varies ? 0 : (CHANCE_COSTS[Number(first)] ?? 1);
  const isBuried = slot.piece > 0 && prefix.pieces[slot.piece].columns > LONGEST_LATE_HEADER;
  return (
    chance + (isSizeIn(prefix, slot) ? REUSE_COST : 0) + (isBuried && !varies ? BURIED_COST : 0)
  );
}

/** Every earlier number, as it is and give or take one. */
export function namedSizes(prefix: Prefix): Offer[] {
  return slotsOf(prefix).flatMap((slot) => {
    const base = costOf(slot, prefix);
    return OFFSETS.map(({ offset, cost }) => ({ slot, offset, cost: base + cost }));
  });
}

export function constantSize(offset: number, { readings }: Prefix): Offer {
  return { offset, cost: CONSTANT_COSTS[readings.length > 1 ? "confirmed" : "alone"] };
}
