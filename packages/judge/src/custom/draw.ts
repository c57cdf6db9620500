// Draws an input's grids with their positions, and two outputs with the cells where they differ.
import type { Picture } from "@grid/grid-io";
import { isInside, positionOf } from "@grid/grid-io/internal/geometry";
import { escapeControls } from "@grid/grid-io/internal/text";
import {
  assertDrawable,
  type Cell,
  createPicture,
  FAULT,
  type Glyph,
  type LegendEntry,
  type Mark,
  markAt,
  type Panel,
  START,
} from "@grid/picture";
import { describeNumbers, type Figure, type Fill, showCase } from "@grid/shapes";
import type { OutputGrids } from "./output-grids";

const TINTS = ["#c9ced6", "#ffd9a0", "#a8d8f5", "#b5e8cf", "#f0c4de", "#fbf3a2", "#cfc8f5"];
const MOST_CASES = 4;
const MOST_MARKS = 10_000;
const LONGEST_LABEL = 20;

/** One for each position, in turn: a circle, a diamond and a triangle. */
const POSITION_GLYPHS: readonly Glyph[] = [
  START,
  {
    ink: { ...START.ink, name: "second", paint: START.ink.paint.replace(/#\w+/, "#1d4ed8") },
    x: 12,
    y: 1,
    path: "l11 11l-11 11l-11-11z",
    flag: "%",
  },
  {
    ink: { ...START.ink, name: "third", paint: START.ink.paint.replace(/#\w+/, "#7e22ce") },
    x: 12,
    y: 1.5,
    path: "l10.5 21h-21z",
    flag: "&",
  },
];

/** Gives each label a tint, the same in every panel. The plain one has none. */
function createPalette(plain: string): (label: string) => Cell {
  const fills = new Map([
    [plain, "#ffffff"],
    ["", "#ffffff"],
  ]);
  return (label) => {
    if (!fills.has(label)) fills.set(label, TINTS[(fills.size - 2) % TINTS.length]);
    return {
      fill: fills.get(label) as string,
      label: escapeControls(
        label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}...` : label,
      ),
    };
  };
}

const glyphOf = (position: number): Glyph => POSITION_GLYPHS[position % POSITION_GLYPHS.length];

function markPositions({ positions, cols }: Figure): Mark[] {
  const marks: Mark[] = [];
  for (const [at, { cells }] of positions.entries())
    for (const cell of cells)
      if (marks.length < MOST_MARKS) marks.push(markAt(positionOf(cell, cols), glyphOf(at)));
  return marks;
}

/** Gives nothing if there is no grid to draw. */
export function drawInput(
  cases: readonly Fill[],
  title: string,
  outputs?: OutputGrids,
): Picture | undefined {
  const figures = cases.slice(0, MOST_CASES).map(showCase);
  const [first = []] = figures;
  const cellFor = createPalette(first[0]?.plainLabel ?? "");
  const panels: Panel[] = [];
  function addPanel(panel: Omit<Panel, "cellAt">, labelAt: (index: number) => string): void {
    const { rows, cols } = panel;
    assertDrawable(panel, { title });
    const cells = Array.from({ length: rows * cols }, (_, index) => cellFor(labelAt(index)));
    const labelLength = cells.reduce((longest, { label }) => Math.max(longest, label.length), 1);
    panels.push({ ...panel, labelLength, cellAt: (index) => cells[index] });
  }

  const legend: LegendEntry[] = first.flatMap(({ positions }) =>
    positions.map(({ name }, at) => ({ glyph: glyphOf(at), meaning: `the position ${name}` })),
  );
  const caption = figures.flatMap((grids, at) => {
    const name = cases.length > 1 ? `Case ${at + 1}` : "Input";
    for (const [number, grid] of grids.entries()) {
      const { rows, cols, labelAt } = grid;
      const title = grids.length > 1 ? `${name}, grid ${number + 1}` : name;
      addPanel({ title, rows, cols, marks: markPositions(grid) }, labelAt);
    }
    const numbers = describeNumbers(cases[at]);
    return numbers ? `${name}: ${numbers}` : [];
  });
  if (cases.length > MOST_CASES)
    caption.push(`Only the first ${MOST_CASES} of ${cases.length} cases are drawn.`);

  if (outputs) {
    for (const [title, labels] of [
      ["Your output", outputs.output],
      ["The reference's output", outputs.expected],
    ] as const) {
      const cols = labels.reduce((longest, { length }) => Math.max(longest, length), 1);
      const size = { rows: labels.length, cols };
      const inside = outputs.differences.filter((position) => isInside(position, size));
      const marks = inside.slice(0, MOST_MARKS).map((position) => markAt(position, FAULT));
      addPanel(
        { title, ...size, marks, home: inside[0] },
        (cell) => labels[Math.floor(cell / cols)][cell % cols] ?? "",
      );
    }
    legend.push({ glyph: FAULT, meaning: "the outputs differ here" });
  }
  return panels.length > 0
    ? createPicture({ title, caption, panels, legend, pansApart: true })
    : undefined;
}
