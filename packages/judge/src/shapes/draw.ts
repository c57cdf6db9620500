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
import { cellOf, listNumbers, valuesFor } from "./instance";
import type { OutputGrids } from "./output-grids";
import { type GridPart, type Instance, type Shape, type Table, tablesOf, type Test } from "./shape";

const TINTS = ["#c9ced6", "#ffd9a0", "#a8d8f5", "#b5e8cf", "#f0c4de", "#fbf3a2", "#cfc8f5"];
const MOST_TESTS = 4;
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

const labelOf = ({ isText }: GridPart, value: number): string =>
  isText ? String.fromCodePoint(value) : `${value}`;

function markPositions(
  shape: Shape,
  test: Test,
  grid: Table,
): { marks: Mark[]; legend: LegendEntry[] } {
  const rules = shape.rules.filter(
    (rule) => rule.kind === "at" && rule.variables.some((index) => shape.variables[index].position),
  );
  const marks: Mark[] = [];
  const legend = rules.map((rule, at) => {
    const glyph = POSITION_GLYPHS[at % POSITION_GLYPHS.length];
    for (const values of valuesFor(shape, rule, test))
      if (rule.kind === "at" && marks.length < MOST_MARKS)
        marks.push(markAt(positionOf(cellOf(rule, values, grid), grid.cols), glyph));
    const names = rule.variables.map((index) => shape.variables[index].name);
    return { glyph, meaning: `the position ${names.join(",")}` };
  });
  return { marks, legend };
}

/** Gives nothing if there is no grid to draw. */
export function drawInstance(
  shape: Shape,
  { tests }: Instance,
  title: string,
  outputs?: OutputGrids,
): Picture | undefined {
  const grids = tablesOf(shape).filter(([, part]) => part.kind === "grid") as [number, GridPart][];
  const cellFor = createPalette(grids.length > 0 ? labelOf(grids[0][1], grids[0][1].plain) : "");
  const panels: Panel[] = [];
  function addPanel(panel: Omit<Panel, "cellAt">, labelAt: (index: number) => string): void {
    const { rows, cols } = panel;
    assertDrawable(panel, { title });
    const cells = Array.from({ length: rows * cols }, (_, index) => cellFor(labelAt(index)));
    const labelLength = cells.reduce((longest, { label }) => Math.max(longest, label.length), 1);
    panels.push({ ...panel, labelLength, cellAt: (index) => cells[index] });
  }

  let legend: LegendEntry[] = [];
  const caption = tests.slice(0, MOST_TESTS).flatMap((test, at) => {
    const name = tests.length > 1 ? `Case ${at + 1}` : "Input";
    for (const [number, [index, part]] of grids.entries()) {
      const grid = test.tables[index];
      const positions = number === 0 ? markPositions(shape, test, grid) : undefined;
      legend = positions?.legend ?? legend;
      const panel = {
        title: grids.length > 1 ? `${name}, grid ${number + 1}` : name,
        rows: grid.rows,
        cols: grid.cols,
        marks: positions?.marks,
      };
      addPanel(panel, (cell) => labelOf(part, grid.cells[cell]));
    }
    const numbers = listNumbers(shape, test.values);
    return numbers ? `${name}: ${numbers}` : [];
  });
  if (tests.length > MOST_TESTS)
    caption.push(`Only the first ${MOST_TESTS} of ${tests.length} cases are drawn.`);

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
