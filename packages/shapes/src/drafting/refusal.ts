// Says why samples have no draft.
import { GridError } from "@grid/grid-io";
import { escapeControls, quote } from "@grid/grid-io/internal/text";
import { hasUnprintable, isFraction, isWord, type Line, type Sample, toNumber } from "./samples";
import type { Obstacle } from "./search";

/** Few enough that a shape, whose length is limited, can list them for each of its grids. */
const MOST_SYMBOLS = 150;

export function refuse(name: string, line: number, cause: string): never {
  const message = `${escapeControls(name)}: line ${line}: found ${cause}`;
  throw Object.assign(new GridError("no-layout", message), { line });
}

/** What keeps a line from being numbers. */
function describeWords({ text }: Line): string {
  const words = text.split(" ");
  const others = words.filter((word) => toNumber(word) === undefined);
  if (hasUnprintable(text)) return "a character that cannot be printed";
  if (others.some(isFraction)) return "a fraction";
  if (others.every((word) => /^-?[1-9]\d*$/.test(word))) return "a number past 64 bits";
  if (others.every((word) => /^[-+]?\d+$/.test(word)))
    return "a number with a leading zero or sign";
  return others.length < words.length
    ? "a line that mixes words and numbers"
    : "blanks between words or symbols";
}

function refuseLine({ name }: Sample, line: Line, cause: string): never {
  refuse(name, line.number, `${cause}, which a shape cannot say: ${quote(line.text)}`);
}

/** Fails on the first line that no layout could read, whatever came before it. */
export function refuseStrangeLines(samples: readonly Sample[]): void {
  const symbols = new Set<string>();
  for (const sample of samples)
    for (const line of sample.lines) {
      if (line.width.numbers > 0) continue;
      if (line.width.symbols === 0) refuseLine(sample, line, describeWords(line));
      for (const symbol of line.text) symbols.add(symbol);
      if (symbols.size > MOST_SYMBOLS)
        refuse(
          sample.name,
          line.number,
          `more than ${MOST_SYMBOLS} different symbols, too many to list`,
        );
    }
}

export function refuseAt({ sample, at }: Obstacle): never {
  const { name, lines } = sample;
  if (at >= lines.length)
    refuse(
      name,
      lines[lines.length - 1].number,
      "the end of the sample after this line, expected more lines",
    );
  const line = lines[at];
  if (isFraction(line.text)) refuseLine(sample, line, "a fraction");
  if (!isWord(line)) refuse(name, line.number, `no layout that goes on with ${quote(line.text)}`);
  const isRagged = [lines[at - 1], lines[at + 1]].some(
    (other) => other && isWord(other) && other.width.symbols !== line.width.symbols,
  );
  refuseLine(
    sample,
    line,
    isRagged ? "rows of unequal length" : "a word whose length is neither fixed nor given",
  );
}
