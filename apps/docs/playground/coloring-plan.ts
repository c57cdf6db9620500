// What is shown of a plan.
import {
  drawPlan,
  fillColoring,
  formatColoring,
  type Grid,
  isGridError,
  type Picture,
} from "@grid/four-coloring";
import { alphabetOf, IMPOSSIBLE } from "@grid/four-coloring/internal";
import { wordError } from "@grid/grid-io/internal/text";
import { assertDrawable, BLANK, createPicture, type Scene, sceneOf } from "@grid/picture";
import { attempt } from "./definition";

export interface PlanShown {
  readonly grid: Grid;
  readonly picture: Picture;
  /** Nothing if the search gave up. */
  readonly result?: () => string;
  /** The filling with tabs between its cells, which a spreadsheet takes as columns. */
  readonly table?: () => string;
}

function describeUse({ cells }: Grid, colors: number): string {
  const counts = new Int32Array(128);
  for (const cell of cells) counts[cell]++;
  const uses = Array.from(
    alphabetOf(colors),
    (one) => `${one}\u00a0×\u00a0${counts[one.charCodeAt(0)]}`,
  );
  return `Letters used: ${uses.join(", ")}.`;
}

/** An empty panel keeps the filling's place, so that the plan stays as it was under the pointer. */
export function drawUnfilled(scene: Scene, title = "Not filled"): Picture {
  const [plan] = scene.panels;
  const empty = { title, rows: plan.rows, cols: plan.cols, cellAt: () => BLANK };
  return createPicture({ ...scene, panels: [plan, empty] });
}

export function showPlan(grid: Grid, options: { colors: number; seed?: number }): PlanShown {
  assertDrawable(grid, {});
  const filled = attempt(() => fillColoring(grid, options));
  if (isGridError(filled)) {
    // The plan itself is good, and stays open to edits, since freeing a cell is the way out.
    const { panels, ...scene } = sceneOf(drawPlan(grid, { ...options, after: grid }));
    const caption = [`Not filled: ${wordError(filled)}.`];
    const legend = scene.legend.filter((entry) => "cell" in entry);
    const panel = { ...panels[0], home: undefined };
    return { grid, picture: drawUnfilled({ title: "", caption, legend, panels: [panel] }) };
  }
  if (filled.status !== "solved")
    return {
      grid,
      picture: drawUnfilled(sceneOf(drawPlan(grid, options))),
      result: () => `${IMPOSSIBLE}\n`,
    };
  const scene = sceneOf(drawPlan(grid, { ...options, after: filled.grid }));
  const caption = [...scene.caption, describeUse(filled.grid, options.colors)];
  const result = (): string => formatColoring(filled.grid);
  const table = (): string => result().replace(/.(?=.)/g, "$&\t");
  return { grid, picture: createPicture({ ...scene, caption }), result, table };
}
