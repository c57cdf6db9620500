// The exported validators state the rules a second time. These tests hold them to the libraries.
import { spawnSync } from "node:child_process";
import { generateColoring, parseColoring } from "@grid/four-coloring";
import { generateMatch, parseMatch } from "@grid/gamejam-sim";
import { createRandom } from "@grid/grid-io/internal/generators";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import {
  checkColoring,
  checkResult,
  checkStones,
  Conversation,
  createJudging,
  WalkDialogue,
} from "@grid/judge/internal";
import {
  createReferee,
  createWalker,
  formatMaze,
  generateMaze,
  parseMaze,
  placeStones,
  verifyAllStarts,
} from "@grid/maze-strategy";
import { EMPTY, isStart, MAZE_FAMILIES, STONE } from "@grid/maze-strategy/internal";
import { describe, expect, it } from "vitest";
import { chooseStarts } from "../../../judge/src/problems/maze/starts";
import { CONTESTS } from "../../src/export/contests";
import { textOf } from "../../src/io/text";
import { compile, packageOf, prepare, readFeedback, testsOf, validate, VARIANTS } from "./support";

const TRIALS = 1000;
const pick = (random, items) => items[random(items.length)];
const PIECES = [..."ABCDEa.#GSULR019- \t\r\n\0\x7f\u00a0\ufeff가", "\r\n", "\n\n", "9".repeat(20)];

/** Up to two small edits, and none about a third of the time. */
function spoil(random, text, letters) {
  for (let edits = random(3); edits > 0; edits--) {
    const at = random(text.length + 1);
    const lines = text.split(/(?<=\n)/);
    const line = random(lines.length);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    const relettered = text.replace(
      new RegExp(`(?<=^[^]{${at},})[${letters}]`),
      pick(random, letters),
    );
    text = pick(random, [
      relettered,
      relettered,
      relettered,
      before + pick(random, PIECES) + after,
      before + pick(random, PIECES) + after.slice(1),
      before + after.slice(1),
      before,
      text + pick(random, PIECES),
      text.replaceAll("\n", pick(random, ["\r\n", " \t\n", "\r", " "])),
      lines.toSpliced(line, 1).join(""),
      lines.toSpliced(line, 0, lines[line]).join(""),
      text.toLowerCase(),
    ]);
  }
  return text;
}

function encode(random, text) {
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  const rare = [
    Buffer.from(`\ufeff${text}`),
    wide,
    Buffer.from(wide).swap16(),
    wide.subarray(0, -1),
  ];
  return rare[random(30)] ?? Buffer.from(text);
}

const randomMaze = (random, size = 2 + random(6)) =>
  generateMaze({ rows: size, cols: size, seed: random(1e9), family: pick(random, MAZE_FAMILIES) });

function coloringKit(colors) {
  return {
    letters: "ABCD",
    generate: (random) =>
      generateColoring({ rows: 1 + random(4), cols: 1 + random(4), colors, seed: random(1e9) }),
    parse: (text) => parseColoring(text, { strict: true, colors }),
    outputs: (grid, answer) => [answer, answer, answer, "IMPOSSIBLE\n"],
    check: (grid, output) => checkColoring(grid, output, colors),
    rules: ["format", "not-impossible", "outside-palette", "same-as-neighbor", "unchanged"],
    bounds: [
      [500, 500],
      [501, 1],
      [1, 501],
      [0, 0],
    ].map(([rows, cols]) => `${rows} ${cols}\n${`${"A".repeat(cols)}\n`.repeat(rows)}`),
  };
}

const KITS = {
  maze: {
    letters: ".#GS",
    generate: randomMaze,
    parse: (text) => parseMaze(text, { strict: true }),
    outputs: (maze) => [formatMaze(placeStones(maze))],
    check: checkStones,
    rules: ["changed-cell", "format"],
    bounds: [1, 100, 101].map((n) => `1\n${n}\nG${`${".".repeat(n)}\n`.repeat(n).slice(1)}`),
  },
  gamejam: {
    letters: "1234UDLR",
    generate: (random) => generateMatch({ size: 3 + random(3) ** 3, seed: random(1e9) }),
    parse: (text) => parseMatch(text, { strict: true }),
    outputs: (match, answer) => [
      answer,
      answer,
      ...["goorm ", "player\t ", "tie ", "player 0", "goorm -"].map((start) =>
        answer.replace(/\D+/, start),
      ),
    ],
    check: checkResult,
    rules: ["format", "wrong-result"],
    bounds: [2, 200, 201].map(
      (n) => `${n}\n1 1\n2 1\n1D${`${Array(n).fill("1R").join(" ")}\n`.repeat(n).slice(2)}`,
    ),
  },
  coloring: coloringKit(4),
  "coloring-3": coloringKit(3),
};

