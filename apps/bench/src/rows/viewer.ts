import { drawColoring, generateColoring } from "@grid/four-coloring";
import { drawMatch, generateMatch } from "@grid/gamejam-sim";
import type { Picture } from "@grid/grid-io";
import { drawMaze, generateMaze, placeStones } from "@grid/maze-strategy";
import { findWorstStart } from "@grid/maze-strategy/internal";
import type { Page } from "playwright-core";
import { chromiumPath, withSitePage } from "../chromium";
import { median } from "../measure";
import { Table } from "../table";

const MOST_MILLISECONDS = 100;
const ROUNDS = 15;

const REPLAYS: Record<string, () => Picture> = {
  "maze, 100 × 100 corridor": () => {
    const maze = placeStones(generateMaze({ rows: 100, cols: 100, seed: 1, family: "corridor" }));
    return drawMaze(maze, { start: findWorstStart(maze), heatMap: true });
  },
  "GameJam, 200 × 200 tour": () =>
    drawMatch(generateMatch({ size: 200, seed: 1, family: "tour" }), { heatMap: true }),
  "coloring, 500 × 500 answer": () =>
    drawColoring(generateColoring({ rows: 500, cols: 500, seed: 1 })),
  "coloring, 500 × 500 proof": () => {
    const recipe = { rows: 500, cols: 500, seed: 1, family: "double-clash", colors: 3 };
    return drawColoring(generateColoring(recipe), { colors: 3 });
  },
};

/** What is used of the page, whose types this program does not have. */
interface Slider {
  readonly max: string;
  valueAsNumber: number;
  dispatchEvent(event: Event): void;
}
declare function requestAnimationFrame(callback: () => void): void;

/** Runs in the page. Gives the time from the input event to the end of the frame that shows it. */
async function timeStep(slider: Slider, share: number | undefined): Promise<number> {
  const frame = (): Promise<void> =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await frame();
  const began = performance.now();
  slider.valueAsNumber =
    share === undefined ? slider.valueAsNumber + 1 : Math.floor(share * Number(slider.max));
  slider.dispatchEvent(new Event("input"));
  await frame();
  return performance.now() - began;
}

/** A jump goes far enough that all that is in view is drawn afresh. */
async function addRow(table: Table, page: Page, names: string[]): Promise<void> {
  const slider = page.getByRole("slider", { name: "Step" });
  const [jumps, steps]: number[][] = [[], []];
  for (let round = 1; round <= ROUNDS; round++) {
    jumps.push(await slider.evaluate(timeStep, round / (ROUNDS + 1)));
    steps.push(await slider.evaluate(timeStep, undefined));
  }
  const cells = [
    ...names,
    `${await slider.getAttribute("max")}`,
    `${Math.round(median(steps))} ms`,
  ];
  table.add(cells, median(jumps), MOST_MILLISECONDS, " ms");
}

export async function benchViewer(): Promise<void> {
  if (!chromiumPath) return console.log("\nSkipped the viewer's rows: Chromium was not found.");
  const table = new Table(`A step in the viewer, in Chromium at 1280 × 720, median of ${ROUNDS}`, [
    "Where",
    "Picture",
    "Steps",
    "Next step",
    "Distant step",
  ]);
  await withSitePage("problems/gamejam", async (page) => {
    await page.getByLabel("Family").selectOption("tour");
    await page.getByLabel("Size").fill("200");
    await page.getByRole("button", { name: "Generate" }).click();
    await addRow(table, page, ["playground", "GameJam, 200 × 200 tour"]);
    for (const [name, draw] of Object.entries(REPLAYS)) {
      await page.goto("about:blank");
      await page.setContent(draw().toHtml());
      await addRow(table, page, ["replay", name]);
    }
  });
}
