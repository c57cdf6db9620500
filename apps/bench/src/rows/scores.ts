import { type Board, generateMatch, scoreAllStarts } from "@grid/gamejam-sim";
import { fullTour, withCounts } from "../boards";
import { assertSame, race, timed } from "../measure";
import { simulateEachStart } from "../simulate-each-start";
import { Table } from "../table";

const SIZE = 200;

function generate(family: string, size = SIZE): Board {
  return generateMatch({ size, seed: 1, family }).board;
}

export function benchScores(): void {
  const table = new Table("`scoreAllStarts` against one simulation a start", [
    "Board",
    "Ours",
    "Theirs",
    "Ratio",
  ]);
  const rows: [string, Board, number][] = [
    ["200², every start tours the board", fullTour(SIZE), 0.01],
    ["632² `random`", generate("random", 632), 0.1],
    ["200² `random`", generate("random"), 1.5],
    ["200² `short`, counts of 1 to 3", generate("short"), 1.5],
    ["200² `laps`", generate("laps"), 1.5],
    ["200² `drift`, only `D` and `R`", generate("drift"), 1.5],
    ...[1, 8, 16, 40].map((most): [string, Board, number] => [
      `200², counts up to ${most}`,
      withCounts("short", most, SIZE),
      1.5,
    ]),
    ...[1, 16, SIZE / 4, SIZE].map((most): [string, Board, number] => [
      `200², only \`D\` and \`R\`, counts up to ${most}`,
      withCounts("drift", most, SIZE),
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
