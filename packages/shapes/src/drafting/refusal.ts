// Says why samples have no draft.
import { GridError } from "@grid/grid-io";
import { escapeControls, quote } from "@grid/grid-io/internal/text";
import { hasUnprintable, isWord, type Line, type Sample, toNumber } from "./samples";
import type { Obstacle } from "./search";

/** Few enough that a shape, whose length is limited, can list them for each of its grids. */
const MOST_SYMBOLS = 120;

const isFraction = (word: string): boolean => /^[-+]?\d+\.\d+(?:e[-+]?\d+)?$/i.test(word);

function refuse(name: string, line: number, cause: string): never {
  const message = `${escapeControls(name)}: line ${line}: found ${cause}`;
  throw Object.assign(new GridError("no-layout", message), { line });
}

/** What keeps a line from being numbers. */
function describeWords({ text }: Line): string {
  const words = text.split(" ");
  const others = words.filter((word) => toNumber(word) === undefined);
  if (hasUnprintable(text)) return "a character that cannot be printed";
  if (others.length === 0) return "an empty field between two tabs";
  if (others.some(isFraction)) return "a fraction";
  if (others.every((word) => /^-?[1-9]\d*$/.test(word))) return "a number past 64 bits";
  if (others.every((word) => /^[-+]?\d+$/.test(word)))
    return "a number with a leading zero or sign";
  return others.length < words.length
    ? "a line that mixes words and numbers"
    : "blanks between words or symbols";
}

const beyondShapes = (cause: string, { text }: Line): string =>
  `${cause}, which a shape cannot say: ${quote(text)}`;

/** Fails on the first line that no layout could read, whatever came before it. */
export function refuseStrangeLines(samples: readonly Sample[]): void {
  // Beside other words, 1.5 may be a row of a grid.
  const hasRows = samples.some(({ lines }) =>
    lines.some((line) => isWord(line) && !isFraction(line.text)),
  );
  const symbols = new Set<string>();
  for (const { name, lines, places } of samples)
    lines.forEach((line, at) => {
      if (!isWord(line)) return;
      if (line.width.symbols === 0 || !hasRows)
        refuse(name, places[at], beyondShapes(describeWords(line), line));
      for (const symbol of line.text) symbols.add(symbol);
      if (symbols.size > MOST_SYMBOLS)
        refuse(name, places[at], `more than ${MOST_SYMBOLS} different symbols, too many to list`);
    });
}

function describeObstacle({ sample: { lines }, at }: Obstacle): string {
  if (at === lines.length) return "the end of the sample after this line, expected more lines";
  const line = lines[at];
  if (isFraction(line.text)) return beyondShapes("a fraction", line);
  const isRagged = [lines[at - 1], lines[at + 1]].some(
    (other) => other && isWord(other) && other.width.symbols !== line.width.symbols,
  );
  if (isWord(line))
    return beyondShapes(
      isRagged ? "rows of unequal length" : "a word whose length is neither fixed nor given",
      line,
    );
  return `no layout that goes on with ${quote(line.text)}`;
}

export function refuseAt(obstacle: Obstacle): never {
  const { name, places } = obstacle.sample;
  refuse(name, places[Math.min(obstacle.at, places.length - 1)], describeObstacle(obstacle));
}
