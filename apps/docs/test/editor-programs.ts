// Solutions in the styles that people publish, as [language, problem, what it shows, verdict, code].

/** `solve(lines)` prints a right coloring. */
const SOLVE = `
function solve(lines) {
  const rows = lines.slice(1, 1 + parseInt(lines[0])).map((line) => [...line]);
  rows.forEach((row, y) => row.forEach((old, x) => {
    row[x] = [..."ABCD"].find((c) => c !== old && c !== row[x - 1] && c !== rows[y - 1]?.[x]);
  }));
  console.log(rows.map((row) => row.join("")).join("\\n"));
}`;

const READLINE = `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });`;

const javascript = [
  [
    "a local file if there is one, with path and os",
    "AC",
    `const fs = require("fs");
     const local = require("path").resolve(__dirname, "example.txt");
     solve(fs.readFileSync(fs.existsSync(local) ? local : 0, "utf8").split(require("os").EOL));`,
  ],
  [
    "a question, and then lines",
    "AC",
    `${READLINE}
     rl.question("", (size) => {
       const lines = [size];
       rl.on("line", (line) => lines.push(line) > parseInt(size) && (solve(lines), rl.close()));
     });`,
  ],
  [
    "a module that awaits its input",
    "AC",
    `import { once } from "node:events";
     import * as readline from "node:readline";
     import { stdin as input } from "node:process";
     const lines = [];
     await once(readline.createInterface({ input }).on("line", (line) => lines.push(line)), "close");
     solve(lines);`,
  ],
  [
    "chunks that are joined, and a variable named module",
    "AC",
    `let module = 7;
     const chunks = [];
     process.stdin.on("data", (chunk) => chunks.push(chunk));
     process.stdin.on("end", () => solve(Buffer.concat(chunks).toString().split("\\n")));`,
  ],
  [
    "one chunk taken for the whole input",
    "WA",
    `process.stdin.once("data", (chunk) => solve(String(chunk).split("\\n")));`,
  ],
  [
    "a prompt in the output",
    "WA",
    `${READLINE}
     const lines = [];
     rl.question("Size: ", (size) => lines.push(size));
     rl.on("line", (line) => lines.push(line)).on("close", () => solve(lines));`,
  ],
  [
    "a local file that was left in",
    "RE",
    `solve(require("fs").readFileSync("./input.txt", "utf8").split("\\n"));`,
  ],
  [
    "require in a module",
    "RE",
    `import os from "os"; solve(require("fs").readFileSync(0, "utf8").split(os.EOL));`,
  ],
  ["a brace that is not closed", "CE", `function main() {`],
].map(([name, verdict, code]) => [name, verdict, code + SOLVE]);

const recursive = (start) => `${start}
lines = open(0).read().splitlines()
n = int(lines[0])
board = [line.split() for line in lines[3:]]

def score(y, x, word, left, seen):
    if (y, x) in seen:
        return len(seen)
    seen.add((y, x))
    if left == 0:
        word = board[y][x]
        left = int(word[:-1])
    y += (word[-1] == "D") - (word[-1] == "U")
    x += (word[-1] == "R") - (word[-1] == "L")
    return score(y % n, x % n, word, left - 1, seen)

goorm, player = (score(*(int(k) - 1 for k in line.split()), "", 0, set()) for line in lines[1:3])
print(f"goorm {goorm}" if goorm > player else f"player {player}")
`;

const python = [
  [
    "recursion with a raised stack limit",
    "AC",
    recursive(`import resource, sys
resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))
sys.setrecursionlimit(10**6)`),
  ],
  ["recursion at Python's own limit", "RE", recursive("")],
];

export const PROGRAMS = [
  ...javascript.map((program) => ["javascript", "coloring", ...program]),
  ...python.map((program) => ["python", "gamejam", ...program]),
];
