// A grid with letters that its palette lacks, as after Colors is lowered. Repainting them is the way
// out, so it stays open to edits.
import { drawPlan, type Grid, type Picture } from "@grid/four-coloring";
import { alphabetOf, MOST_COLORS } from "@grid/four-coloring/internal";
import { describePosition, positionOf } from "@grid/grid-io/internal/geometry";
import { plural } from "@grid/grid-io/internal/text";
import { FAULT, markAt, sceneOf } from "@grid/picture";
import { drawUnfilled } from "./coloring-plan";

const MOST_MARKED = 10_000;

export function drawStrays(grid: Grid, colors: number, titles: readonly [string, string]): Picture {
  const [panel] = sceneOf(drawPlan(grid, { colors: MOST_COLORS, after: grid })).panels;
  const { cells, cols } = grid;
  const lacking = alphabetOf(MOST_COLORS).slice(colors);
  const letterAt = (index: number): string => String.fromCharCode(cells[index]);
  const strays = [...cells.keys()].filter((index) => lacking.includes(letterAt(index)));
  const spots = strays.slice(0, MOST_MARKED).map((index) => {
    const position = positionOf(index, cols);
    return { text: `${describePosition(position)} is ${letterAt(index)}`, panel: 0, position };
  });
  const marks = spots.map(({ position }) => markAt(position, FAULT));
  const palette = `With ${colors} colors the letters are A to ${alphabetOf(colors).at(-1)}.`;
  const scene = {
    title: "",
    caption: [`${palette} Repaint ${plural(strays.length, "marked cell")}, or add colors.`],
    panels: [{ ...panel, title: titles[0], marks, home: spots[0].position }],
    legend: [{ glyph: FAULT, meaning: "not in the palette" }],
    spots,
  };
  return drawUnfilled(scene, titles[1]);
}
