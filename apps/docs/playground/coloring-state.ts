import {
  drawColoring,
  formatColoring,
  generateColoring,
  type Grid,
  type GridError,
  isGridError,
  parseColoring,
  parsePlan,
  type Picture,
  recolor,
  solveColoring,
} from "@grid/four-coloring";
import {
  COLORING_FAMILIES,
  drawClaimOfImpossible,
  IMPOSSIBLE,
  MOST_COLORS,
} from "@grid/four-coloring/internal";
import { checkColoring, claimsImpossible, type Fault, FORMAT, linesOf } from "@grid/judge/internal";
import { createPicture, fitToGrid, sceneOf } from "@grid/picture";
import * as v from "valibot";
import { showPlan } from "./coloring-plan";
import { drawStrays } from "./coloring-strays";
import { attempt, BASE_STATE, baseState, type Definition } from "./definition";
import { COUNT } from "./recipe";

const STATE = v.object({
  ...BASE_STATE.entries,
  mode: v.picklist(["solve", "hand", "fill"]),
  colors: v.pipe(COUNT, v.maxValue(MOST_COLORS)),
  method: v.picklist(["smallest", "checkerboard"]),
  /** The reader's own answer, painted or pasted. Until they begin, the input stands for it. */
  output: v.string(),
  /** What is filled. It is apart from the input, so that a change of mode loses neither. */
  plan: v.string(),
  /** The size of a new plan, as typed. */
  rows: v.string(),
  columns: v.string(),
  /** The seed of the filling. Null only in stored work, which keeps the filling that it had. */
  shuffle: v.nullable(COUNT),
  brush: v.string(),
});
export type ColoringState = v.InferOutput<typeof STATE>;

export interface ColoringShown {
  /** The first panel: the input, or the plan. */
  readonly grid: Grid;
  readonly picture: Picture;
  readonly result?: () => string;
  readonly table?: () => string;
  readonly check?: { fault?: Fault };
  /** The first letter that the palette lacks, as an error in the text. */
  readonly stray?: GridError;
}

export const toInput = (grid: Grid): string => formatColoring(grid, { header: true });
const toOutput = (grid?: Grid): string => (grid ? formatColoring(grid) : `${IMPOSSIBLE}\n`);

function solve(grid: Grid, { colors, method }: ColoringState): ColoringShown {
  const result =
    colors === 4 ? { grid: recolor(grid, { method }) } : solveColoring(grid, { colors });
  const after = "grid" in result ? result.grid : undefined;
  const picture = drawColoring(grid, { colors, after });
  // It must not read as a verdict on an answer that was pasted as input.
  const caption = ["After is our answer to this input. To check yours, use the answer box."];
  return {
    grid,
    picture: after ? createPicture({ ...sceneOf(picture), caption }) : picture,
    result: () => toOutput(after),
  };
}

function check(grid: Grid, { colors, output }: ColoringState): ColoringShown {
  if (!output.trim())
    return {
      grid,
      picture: drawColoring(grid, { colors, after: grid }),
      result: () => toOutput(grid),
    };
  const fault = checkColoring(grid, output, colors);
  let picture = claimsImpossible(output)
    ? drawClaimOfImpossible(grid, { title: "", colors })
    : drawColoring(grid, { colors, after: fitToGrid([...linesOf(output)], grid) });
  if (fault?.rule === FORMAT) {
    const caption = [`The answer cannot be read: ${fault.message}.`];
    picture = createPicture({ ...sceneOf(picture), caption, spots: [] });
  }
  return { grid, picture, result: () => output, check: { fault } };
}

function derive(state: ColoringState): ColoringShown {
  const { mode, colors } = state;
  const read = (count: number): Grid | GridError =>
    attempt(() =>
      mode === "fill"
        ? parsePlan(state.plan, { colors: count })
        : parseColoring(state.input, { colors: count }),
    );
  const grid = read(colors);
  if (isGridError(grid)) {
    const lenient = grid.code === "unknown-letter" ? read(MOST_COLORS) : grid;
    if (isGridError(lenient)) throw grid;
    const titles =
      mode === "fill" ? (["Plan", "Not filled"] as const) : (["Before", "After"] as const);
    return { grid: lenient, picture: drawStrays(lenient, colors, titles), stray: grid };
  }
  if (mode === "fill") return showPlan(grid, { colors, seed: state.shuffle ?? undefined });
  return mode === "hand" ? check(grid, state) : solve(grid, state);
}

export const COLORING: Definition<ColoringState, ColoringShown> = {
  name: "coloring",
  initial: {
    ...baseState("4 5\nAABCC\nBABCA\nCCBAA\nABBCB\n", COLORING_FAMILIES),
    mode: "solve",
    colors: 4,
    method: "smallest",
    output: "",
    plan: "A.....\n..##..\n..##.B\n......\n.B....\n",
    rows: "5",
    columns: "6",
    shuffle: 0,
    brush: "A",
  },
  schema: STATE,
  settings: ["brush", "rows", "columns"],
  families: COLORING_FAMILIES,
  generate: ({ size, ...rest }) => toInput(generateColoring({ rows: size, cols: size, ...rest })),
  resets: ["output"],
  names: { output: "the answer" },
  derive,
  // An answer that is painted by hand begins as a copy of the grid.
  draft: {
    field: "output",
    write: (input) => formatColoring(parseColoring(input, { colors: MOST_COLORS })),
  },
  // An answer was then kept in the input's format, with a header.
  upgrade({ answer = "" }) {
    const grid = attempt(() => parseColoring(answer as string, { colors: MOST_COLORS }));
    return { output: isGridError(grid) ? answer : formatColoring(grid) };
  },
  // In release 0.2.0 a new plan was a square of the generator's size.
  infer: ({ size }) => ({ rows: size, columns: size }),
  toCase: ({ input, colors }) => ({ input: toInput(parseColoring(input, { colors })) }),
  fromCase: ({ input, options, output = "" }) => ({
    ...{ input, ...options, output },
    mode: output.trim() ? "hand" : "solve",
  }),
};

/** The three-color page opens on a grid that has an answer, since a proof would show the method. */
export const THREE_COLORS: typeof COLORING = {
  ...COLORING,
  key: "coloring-3",
  initial: { ...COLORING.initial, input: "4 5\nBABCC\nACACB\nCABCC\nBCABA\n", colors: 3 },
};
