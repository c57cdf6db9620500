import { drawColoring, generateColoring, parseColoring } from "@grid/four-coloring";
import { drawClaimOfImpossible } from "@grid/four-coloring/internal";
import { drawMatch, generateMatch, parseMatch } from "@grid/gamejam-sim";
import { drawFailedMatch } from "@grid/gamejam-sim/internal";
import { drawMaze, generateMaze, parseMaze, placeStones } from "@grid/maze-strategy";
import { drawFailedStones } from "@grid/maze-strategy/internal";
import { sceneOf } from "@grid/picture";
import { describe, expect, it } from "vitest";
// eslint-disable-next-line imports/no-relative-packages -- Only here are all the problems' scenes at hand.
import { packScene, unpackScene } from "../../picture/src/pack";
import { drawFailure } from "../src/problems/coloring/draw";
import { drawRunTwo } from "../src/problems/maze/draw";
import { WalkDialogue } from "../src/problems/maze/dialogue";

const SUCCESS = /Every cell changed|reaches the goal|The winner is/;
const stepsOf = (picture) => sceneOf(picture).panels.flatMap(({ steps = [] }) => steps);

function walk(maze, start, lines) {
  const dialogue = new WalkDialogue(parseMaze(maze), start);
  for (const line of lines) dialogue.reply(line);
  return drawRunTwo(dialogue, "The fault");
}

describe("a failed walk", () => {
  it("is drawn as plainly as its input, beside its moves", () => {
    expect(walk("G#.\n.S.\n#..", { row: 0, col: 2 }, "DLRLR").toText()).toBe(`The fault

Walk
  123    Move  From  Stone  Try  Result
1 G#@       1  1,3   no     D    to 2,3
2 .S!       2  2,3   no     L    to 2,2
3 #..       3  2,2   yes    R    to 2,3
            4  2,3   no     L    to 2,2
            5  2,2   yes    R    to 2,3 !

  @  start, at row 1, column 3
  !  fault, at row 2, column 3
`);
  });

  it("lists only the last ten moves, under their own numbers", () => {
    const text = walk(`G${".".repeat(14)}`, { row: 0, col: 14 }, "L".repeat(12)).toText();
    expect(text.match(/\d+(?= +1,\d+ +no)/g).join()).toBe("3,4,5,6,7,8,9,10,11,12,13");
    expect(text).toContain("1 G.!...........@");
  });

  it.each([
    ["LRLR", 2, "moved right to here; this cell has no durability left, so it collapses"],
    [
      "UU",
      2,
      "tried up and was blocked; that was the second attempt from this cell, so it collapses",
    ],
    [["L", "left"], 1, 'move 2 is "left", not U, D, L or R'],
    ["L", 1, "move 2 never came"],
  ])("after %s opens at the faulty cell", (lines, col, note) => {
    const picture = walk("G..", { row: 0, col: 2 }, lines);
    const step = stepsOf(picture)[sceneOf(picture).opening - 1];
    expect(step).toMatchObject({ position: { row: 0, col }, note });
    expect(step.marks.at(-1)).toMatchObject({ row: 0, col, glyph: { flag: "!" } });
  });

  it("speaks of no success when the program fails after the goal", () => {
    expect(walk("G.", { row: 0, col: 1 }, "L").toText()).not.toMatch(SUCCESS);
  });
});

it.each([
  [["GS", "SS"], 1, 0, 'this cell was "#" and is now "S"'],
  [["GS", "#"], 1, 1, "the output has nothing here"],
  [["GS.", "#."], 0, 2, 'the output has "." here, outside the maze'],
  [["GS", "#.", "x"], 2, 0, 'the output has "x" here, outside the maze'],
])("marks the faulty cell of run 1 in %j", (lines, row, col, note) => {
  const picture = drawFailedStones(parseMaze("G.\n#."), { title: "", lines });
  expect(stepsOf(picture)).toMatchObject([{ position: { row, col }, note }]);
  expect(picture.toText()).toMatch(new RegExp(`^${row + 1} .* ! column ${col + 1}$`, "m"));
});

it("numbers GameJam's cells in the order visited, and stars those obeyed", () => {
  const match = parseMatch("3\n1 1\n3 3\n2R 1U 1D\n1R 1U 2L\n1U 1U 3L");
  const text = drawFailedMatch(match, { title: "The fault" }).toText();
  expect(text).toContain("goorm: 6\n   1  2  3\n1  1* 2  3*\n2  6*!5  4*\n3  .  .  .\n");
  expect(text).not.toMatch(SUCCESS);
});

it.each(["", "IMPOSSIBLE\n", "BA\n"])(
  "speaks of no success under the failed output %j",
  (output) => {
    const picture = drawFailure(parseColoring("AB"), output, 4, "The fault");
    for (const text of [picture.toText(), picture.toSvg(), picture.toHtml()])
      expect(text).not.toMatch(SUCCESS);
    expect(picture.panels[1].title).toBe(output === "BA\n" ? "Your answer" : "One possible answer");
  },
);

it("refutes a wrong IMPOSSIBLE, and proves a right one", () => {
  const draw = (colors) => drawClaimOfImpossible(parseColoring("ABC\nCBA"), { title: "", colors });
  expect(draw(4).caption).toEqual([
    "The output is IMPOSSIBLE, which is wrong: this grid has an answer.",
  ]);
  expect(draw(3).caption[0]).toContain("IMPOSSIBLE: no letter works");
});

it("lists each failing start with the rule that it breaks", () => {
  const { spots } = sceneOf(drawMaze(parseMaze("GSS\n...\n..."), { heatMap: true }));
  expect(spots).toHaveLength(8);
  expect(spots[0].text).toBe(
    "From row 1, column 2: move 6 stepped onto row 2, column 2, which two attempts had spent",
  );
});

it("draws a walk as one unbroken line", () => {
  const maze = placeStones(generateMaze({ rows: 9, cols: 9, seed: 1, family: "corridor" }));
  const start = sceneOf(drawMaze(maze, { heatMap: true })).spots[0].position;
  const [, path] = /data-ink="line"[^>]* d="([^"]*)"/.exec(
    drawMaze(maze, { start }).panels[0].toSvg(),
  );
  expect(path.match(/M/g)).toHaveLength(1);
  expect(path.match(/L/g).length).toBeGreaterThan(20);
});

it.each([
  ["walk", () => walk("G..", { row: 0, col: 2 }, ["L", "007 12345678901234"])],
  [
    "match",
    () => drawMatch(generateMatch({ size: 12, seed: 1, family: "tour" }), { heatMap: true }),
  ],
  [
    "proof",
    () => {
      const recipe = { rows: 20, cols: 20, seed: 1, family: "impossible", colors: 3 };
      return drawColoring(generateColoring(recipe), { colors: 3 });
    },
  ],
])("packs a %s into JSON with nothing lost", (_, draw) => {
  const picture = draw();
  const describeScene = ({ panels, caption, legend, spots, opening }) => ({
    ...{ caption, legend, spots, opening },
    panels: panels.map(({ rows, cols, cellAt, marks = [], steps = [] }) => ({
      cells: Array.from({ length: rows * cols }, (_, at) => cellAt(at).fill + cellAt(at).label),
      marks,
      steps: steps.map((step) => ({ reveals: 0, ...step })),
    })),
  });
  const unpacked = unpackScene(JSON.parse(JSON.stringify(packScene(sceneOf(picture)))));
  expect(describeScene(unpacked)).toEqual(describeScene(sceneOf(picture)));
});
