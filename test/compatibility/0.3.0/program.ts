// Uses the exports and options that the release added, and the statements of a shape. It leaves out
// results that may change: wording, pictures, the order of a shape's cases, and a search's limit.
import * as coloring from "@grid/four-coloring";
import * as io from "@grid/grid-io";
import { type CustomProblem, judge, type Program } from "@grid/judge";
import * as maze from "@grid/maze-strategy";

function answering(answer: (input: string) => string): Program {
  return ({ readLine, write }) => {
    let input = "";
    for (let line = readLine(); line !== undefined; line = readLine()) input += `${line}\n`;
    write(answer(input));
  };
}

const echo = answering(String);

async function codeOf(problem: CustomProblem): Promise<io.GridErrorCode | undefined> {
  try {
    await judge(problem, echo, { cases: 5, timeLimit: 30 });
    return undefined;
  } catch (error) {
    if (!io.isGridError(error)) throw error;
    return error.code;
  }
}

/** Each shape allows so few inputs that all of them become cases. */
const SHAPES = [
  "a b; -1 <= a < b <= 1",
  "a b; a,b <= 2; a,b != 2,1",
  "a; 10^9 - 1 ≤ a ≤ 1e9",
  "a b; a*b = 4; a + b >= 5; 4 ≥ a,b",
  "n m; n x m chars .#; n = 1; m <= 2",
  'n; 1 × n+1 chars ".;"; n = 1; count ";" = 1',
  "1 x 1 chars A..C",
  "1 x 1 ints -1..0,9",
  "n; n x n chars .#; n = 3; border #",
  "r c; 1 x 2 chars .#; at r+1,c+1 is #",
  "q; q lines a; q,a <= 2",
  "t cases; a; t,a <= 2",
];

export async function shapes(): Promise<unknown> {
  const allowed: Record<string, string[]> = {};
  for (const shape of SHAPES) {
    const inputs = new Set<string>();
    const listing = answering((input) => (inputs.add(input), input));
    await judge({ shape, reference: echo }, listing, { cases: 50, timeLimit: 30 });
    allowed[shape] = [...inputs].sort();
  }
  return allowed;
}

export async function customProblems(): Promise<unknown> {
  const options = { seed: 2, timeLimit: 30 };
  const zero = answering(() => "0\n");
  const problem: CustomProblem = { shape: "a; a = 7", reference: echo };
  const { verdict, failure, limits } = await judge(problem, zero, options);
  const output: string | undefined = failure?.output;
  const expected: string | undefined = failure?.expected;
  const checks = new Set<string>();
  const check: CustomProblem["check"] = (input, given, answer) => {
    checks.add([input, given, answer].join());
    return given === answer ? undefined : "not the same";
  };
  const checked = await judge(
    { ...problem, reference: answering(() => "1\n"), check },
    zero,
    options,
  );
  const even: CustomProblem = {
    shape: "a; a <= 3",
    reference: echo,
    isValid: (input) => Number(input) % 2 === 0,
  };
  const throwing = (): never => {
    throw new Error("Mine");
  };
  return {
    wrong: { verdict, rule: failure?.rule, input: failure?.input, output, expected, limits },
    checked: [checked.failure?.rule, checks.has("7\n,0\n,1\n")],
    rejected: await codeOf({ ...problem, check: () => "never right" }),
    validated: (await judge(even, zero, options)).failure?.input,
    faults: [
      await codeOf({ ...problem, shape: "a; a <=" }),
      await codeOf({ ...problem, shape: "a; 2 <= a <= 1" }),
      await codeOf({ ...problem, reference: throwing }),
      await codeOf({ ...problem, isValid: throwing }),
    ],
  };
}

export function fewColors(): unknown {
  const fill = (text: string, colors: number): unknown => {
    const plan = coloring.parsePlan(text, { colors });
    const result = coloring.fillColoring(plan, { colors, seed: 5 });
    if (result.status === "impossible") return result.status;
    return [io.toRows(result.grid), coloring.findPlanViolations(plan, result.grid, { colors })];
  };
  return [
    fill("A..#..\n...#.#", 2),
    fill("A.B", 2),
    fill("A..#..\n...#.B\n......", 3),
    fill("ABC...\nB#A...\nACB...\n.....C", 3),
    fill("#A#\nB.C", 3),
    coloring.drawPlan(coloring.parsePlan("A.."), { colors: 2 }).toSvg().includes("<svg"),
  ];
}

export function movedGoal(): unknown {
  const cleared = io.withCell(maze.parseMaze("G.."), { row: 0, col: 0 }, ".");
  return maze.placeStones(io.withCell(cleared, { row: 0, col: 2 }, "G")).goal;
}