describe.each(Object.keys(VARIANTS))("the validators of %s", (variant) => {
  const { problem, colors } = VARIANTS[variant];
  const kit = KITS[variant];
  const judging = createJudging(problem, { colors });
  const validateInput = (text) => spawnSync(compile(variant, "input"), { input: text }).status;

  function isValid(text) {
    try {
      const input = kit.parse(text);
      return judging.format(input) === text && !judging.objectTo?.(input);
    } catch (error) {
      if (!error.code) throw error;
      return false;
    }
  }

  it("accept just the inputs that the strict reader and the judge do", () => {
    const random = createRandom(1);
    const texts = Array.from({ length: TRIALS }, () =>
      spoil(random, judging.format(kit.generate(random)), kit.letters),
    );
    const zeros = texts.slice(0, 50).map((text) => text.replace(/\b(?=\d+\D*$)/, "0"));
    for (const text of [...texts, ...zeros, ...kit.bounds, ""])
      expect(validateInput(text), JSON.stringify(text.slice(0, 300))).toBe(isValid(text) ? 42 : 43);
    expect(texts.filter(isValid).length / TRIALS).toBeCloseTo(0.5, 0);
    expect(kit.bounds.filter(isValid)).toHaveLength(1);
  });

  it("accept every exported test, and its answer", async () => {
    for (const { path, input, answer } of testsOf(await packageOf(variant))) {
      expect(validateInput(input), path).toBe(42);
      if (answer)
        expect(validate(variant, { input, answer, output: answer }).status, path).toBe(42);
    }
  });

  it("name the rule that the judge names", () => {
    const random = createRandom(2);
    const seen = new Set();
    for (let trial = 0; trial < TRIALS; trial++) {
      const given = kit.generate(random);
      const answer = CONTESTS[problem]({ colors }).answer(given);
      const text = spoil(random, pick(random, kit.outputs(given, answer)), kit.letters);
      const output = encode(random, text);
      const rule = kit.check(given, textOf(output))?.rule;
      seen.add(rule);
      expect(
        validate(variant, { input: judging.format(given), answer, output }),
        JSON.stringify([judging.format(given), output.toString("latin1")]),
      ).toMatchObject({ status: rule ? 43 : 42, rule });
    }
    expect([...seen].sort()).toEqual([...kit.rules, undefined]);
  });

  it.each(["yes", "yes ''", "yes ' ' | tr -d '\\n'", "cat /dev/zero", "true"])(
    "reject the output of %s",
    async (command) => {
      const [{ input, answer }] = testsOf(await packageOf(variant));
      const script = `${command} | "$@"`;
      const args = ["-c", script, "sh", compile(variant, "output"), ...prepare(input, answer)];
      expect(spawnSync("sh", args).status).toBe(43);
      expect(readFeedback().rule).toBe(command === "true" ? "format" : "output-limit");
    },
  );
});

