import {
  type Board,
  createBoard,
  type Direction,
  generateMatch,
  scoreAllStarts,
} from "@grid/gamejam-sim";
import { assertSame, race, timed } from "../measure";
import { simulateEachStart } from "../simulate-each-start";
import { Table } from "../table";

const SIZE = 200;

function generate(family: string, size = SIZE): Board {
  return generateMatch({ size, seed: 1, family }).board;
}

/** Every start scores N². */
function fullTour(): Board {
  const instruction = (row: number, col: number): { count: number; direction: Direction } => ({
    count: 1,
    direction: row + col === SIZE - 1 ? "D" : "R",
  });
  return createBoard(
    Array.from({ length: SIZE }, (_, row) =>
      Array.from({ length: SIZE }, (_, col) => instruction(row, col)),
    ),
  );
}

/** A family's directions with counts of 1 to `most`, to probe where the methods take over. */
function withCounts(family: string, most: number): Board {
  const counts = generate("random").counts.map((count) => 1 + (count % most));
  return { ...generate(family), counts };
}

export function benchScores(): void {
  const table = new Table("`scoreAllStarts` against one simulation a start", [
    "Board",
    "Ours",
    "Theirs",
    "Ratio",
  ]);
  const rows: [string, Board, number][] = [
    ["200², every start tours the board", fullTour(), 0.01],
    ["200² `tour`", generate("tour"), 0.01],
    ["632² `random`", generate("random", 632), 0.1],
    ["200² `random`", generate("random"), 1.5],
    ["200² `short`, counts of 1 to 3", generate("short"), 1.5],
    ["200² `laps`", generate("laps"), 1.5],
    ["200² `drift`, only `D` and `R`", generate("drift"), 1.5],
    ...[1, 8, 16, 40].map((most): [string, Board, number] => [
      `200², counts up to ${most}`,
      withCounts("short", most),
      1.5,
    ]),
    ...[1, 16, 40, SIZE].map((most): [string, Board, number] => [
      `200², only \`D\` and \`R\`, counts up to ${most}`,
      withCounts("drift", most),
      1.5,
    ]),
  ];
  for (const [name, board, target] of rows) {
    const [ours, baseline] = race(
      timed(() => scoreAllStarts(board)),
      timed(() => simulateEachStart(board)),
    );
    assertSame(name, ours.result, baseline.result);
    table.addRatio([name], ours.milliseconds, baseline.milliseconds, target);
  }
}
