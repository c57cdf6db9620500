// The maze's exported interactor referees a walk a second time. These tests hold it to the judge.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@grid/grid-io/internal/generators";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { Conversation } from "@grid/judge/internal/launcher";
import { beginDialogue } from "@grid/judge/internal/dialogues";
import {
  createReferee,
  createWalker,
  formatMaze,
  generateMaze,
  parseMaze,
  placeStones,
  verifyAllStarts,
} from "@grid/maze-strategy";
import { EMPTY, isStart, STONE } from "@grid/maze-strategy/internal";
import { describe, expect, it } from "vitest";
// eslint-disable-next-line imports/no-relative-packages -- The interactor copies this private function.
import { chooseStarts } from "../../../judge/src/problems/maze/starts";
import { maze as mazeCommands } from "../../src/problems/maze";
import { folderWith } from "../support";
import { compile, prepare, validate } from "./support";
import { pick, randomMaze, spoil, TRIALS } from "./trials";

describe("the maze's interactor", () => {
  const startsOf = ({ cells }) => [...cells.keys()].filter((cell) => isStart(cells[cell]));
  const walkPass = (marked, start) => ({
    input: "walk\n",
    secret: `${marked.rows}\n${formatMaze(marked)}${start}\n`,
  });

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
      const dialogue = beginDialogue("maze", { marked, start });
      const conversation = new Conversation(dialogue, (reply) => (stdout += reply));
      const fault =
        conversation.hear(new TextDecoder().decode(output)) ??
        conversation.finishLine() ??
        dialogue.unfinished();
      seen.add(fault?.rule);
      const pass = walkPass(marked, cell);
      expect(validate("maze", { ...pass, output }), JSON.stringify([pass, text])).toMatchObject({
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
      const { secret = "" } = validate("maze", { input, output: formatMaze(marked) });
      const starts = secret
        .split("\n")
        .slice(1 + maze.rows, -1)
        .map(Number);

      // What is aimed, unlike what is sampled, is the same for every seed.
      const lists = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
        chooseStarts(marked, { seed }).map((start) => indexOf(start, maze.cols)),
      );
      const aimed = lists[0].filter((start, at) => lists.every((list) => list[at] === start));
      expect(aimed.length > 0, formatMaze(marked)).toBe(startsOf(marked).length > 0);
      expect(starts.slice(0, aimed.length), formatMaze(marked)).toEqual(aimed);
      expect(new Set(starts).size).toBe(lists[0].length);
      counts.add(starts.length);
    }
    expect(mazeCommands.interaction.passes).toBe(2 + Math.max(...counts));
  });

  it("leaves a solution that runs as another user nothing to read but the pass's name", () => {
    const maze = parseMaze("G#\n..");
    const marked = placeStones(maze);
    // As DOMjudge does it: each pass gets a copy of its input, and of the feedback folder before.
    const script = `umask 022; mkdir $1; cp $2 $1/testdata.in; cp -R $3 $1; cd $1
      rm -f feedback/nextpass.in; "$0" testdata.in /dev/null feedback`;
    const cwd = folderWith({ "1.in": formatMaze(maze, { header: true }) });
    mkdirSync(join(cwd, "0/feedback"), { recursive: true });
    const walks = chooseStarts(marked, { seed: 1 }).map((start) => walk(marked, start));
    const readable = [formatMaze(marked), "..\n.G\n", ...walks].map((input, at) => {
      const given = at === 0 ? "1.in" : `${at}/feedback/nextpass.in`;
      const args = ["-c", script, compile("maze", "output"), `${at + 1}`, given, `${at}/feedback`];
      expect(spawnSync("sh", args, { cwd, input }).status).toBe(42);
      const folder = join(cwd, `${at + 1}`);
      return readdirSync(folder, { recursive: true })
        .map((name) => join(folder, name))
        .filter((path) => statSync(path).isFile() && statSync(path).mode & 0o044)
        .map((path) => readFileSync(path, "utf8"))
        .sort();
    });
    expect(readable).toEqual([
      ["1\n2\nG#\n..\n", "decoy\n"],
      ["decoy\n", "walk\n"],
      ["walk\n", "walk\n"],
      ["walk\n"],
    ]);
  });

  it("gives no verdict if the system has lost the maze between passes", () => {
    expect(validate("maze", { input: "walk\n", output: "U\n" })).toMatchObject({
      status: 1,
      stdout: "",
    });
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
