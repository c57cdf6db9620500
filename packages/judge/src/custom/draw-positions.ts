// Marks the positions in an input's grid. Those of a list carry the numbers of their lines.
import { describePosition, positionOf } from "@grid/grid-io/internal/geometry";
import { type Glyph, type LegendEntry, type Mark, markAt, type Spot, START } from "@grid/picture";
import type { Figure } from "@grid/shapes";

/** Of a longer list, only this many lines are marked. */
const MOST_LINES = 1000;
/** In characters: what fits across a cell. */
const LONGEST_TAG = 5;

type Tag = NonNullable<Glyph["tag"]>;

/** How one position is marked. Each has its numbers in a corner of its own. */
interface Look {
  readonly glyph: Glyph;
  readonly tag: Omit<Tag, "text">;
}

function createLook(
  color: string,
  glyph: Omit<Glyph, "ink">,
  corner: Omit<Look["tag"], "color">,
): Look {
  const ink = { ...START.ink, name: color, paint: START.ink.paint.replace(/#\w+/, color) };
  return { glyph: { ...glyph, ink }, tag: { ...corner, color } };
}

/** One for each position, in turn: a circle, a diamond and a triangle. */
const LOOKS: readonly Look[] = [
  createLook("#15803d", START, { x: 1, y: 6.5, anchor: "start" }),
  createLook(
    "#1d4ed8",
    { x: 12, y: 1, path: "l11 11l-11 11l-11-11z", flag: "%" },
    { x: 23, y: 22.5, anchor: "end" },
  ),
  createLook(
    "#7e22ce",
    { x: 12, y: 1.5, path: "l10.5 21h-21z", flag: "&" },
    { x: 23, y: 6.5, anchor: "end" },
  ),
];

/** Such as `2,5`, or `2,5+` if more lines name the cell than fit in it. */
function abbreviate([first, ...others]: readonly number[]): string {
  let text = `${first}`;
  for (const line of others) {
    if (`${text},${line}`.length > LONGEST_TAG) return `${text}+`;
    text += `,${line}`;
  }
  return text;
}

function numberGlyph({ glyph, tag }: Look, lines: readonly number[]): Glyph {
  const text = abbreviate(lines);
  return { ...glyph, suffix: `(${text})`, tag: { ...tag, text } };
}

export interface Positions {
  readonly marks: Mark[];
  /** One for each line of a list. */
  readonly spots: Omit<Spot, "panel">[];
  readonly legend: LegendEntry[];
}

export function drawPositions({ positions, cols }: Figure): Positions {
  const drawn: Positions = { marks: [], spots: [], legend: [] };
  for (const [at, { name, cells, isListed }] of positions.entries()) {
    const look = LOOKS[at % LOOKS.length];
    const all = [...cells];
    const linesAt = new Map<number, number[]>();
    for (const [index, cell] of all.slice(0, MOST_LINES).entries()) {
      linesAt.set(cell, [...(linesAt.get(cell) ?? []), index + 1]);
      const position = positionOf(cell, cols);
      const text = `${name} (${index + 1}): ${describePosition(position)}`;
      if (isListed) drawn.spots.push({ text, position });
    }
    for (const [cell, lines] of linesAt) {
      const glyph = isListed ? numberGlyph(look, lines) : look.glyph;
      drawn.marks.push(markAt(positionOf(cell, cols), glyph));
    }
    const numbered = isListed ? ", numbered by its line in the list" : "";
    const cut = all.length > MOST_LINES ? `, up to line ${MOST_LINES}` : "";
    drawn.legend.push({ glyph: look.glyph, meaning: `the position ${name}${numbered}${cut}` });
  }
  return drawn;
}
