// Uses every export of the release, with every option. It leaves out only results that may change:
// wording, pictures, which cells get stones, and which answer is found with three colors.
import * as coloring from "@grid/four-coloring";
import * as gamejam from "@grid/gamejam-sim";
import * as io from "@grid/grid-io";
import * as maze from "@grid/maze-strategy";

const origin: io.Position & maze.Position & gamejam.Position & coloring.Position = {
  row: 0,
  col: 0,
};
const strict: io.ParseOptions & maze.ParseOptions & gamejam.ParseOptions & coloring.ParseOptions = {
  strict: true,
};
const up: io.Direction & maze.Direction & gamejam.Direction = "U";
const letters: io.Grid & maze.Grid & coloring.Grid = io.createGrid(["ABC", "CBA"]);

function faultOf(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    if (!io.isGridError(error)) throw error;
    const code: string = error.code;
    const guards = [maze.isGridError, gamejam.isGridError, coloring.isGridError];
    const classes = [io.GridError, maze.GridError, gamejam.GridError, coloring.GridError];
    const isKnown = guards.every((is) => is(error)) && classes.every((it) => error instanceof it);
    return [error.name, code, error.line, error.column, isKnown];
  }
}

function shapeOf(picture: io.Picture & maze.Picture & gamejam.Picture & coloring.Picture): unknown {
  const area = { ...origin, rows: 1, cols: 1 };
  return [
    typeof picture.toText({ color: true }),
    picture.toSvg().includes("<svg"),
    picture.toHtml().includes("Mine"),
    typeof picture.caption[0],
    picture.panels.map((panel) => [typeof panel.title, panel.toSvg({ area }).includes("<svg")]),
    picture.legend.every(({ svg, meaning }) => svg.includes("<svg") && meaning.length > 0),
  ];
}

export function gridIo(): unknown {
  const grid = io.parseGrid(new Uint8Array([120, 44, 111]), { alphabet: "XO", strict: false });
  return {
    grid: [grid.rows, grid.cols, [...grid.cells], io.toRows(grid), io.formatGrid(grid)],
    cell: io.cellAt(letters, origin),
    shortRow: faultOf(() => io.parseGrid("XO\nX", { alphabet: "XO" })),
    offGrid: faultOf(() => io.cellAt(letters, { row: 2, col: 0 })),
    ownError: faultOf(() => {
      throw new io.GridError("mine", "Mine", { line: 3, column: 4 });
    }),
  };
}

export function mazeStrategy(): unknown {
  const marked: maze.Maze = maze.parseMaze("G..\nS#S\nS.S");
  const start = { row: 2, col: 1 };
  const walker: maze.Walker = maze.createWalker();
  const referee: maze.Referee = maze.createReferee(marked, start);
  const seen: maze.Observation = referee.observe();
  const step = referee.step(walker.next(seen));
  const status: "walking" | "reached" | "collapsed" = referee.status;
  const stubborn: maze.Walker = { next: () => up };
  const walks: maze.Walk[] = [
    maze.runWalker(marked, start),
    maze.runWalker(marked, start, { walker: stubborn }),
  ];
  const verifications: maze.Verification[] = [
    maze.verifyAllStarts(marked),
    maze.verifyAllStarts(marked, { createWalker: () => stubborn }),
  ];
  const map = maze.parseMovingAiMap("type octile\nheight 1\nwidth 4\nmap\n..T.\n", {
    goal: origin,
    strict: true,
  });
  const plan = {
    rows: 1,
    cols: 4,
    goal: origin,
    isWall: (row: number, col: number) => col === row + 2,
  };
  const generated = maze.generateMaze({ rows: 5, cols: 7, seed: 3, family: "braided" });
  return {
    turn: [seen, step, status, referee.moves, referee.position, referee.durability(start)],
    walks: walks.map((walk) => [
      walk.status satisfies "reached" | "collapsed",
      walk.moves,
      walk.end,
      walk.attempts,
    ]),
    verifications: verifications.map(({ ok, failures, moves }) => [ok, failures, [...moves]]),
    map: [maze.formatMaze(map), map.goal, map.walledOff],
    created: maze.formatMaze(maze.createMaze({ ...plan, unreachable: "wall" })),
    unreachable: faultOf(() => maze.createMaze({ ...plan, unreachable: "error" })),
    notStrict: faultOf(() => maze.parseMaze("1\n2\ng.\n..\n", strict)),
    generated: maze.formatMaze(generated, { header: true }),
    isSolved: maze.verifyAllStarts(maze.placeStones(generated)).ok,
    picture: shapeOf(maze.drawMaze(marked, { start, attempts: "L", heatMap: true, title: "Mine" })),
  };
}

export function gamejamSim(): unknown {
  const board: gamejam.Board = gamejam.createBoard([[{ count: 1, direction: up }]]);
  const generated = gamejam.generateMatch({ size: 4, seed: 2, family: "short" });
  const match: gamejam.Match = gamejam.parseMatch(gamejam.formatMatch(generated), strict);
  const game: gamejam.Game = gamejam.play(match.board, match.goorm);
  const result: gamejam.MatchResult = gamejam.playMatch(match);
  const scores: Int32Array = gamejam.scoreAllStarts(match.board);
  return {
    board: [board.size, [...board.counts], [...board.directions]],
    text: gamejam.formatMatch(match),
    game,
    result: [result.winner satisfies "goorm" | "player" | "tie", result.goorm, result.player],
    path: [...gamejam.trace(match.board, match.player)],
    scores: [...scores],
    picture: shapeOf(gamejam.drawMatch(match, { heatMap: true, title: "Mine" })),
  };
}

export function fourColoring(): unknown {
  const palette: coloring.PaletteOptions = { colors: 3 };
  const grid = coloring.parseColoring("2 3\nAAB\nBCC\n", { ...strict, ...palette });
  const violations: coloring.Violation[] = coloring.findViolations(grid, letters, {
    ...palette,
    limit: 9,
  });
  const outcomeOf = (before: coloring.Grid, result: coloring.ColoringResult): unknown => {
    if (result.status === "solved") return coloring.findViolations(before, result.grid, palette);
    const proof: coloring.Proof = result.proof;
    return proof.branches.map(({ color, steps, clash }) => {
      const first: coloring.ProofStep | undefined = steps[0];
      const isAssumed = first?.color === color && first.position.row === proof.position.row;
      return [isAssumed, first?.cause, typeof clash.col];
    });
  };
  const options = { rows: 2, cols: 5, seed: 4, family: "solvable", colors: 3 };
  return {
    smallest: coloring.formatColoring(coloring.recolor(grid, { method: "smallest" })),
    checkerboard: coloring.formatColoring(coloring.recolor(grid, { method: "checkerboard" })),
    violations: violations.map(({ kind, position, neighbor }) => [kind, position, neighbor]),
    outcomes: [grid, letters].map((it) => outcomeOf(it, coloring.solveColoring(it, palette))),
    generated: coloring.formatColoring(coloring.generateColoring(options), { header: true }),
    picture: shapeOf(coloring.drawColoring(grid, { colors: 3, after: letters, title: "Mine" })),
  };
}
