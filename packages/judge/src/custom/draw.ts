// Draws an input's grids with their positions, and two outputs with the cells where they differ.
import type { Picture } from "@grid/grid-io";
import { isInside } from "@grid/grid-io/internal/geometry";
import { escapeControls } from "@grid/grid-io/internal/text";
import {
  assertDrawable,
  type Cell,
  createPicture,
  FAULT,
  type LegendEntry,
  markAt,
  type Panel,
  type Spot,
} from "@grid/picture";
import { describeNumbers, type Fill, showCase } from "@grid/shapes";
import { drawPositions } from "./draw-positions";
import type { OutputGrids } from "./output-grids";

const TINTS = ["#c9ced6", "#ffd9a0", "#a8d8f5", "#b5e8cf", "#f0c4de", "#fbf3a2", "#cfc8f5"];
const MOST_CASES = 4;
const MOST_MARKS = 10_000;
const LONGEST_LABEL = 20;
const DIFFERENCE: LegendEntry = { glyph: FAULT, meaning: "the outputs differ here" };

type Palette = (label: string) => Cell;

/** Gives each label a tint, the same in every panel. The plain one has none. */
function createPalette(plain: string): Palette {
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

function createPanel(panel: Omit<Panel, "cellAt">, cellAt: Panel["cellAt"]): Panel {
  assertDrawable(panel, panel);
  const cells = Array.from({ length: panel.rows * panel.cols }, (_, index) => cellAt(index));
  const labelLength = cells.reduce((longest, { label }) => Math.max(longest, label.length), 1);
  return { ...panel, labelLength, cellAt: (index) => cells[index] };
}

function createOutputPanels(
  { output, expected, differences }: OutputGrids,
  cellFor: Palette,
): Panel[] {
  return Object.entries({ "Your output": output, "Expected output": expected }).map(
    ([title, labels]) => {
      const cols = labels.reduce((longest, { length }) => Math.max(longest, length), 1);
      const size = { rows: labels.length, cols };
      const inside = differences.filter((position) => isInside(position, size));
      const marks = inside.slice(0, MOST_MARKS).map((position) => markAt(position, FAULT));
      return createPanel({ title, ...size, marks, home: inside[0] }, (cell) =>
        cellFor(labels[Math.floor(cell / cols)][cell % cols] ?? ""),
      );
    },
  );
}

export function drawOutputs(outputs: OutputGrids): Picture {
  const panels = createOutputPanels(outputs, createPalette(outputs.expected[0][0]));
  return createPicture({ title: "", caption: [], panels, legend: [DIFFERENCE] });
}

function describeChoice(count: number, failed?: number): string[] {
  if (failed !== undefined) return [`Of the ${count} cases, only the one that failed is drawn.`];
  const drawn = count > MOST_CASES ? `, and only the first ${MOST_CASES} are drawn` : "";
  return count > 1 ? [`It is not known which of the ${count} cases failed${drawn}.`] : [];
}

/** Draws the case whose index is `failed`, or else the first few. Gives nothing if there is no grid to draw. */
export function drawInput(
  cases: readonly Fill[],
  title: string,
  { failed, outputs }: { failed?: number; outputs?: OutputGrids },
): Picture | undefined {
  const chosen = failed === undefined ? [...cases.slice(0, MOST_CASES).keys()] : [failed];
  const figures = chosen.map((index) => showCase(cases[index]));
  const cellFor = createPalette(figures[0]?.[0]?.plainLabel ?? "");
  const panels: Panel[] = [];
  const spots: Spot[] = [];
  const legend = new Map<string, LegendEntry>();
  const caption: string[] = [];
  for (const [at, grids] of figures.entries()) {
    const name = cases.length > 1 ? `Case ${chosen[at] + 1}` : "Input";
    const numbers = describeNumbers(cases[chosen[at]]);
    if (numbers) caption.push(`${name}: ${numbers}`);
    for (const [number, grid] of grids.entries()) {
      const { rows, cols, labelAt } = grid;
      const title = grids.length > 1 ? `${name}, grid ${number + 1}` : name;
      const positions = drawPositions(grid);
      for (const entry of positions.legend) legend.set(entry.meaning, entry);
      for (const { text, position } of positions.spots)
        spots.push({
          text: chosen.length > 1 ? `${name}, ${text}` : text,
          position,
          panel: panels.length,
        });
      panels.push(
        createPanel({ title, rows, cols, marks: positions.marks }, (cell) =>
          cellFor(labelAt(cell)),
        ),
      );
    }
  }
  caption.push(...describeChoice(cases.length, failed));
  if (outputs) {
    panels.push(...createOutputPanels(outputs, cellFor));
    legend.set(DIFFERENCE.meaning, DIFFERENCE);
  }
  return panels.length > 0
    ? createPicture({
        title,
        caption,
        panels,
        spots,
        legend: [...legend.values()],
        pansApart: true,
      })
    : undefined;
}
