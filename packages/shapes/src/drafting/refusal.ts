// Says why samples have no draft.
import { GridError } from "@grid/grid-io";
import { escapeControls, quote } from "@grid/grid-io/internal/text";
import {
  hasUnprintable,
  hasWord,
  isFraction,
  isNumber,
  isText,
  type Line,
  type Sample,
} from "./samples";
import type { Obstacle } from "./search";

/** Few enough that a shape, whose length is limited, can list them for each of its grids. */
const MOST_SYMBOLS = 120;

/** How many lines on each side of an obstacle are looked at for its cause. */
const NEARBY = 5;
const ROW_OF_WORDS = "a sentence or a row of words";

function refuse(name: string, line: number, cause: string): never {
  const message = `${escapeControls(name)}: line ${line}: found ${cause}`;
  throw Object.assign(new GridError("no-layout", message), { line });
}

/** What keeps a line from having named fields. */
function describeFields({ text, fields, numbers }: Line): string {
  if (hasUnprintable(text)) return "a character that cannot be printed";
  if (numbers.every(isNumber)) return "an empty field between two tabs";
  if (fields.some(isFraction)) return "a fraction";
  return fields.some(isText)
    ? ROW_OF_WORDS
    : "a row of numbers with a plus sign, a leading zero or more than 64 bits";
}

const beyondShapes = (cause: string, { text }: Line): string =>
  `${cause}, which a shape cannot say: ${quote(text)}`;

/** Fails on the first line that no layout could read, whatever came before it. */
export function refuseStrangeLines(samples: readonly Sample[]): void {
  // Beside other words, 1.5 may be a row of a grid.
  const hasRows = samples.some(({ lines }) =>
    lines.some((line) => hasWord(line) && line.width.symbols > 0 && !isFraction(line.text)),
  );
  const symbols = new Set<string>();
  for (const { name, lines, places } of samples)
    lines.forEach((line, at) => {
      if (!hasWord(line)) return;
      if (!line.width.fields && !(line.width.symbols && hasRows))
        refuse(name, places[at], beyondShapes(describeFields(line), line));
      for (const symbol of line.text) symbols.add(symbol);
      if (symbols.size > MOST_SYMBOLS)
        refuse(name, places[at], `more than ${MOST_SYMBOLS} different symbols, too many to list`);
    });
}

/** Whether the lines near one begin with a few commands, such as `pop` or `2`, and each command has its own form. */
function dependsOnFirstWord({ sample, at }: Obstacle): boolean {
  const command = isText(sample.lines[at].fields[0]) ? /^\D/ : /^[0-4]\b/;
  const lines = sample.lines
    .slice(Math.max(1, at - NEARBY), at + NEARBY)
    .filter(({ text }) => command.test(text));
  const forms = new Map(lines.map(({ fields, width }) => [fields[0], width.fields]));
  return (
    lines.length - forms.size >= 2 &&
    new Set(forms.values()).size > 1 &&
    lines.every(({ fields, width }) => forms.get(fields[0]) === width.fields)
  );
}

function describeObstacle(obstacle: Obstacle): string {
  const {
    sample: { lines },
    at,
  } = obstacle;
  if (at === lines.length) return "the end of the sample after this line, expected more lines";
  const line = lines[at];
  if (isFraction(line.text)) return beyondShapes("a fraction", line);
  if (dependsOnFirstWord(obstacle))
    return beyondShapes("lines whose form depends on their first word", line);
  if (hasWord(line) && line.fields.length > 2) return beyondShapes(describeFields(line), line);
  return `no layout that goes on with ${quote(line.text)}`;
}

export function refuseAt(obstacle: Obstacle): never {
  const { name, places } = obstacle.sample;
  refuse(name, places[Math.min(obstacle.at, places.length - 1)], describeObstacle(obstacle));
}
