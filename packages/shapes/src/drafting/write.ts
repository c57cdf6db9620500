// Turns a layout into the statements of a shape.
import type { Range } from "../value-set";
import type { Whole } from "../whole";
import { holdsWords, lengthOf } from "./fields";
import { adviseOnGuess } from "./guesses/guess";
import { namePieces } from "./names";
import type { Piece, Size } from "./piece";
import { roundDown, spanOf } from "./ranges";
import type { Layout } from "./search";
import { isSizeIn, slotsOf } from "./sizes";

export interface Statements {
  readonly layout: readonly string[];
  readonly rules: readonly string[];
  /** On the statements that hold a guess. */
  readonly advice: readonly string[];
  /** The least and the most that each name is in the samples. */
  readonly spans: ReadonlyMap<string, Range>;
  /** A term for the size of a case, if a name gives it. */
  readonly size?: string;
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

/** Beside a grid, the two numbers of a line that are no sizes are likely a row and a column. */
function findPositions(pieces: readonly Piece[], names: readonly string[][]): string[][] {
  if (!pieces.some(({ sizes }) => sizes.length === 2)) return [];
  return names
    .map((own, piece) => own.filter((_, column) => !isSizeIn({ pieces }, { piece, column })))
    .filter(({ length }) => length === 2);
}

/** A name is at least 1 unless a rule says otherwise. Both names of a position count from the same number. */
function writeLowerBounds(spans: ReadonlyMap<string, Range>, positions: string[][]): string[] {
  const leastOf = (name: string): Whole => spans.get(name)?.[0] ?? 1;
  const isFromZero = (name: string): boolean =>
    leastOf(name) > 0 &&
    positions.some((pair) => pair.includes(name) && pair.some((other) => leastOf(other) === 0));
  return groupNames(spans.keys(), (name) => (isFromZero(name) ? "0" : roundDown(leastOf(name))))
    .filter(([bound]) => bound !== "1")
    .map(([bound, names]) => `${bound} <= ${names.join(",")}`);
}

export function writeStatements({ repeat, pieces, readings }: Layout): Statements {
  const blocks = pieces.map((_, at) =>
    readings.map(({ sample, starts }) => sample.lines.slice(starts[at], starts[at + 1])),
  );
  const lines = blocks.map((own) => own.flat());
  const areWords = pieces.map(({ columns }, at) =>
    Array.from({ length: columns }, (_, column) => holdsWords(lines[at], column)),
  );
  const { names, labels } = namePieces(pieces, areWords);
  function spell({ slot, offset }: Size): string {
    if (!slot) return `${offset}`;
    const name = names[slot.piece][slot.column];
    return offset === 0 ? name : `${name}${offset > 0 ? "+" : ""}${offset}`;
  }
  const spans = new Map<string, Range>();
  const written = pieces.map((piece, at) => {
    names[at].forEach((name, column) => {
      if (areWords[at][column])
        spans.set(`len(${name})`, spanOf(lines[at].map(({ fields }) => lengthOf(fields[column]))));
      else spans.set(name, spanOf(lines[at].map(({ numbers }) => numbers[column])));
    });
    const slots = slotsOf({ pieces: pieces.slice(0, at) });
    const own = { blocks: blocks[at], names: names[at], label: labels[at], slots };
    return piece.write({ ...own, pieces, readings, spell });
  });
  const guesses = written.flatMap(({ guesses = [] }) => guesses);
  const sizes = pieces.map(({ sizes }) =>
    sizes.flatMap(({ slot }) => (slot ? spell({ slot, offset: 0 }) : [])).join("*"),
  );
  const lowerBounds = writeLowerBounds(spans, findPositions(pieces, names));
  // One more rule could only narrow them, so these must be edited.
  const negative = lowerBounds.filter((rule) => rule.startsWith("-"));
  return {
    layout: [
      ...(repeat.statement ? [repeat.statement] : []),
      ...written.flatMap(({ statements }) => statements),
    ],
    rules: [
      ...lowerBounds,
      ...written.flatMap(({ rules = [] }) => rules),
      ...guesses.filter(({ isWritten }) => isWritten).map(({ rule }) => rule),
    ],
    advice: [
      ...negative.map((rule) => `Replace the guessed lower bound with the real one, in: ${rule}`),
      ...written.flatMap(({ advice = [] }) => advice),
      ...guesses.map(adviseOnGuess),
    ],
    spans,
    size: sizes.find(Boolean) ?? [...spans.keys()].find((name) => name.startsWith("len(")),
  };
}
