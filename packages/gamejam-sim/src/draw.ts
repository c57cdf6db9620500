import type { Direction, Picture, Position } from "@grid/grid-io";
import {
  describePosition,
  DIRECTION_NAMES,
  isInside,
  neighborOf,
  OPPOSITE,
  positionOf,
} from "@grid/grid-io/internal/geometry";
import {
  assertDrawable,
  BLANK,
  type Cell,
  createHeatScale,
  createPicture,
  GLYPHS,
  type LegendEntry,
  markAt,
  MOVE,
  type Panel,
  type Step,
  WRAP,
} from "@grid/grid-io/internal/picture";
import { assertMatch, type Board, type Match } from "./board";
import { forEachStep, playMatch } from "./play";
import { scoreAllStarts } from "./score-all-starts";

function drawGame(
  board: Board,
  name: string,
  start: Position,
  score: number,
): { panel: Panel; caption: string } {
  const { size, counts, directions } = board;
  const bounds = { rows: size, cols: size };
  const steps: Step[] = [];
  forEachStep(board, start, (fromIndex, toIndex, code) => {
    const direction = String.fromCharCode(code) as Direction;
    const [from, to] = [positionOf(fromIndex, size), positionOf(toIndex, size)];
    const wraps = !isInside(neighborOf(from, direction), bounds);
    const marks = [markAt(from, (wraps ? WRAP : MOVE)[direction])];
    if (wraps) marks.push(markAt(neighborOf(to, OPPOSITE[direction]), WRAP[direction]));
    const isLast = steps.length === score - 1;
    marks.push(markAt(to, isLast ? GLYPHS.fault : GLYPHS.visited));
    const way = `${DIRECTION_NAMES[direction]}${wraps ? ", around the edge," : ""}`;
    const note = isLast
      ? `${name} would move ${way} into this visited cell, so the game ends with score ${score}`
      : `${name} moves ${way} to here`;
    steps.push({ position: to, marks, note });
  });
  const cellAt = (index: number): Cell => ({
    fill: BLANK.fill,
    label: `${counts[index]}${String.fromCharCode(directions[index])}`,
  });
  const marks = [markAt(start, GLYPHS.visited), markAt(start, GLYPHS.start)];
  const collision = describePosition(steps[score - 1].position);
  return {
    panel: { ...bounds, title: `${name}: ${score}`, cellAt, marks, steps },
    caption: `From ${describePosition(start)}, ${name} scores ${score} and is stopped by ${collision}.`,
  };
}

/**
 * Draws both games of a match, and optionally a heat map of the score from every start.
 *
 * Takes O(cells) time and memory, plus {@link scoreAllStarts} for the heat map, for up to 512 cells
 * a side.
 *
 * @throws {@link GridError} `too-large` past that size, and `off-grid` for a bad start.
 * @example
 * ```ts
 * const picture = drawMatch(parseMatch("2\n1 1\n2 1\n1R 1L\n1U 1D\n"), { heatMap: true });
 * picture.panels.length; // => 3
 * ```
 */
export function drawMatch(
  match: Match,
  options: {
    /** Adds a panel with the score from every start. */
    readonly heatMap?: boolean;
    /** The heading, as plain text. */
    readonly title?: string;
  } = {},
): Picture {
  assertMatch(match);
  const { board } = match;
  const bounds = { rows: board.size, cols: board.size };
  assertDrawable(bounds, options);
  const result = playMatch(match);
  const games = (["goorm", "player"] as const).map((name) =>
    drawGame(board, name, match[name], result[name]),
  );
  const { winner, goorm, player } = result;
  const scores = `${Math.max(goorm, player)} to ${Math.min(goorm, player)}`;
  const verdict =
    winner === "tie" ? `It is a tie, ${scores}.` : `The winner is ${winner}, ${scores}.`;
  const caption = [verdict, ...games.map((game) => game.caption)];
  const panels = games.map((game) => game.panel);
  const legend: LegendEntry[] = [
    { glyph: GLYPHS.start, meaning: "start" },
    { glyph: MOVE.R, meaning: "step" },
    { glyph: WRAP.R, meaning: "step around the edge" },
    { glyph: GLYPHS.fault, meaning: "visited cell that ends the game" },
  ];
  if (options.heatMap) {
    const all = scoreAllStarts(board);
    const scale = createHeatScale(all, "score");
    panels.push({
      ...bounds,
      title: "Score from each start",
      cellAt: (index) => scale.cellFor(all[index]),
    });
    caption.push(`Scores on this board run from ${scale.least} to ${scale.most}.`);
    legend.push(...scale.legend);
  }
  return createPicture({ title: options.title ?? "GameJam", caption, panels, legend });
}
