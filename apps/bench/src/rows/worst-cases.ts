import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  fillColoring,
  findPlanViolations,
  generateColoring,
  type Grid,
  recolor,
} from "@grid/four-coloring";
import { HOLE, IMPOSSIBLE, TO_FILL } from "@grid/four-coloring/internal";
import { type Board, play, scoreAllStarts } from "@grid/gamejam-sim";
import { positionOf } from "@grid/grid-io/internal/geometry";
import { funnel, withCounts } from "../boards";
import { assertSame, race, timed } from "../measure";
import { env, GRID, scratch } from "../programs";
import { Table } from "../table";

/** Times two boards, and plays some of the first's starts directly to check it. */
function raceBoards(board: Board, other: Board): [number, number] {
  const [ours, theirs] = race(
    timed(() => scoreAllStarts(board)),
    timed(() => scoreAllStarts(other)),
  );
  const starts = Array.from({ length: 50 }, (_, at) => Math.floor((at * board.counts.length) / 50));
  assertSame(
    "scoreAllStarts",
    starts.map((start) => ours.result[start]),
    starts.map((start) => play(board, positionOf(start, board.size)).score),
  );
  return [ours.milliseconds, theirs.milliseconds];
}

function benchBoards(table: Table): void {
  const size = 260;
  // The forest is cut at 2N², so these put the leaves just past a first cut and a second.
  for (const times of [2, 4]) {
    const depth = times * size * size;
    const name = `\`scoreAllStarts\`, 260² funnel of depth ${times}N²`;
    const pair = raceBoards(funnel(size, depth), funnel(size, depth - 2 * size));
    table.addRatio([name, "A slightly shallower one"], ...pair, 2);
  }
  const [large, small] = [632, 200];
  const growth = raceBoards(funnel(large, 4 * large ** 2), funnel(small, 4 * small ** 2));
  // The sum of the counts grows 31 times, and N⁴ would grow 100 times.
  table.addRatio(["`scoreAllStarts`, 632² funnel", "200²"], ...growth, 45);
  const drift = raceBoards(
    withCounts("drift", large / 4, large),
    withCounts("drift", small / 4, small),
  );
  table.addRatio(
    ["`scoreAllStarts`, 632², only `D` and `R`, counts up to N/4", "200²"],
    ...drift,
    20,
  );
}

const PLANS: Record<string, (side: number) => Grid> = {
  empty: (side) => ({ rows: side, cols: side, cells: new Uint8Array(side * side).fill(TO_FILL) }),
  "holes and fixed letters"(side) {
    // Eight random letters decide which cells stay of a valid coloring, and which become holes.
    const dice = generateColoring({ rows: side, cols: side, seed: 2, colors: 8 }).cells;
    const valid = recolor(generateColoring({ rows: side, cols: side, seed: 1 }));
    return {
      ...valid,
      cells: valid.cells.map((cell, at) => [cell, HOLE][dice[at] % 8] ?? TO_FILL),
    };
  },
  /** No cell has a letter to spare, so it has to end on a cycle. */
  "hemmed in"(side) {
    const { cells } = PLANS.empty(side);
    const [a, b] = Buffer.from("AB");
    for (let at = 1; at < side - 1; at++) {
      cells[at] = cells[side * (side - 1) + at] = at % 2 ? a : b;
      cells[side * at] = cells[side * at + side - 1] = 2 + (at % 2 ? a : b);
    }
    return { rows: side, cols: side, cells };
  },
};

function benchPlans(table: Table): void {
  for (const [kind, colors] of [
    ...Object.keys(PLANS).map((kind) => [kind, 4] as const),
    ["empty", 26] as const,
  ]) {
    const [plan, smallPlan] = [1000, 316].map(PLANS[kind]);
    const [large, small] = race(
      timed(() => fillColoring(plan, { colors, seed: 1 })),
      timed(() => fillColoring(smallPlan, { colors, seed: 1 })),
    );
    const name = `\`fillColoring\` with a seed, 1000² ${kind}, ${colors} colors`;
    const { result } = large;
    if (
      result.status !== "solved" ||
      findPlanViolations(plan, result.grid, { colors, limit: 1 })[0]
    )
      throw new Error(`${name}: the plan is not filled`);
    table.addRatio([name, "316²"], large.milliseconds, small.milliseconds, 15);
  }
}

function benchLongProof(): void {
  const table = new Table("A 2 × 3,000,000 grid whose proof runs its whole length", [
    "Command",
    "Smallest heap that is enough, from 16 MB up",
  ]);
  const [input, output] = [join(scratch, "long.in"), join(scratch, "long.out")];
  writeFileSync(input, `BA${"ABC".repeat(999_999)}AA\nCC${"CAB".repeat(999_999)}BC\n`);
  writeFileSync(output, `${IMPOSSIBLE}\n`);
  for (const [command, files, expected] of [
    ["solve", [input], IMPOSSIBLE],
    ["check", [input, output], "ok"],
  ] as const) {
    const megabytes = [16, 32, 64, 128, 256].find((heap) => {
      const args = [
        `--max-old-space-size=${heap}`,
        GRID,
        command,
        "coloring",
        "--colors",
        "3",
        ...files,
      ];
      const { status, stdout } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
      return status === 0 && stdout.startsWith(expected);
    });
    table.add([`\`grid ${command}\``], megabytes ?? Infinity, 256, " MB");
  }
}

export function benchWorstCases(): void {
  const table = new Table("Worst cases", ["Work", "Against", "This", "That", "Ratio"]);
  benchBoards(table);
  benchPlans(table);
  benchLongProof();
}