describe("the maze's interactor", () => {
  const startsOf = ({ cells }) => [...cells.keys()].filter((cell) => isStart(cells[cell]));
  const walkPass = (marked, start) => `walk\n${marked.rows}\n${formatMaze(marked)}${start}\n`;

  function misplace(random, marked, count) {
    const starts = startsOf(marked);
    const cells = marked.cells.slice();
    for (; count > 0 && starts.length > 0; count--) cells[pick(random, starts)] ^= EMPTY ^ STONE;
    return { ...marked, cells };
  }

  function walk(marked, start) {
    const [referee, walker] = [createReferee(marked, start), createWalker()];
    let moves = "";
    while (referee.status === "walking") {
      const move = walker.next(referee.observe());
      referee.step(move);
      moves += `${move}\n`;
    }
    return moves;
  }

  it("replies to each move as the judge does, and names the same rule", () => {
    const random = createRandom(3);
    const seen = new Set();
    for (let trial = 0; trial < 2 * TRIALS; trial++) {
      const marked = misplace(random, placeStones(randomMaze(random)), random(2));
      if (startsOf(marked).length === 0) continue;
      const cell = pick(random, startsOf(marked));
      const start = positionOf(cell, marked.cols);
      const text = spoil(random, walk(marked, start), "UDLR");
      const output = Buffer.from(random(20) === 0 ? `\ufeff${text}` : text);

      let stdout = "";
      const dialogue = new WalkDialogue(marked, start);
      const conversation = new Conversation(dialogue, (reply) => (stdout += reply));
      const fault =
        conversation.hear(new TextDecoder().decode(output)) ??
        conversation.finishLine() ??
        dialogue.unfinished();
      seen.add(fault?.rule);
      const input = walkPass(marked, cell);
      expect(validate("maze", { input, output }), JSON.stringify([input, text])).toMatchObject({
        status: fault ? 43 : 42,
        rule: fault?.rule,
        stdout,
        next: undefined,
      });
    }
    const rules = ["blocked-second-attempt", "format", "spent-cell", "unfinished-walk", undefined];
    expect([...seen].sort()).toEqual(rules);
  });

  it("aims at the starts that the judge aims at, and tries as many", () => {
    const random = createRandom(4);
    const counts = new Set();
    const mazes = Array.from({ length: 300 }, (_, trial) =>
      randomMaze(random, trial % 20 === 0 ? 100 : 2 + random(30)),
    );
    // The most starts that are all tried, and one more.
    for (const row of ["G.####", "G..###"])
      mazes.push(parseMaze(`${"......\n".repeat(4)}${row}\n######`));
    for (const maze of mazes) {
      const placed = misplace(random, placeStones(maze), random(3));
      const swap = random(2) * (EMPTY ^ STONE);
      const marked = {
        ...placed,
        cells: placed.cells.map((cell) => (isStart(cell) ? cell ^ swap : cell)),
      };
      const input = formatMaze(maze, { header: true });
      const { next = "" } = validate("maze", { input, output: formatMaze(marked) });
      const starts = next
        .split("\n")
        .slice(2 + maze.rows, -1)
        .map(Number);

      // What is aimed, unlike what is sampled, is the same for every seed.
      const lists = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
        chooseStarts(marked, { seed }).map((start) => indexOf(start, maze.cols)),
      );
      const aimed = lists[0].filter((start, at) => lists.every((list) => list[at] === start));
      expect(starts.slice(0, aimed.length), formatMaze(marked)).toEqual(aimed);
      expect(new Set(starts).size).toBe(lists[0].length);
      counts.add(starts.length);
    }
    expect(CONTESTS.maze({}).passes).toBe(2 + Math.max(...counts));
  });

  it("does not block on a solution that writes a long walk and reads nothing", () => {
    const marked = placeStones(
      generateMaze({ rows: 100, cols: 100, family: "staircase", seed: 1 }),
    );
    const counts = verifyAllStarts(marked).moves;
    const cell = counts.indexOf(Math.max(...counts));
    const moves = walk(marked, positionOf(cell, 100));
    // The replies to that many are more than a pipe holds.
    expect(counts[cell]).toBeGreaterThan(9000);
    const args = [compile("maze", "output"), ...prepare(walkPass(marked, cell))];
    // The replies go to a pipe that stays open and is never read, and then to one that is closed.
    const scripts = [
      'mkfifo "$4unread"; "$@" 1<>"$4unread"; status=$?; rm "$4unread"; exit $status',
    ];
    scripts.push('"$@" | true; exit ${PIPESTATUS[0]}');
    for (const script of scripts) {
      const run = (input) =>
        spawnSync("bash", ["-c", script, "bash", ...args], { input, timeout: 30_000 });
      expect([run(moves).status, run(`${moves}U\n`).status]).toEqual([42, 43]);
    }
  });
});
