// Turns a layout into the statements of a shape.
import type { Range } from "../value-set";
import { nameColumns } from "./names";
import type { Size } from "./piece";
import { roundDown, spanOf } from "./ranges";
import type { Layout } from "./search";

export interface Statements {
  readonly layout: readonly string[];
  readonly rules: readonly string[];
  /** On the statements that hold a guess. */
  readonly advice: readonly string[];
  /** The least and the most that each name is in the samples. */
  readonly spans: ReadonlyMap<string, Range>;
}

/** Gives each key with its names, in the order that the keys first come. */
export function groupNames(
  names: Iterable<string>,
  keyOf: (name: string) => string,
): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const name of names) groups.set(keyOf(name), [...(groups.get(keyOf(name)) ?? []), name]);
  return [...groups];
}

/** A name is at least 1 unless a rule says otherwise. */
function writeLowerBounds(spans: ReadonlyMap<string, Range>): string[] {
  return groupNames(spans.keys(), (name) => roundDown((spans.get(name) as Range)[0]))
    .filter(([bound]) => bound !== "1")
    .map(([bound, names]) => `${bound} <= ${names.join(",")}`);
}

export function writeStatements({ repeat, pieces, readings }: Layout): Statements {
  const names = nameColumns(pieces);
  function spell({ slot, offset }: Size): string {
    if (!slot) return `${offset}`;
    const name = names[slot.piece][slot.column];
    return offset === 0 ? name : `${name}${offset > 0 ? "+" : ""}${offset}`;
  }
  const spans = new Map<string, Range>();
  const written = pieces.map((piece, at) => {
    const blocks = readings.map(({ sample, starts }) =>
      sample.lines.slice(starts[at], starts[at + 1]),
    );
    const lines = blocks.flat();
    names[at].forEach((name, column) =>
      spans.set(name, spanOf(lines.map(({ numbers }) => numbers[column]))),
    );
    return piece.write({ blocks, names: names[at], pieces, readings, spell });
  });
  const lowerBounds = writeLowerBounds(spans);
  // One more rule could only narrow them, so these must be edited.
  const guessed = lowerBounds.filter((rule) => rule.startsWith("-"));
  return {
    layout: [
      ...(repeat.statement ? [repeat.statement] : []),
      ...written.map(({ statement }) => statement),
    ],
    rules: [...lowerBounds, ...written.flatMap(({ rules = [] }) => rules)],
    advice: [
      ...guessed.map((rule) => `Replace the guessed lower bound with the real one, in: ${rule}`),
      ...written.flatMap(({ advice = [] }) => advice),
    ],
    spans,
  };
}
