import type { Picture } from "@grid/grid-io";
import { describePosition, positionOf } from "@grid/grid-io/internal/geometry";
import {
  assertDrawable,
  createHeatScale,
  createPicture,
  type Glyph,
  markAt,
  type Panel,
  type Scene,
} from "@grid/picture";
import { assertMatch, type Board, type Match } from "./board";
import { drawBoard, drawGame, gameLegend, ORDER_LEGEND } from "./draw-game";
import { playMatch } from "./play";
import { scoreAllStarts } from "./score-all-starts";

const BEST: Glyph = {
  ink: { name: "best", level: 1, paint: `fill="none" stroke="#1f2937" stroke-width="2"` },
  x: 1.5,
  y: 1.5,
  path: "h21v21h-21z",
  flag: "[",
  suffix: "]",
};

type Layer = Required<Pick<Scene, "caption" | "panels" | "legend" | "spots">>;

function drawHeatMap(board: Board, panel: number): Layer {
  const scores = scoreAllStarts(board);
  const { least, most, cellFor, legend } = createHeatScale(scores, "score");
  const best = positionOf(scores.indexOf(most), board.size);
  const heatMap: Panel = {
    ...drawBoard("Score from each start", board),
    cellAt: (index) => cellFor(scores[index]),
    labelLength: `${most}`.length,
    marks: [markAt(best, BEST)],
    home: best,
  };
  const range = `Scores on this board run from ${least} to ${most}.`;
  return {
    caption: [`${range} The best start is ${describePosition(best)}.`],
    panels: [heatMap],
    legend: [...legend, { glyph: BEST, meaning: "best start" }],
    spots: [{ text: "Go to the best start", panel, position: best }],
  };
}

function composeMatch(match: Match, title: string, hasHeatMap = false): Scene {
  const { board } = match;
  const games = (["goorm", "player"] as const).map((name) => drawGame(board, name, match[name]));
  const heat = hasHeatMap ? drawHeatMap(board, games.length) : undefined;
  const { caption = [], panels = [], legend = [], spots = [] } = heat ?? {};
  const [first, second] = games;
  return {
    title,
    caption: [...games.map((game) => game.caption), ...caption],
    panels: [...games.map((game) => game.panel), ...panels],
    legend: [...gameLegend(), ...legend],
    spots: [
      { text: "Go to goorm's game", panel: 0, position: first.firstStop, step: 1 },
      {
        text: "Go to the player's game",
        panel: 1,
        position: second.firstStop,
        step: first.score + 1,
      },
      ...spots,
    ],
    pansApart: true,
    plain: () => ({
      panels: [drawBoard("Board", board), ...games.map((game) => game.drawOrder()), ...panels],
      legend: [...ORDER_LEGEND, ...legend],
    }),
  };
}

/** Both games, with no caption, since the title says what is wrong with the answer. */
export function drawFailedMatch(match: Match, options: { readonly title: string }): Picture {
  assertDrawable({ rows: match.board.size, cols: match.board.size }, options);
  return createPicture({ ...composeMatch(match, options.title), caption: [] });
}

/**
 * Draws both games of a match, and optionally a heat map of the score from every start.
 *
 * Takes O(cells) time and memory, plus {@link scoreAllStarts} for the heat map, for up to 512 cells
 * a side.
 *
 * @param match A board and both starts, as from {@link parseMatch} or {@link generateMatch}.
 * @throws {@link GridError} `too-large` past that size, and `off-grid` if a start is not on the
 * board. A malformed board gives `bad-count` or `unknown-letter`, and any other bad argument
 * `invalid-argument`.
 * @example
 * ```js
 * const board = "2R 1D 2D 1L\n1U 3R 1L 1D\n1R 1U 1L 2U\n1U 2L 1U 1R";
 * const match = parseMatch(`4\n1 1\n4 4\n${board}`);
 * const picture = drawMatch(match);
 * picture.caption[0]; // => "The winner is player, 11 to 7."
 * console.log(picture.toText());
 * ```
 */
export function drawMatch(
  match: Match,
  options: {
    /** Adds a panel with the score from every start. The default is `false`. */
    readonly heatMap?: boolean;
    /** The heading, as plain text. The default is `"GameJam"`. */
    readonly title?: string;
  } = {},
): Picture {
  assertMatch(match);
  assertDrawable({ rows: match.board.size, cols: match.board.size }, options);
  const { winner, goorm, player } = playMatch(match);
  const scores = `${Math.max(goorm, player)} to ${Math.min(goorm, player)}`;
  const verdict =
    winner === "tie" ? `It is a tie, ${scores}.` : `The winner is ${winner}, ${scores}.`;
  const scene = composeMatch(match, options.title ?? "GameJam", options.heatMap);
  return createPicture({ ...scene, caption: [verdict, ...scene.caption] });
}
