import { describe, expect, it } from "vitest";
import { PYTHON_CHECKER, refusalOf, SHAPE, SMALLEST, stress, workplace } from "./stress-support";
import { grid } from "./support";

describe("what ends with status 2 and no verdict", () => {
  const FILES = {
    "a.in": "1 1\n#\n",
    "narrow.in": "2 3\n...\n..\n",
    "large.in": "1 7\n.......\n",
    "sample.in": SMALLEST,
    "sample.out": "5\n",
    "shape.txt": SHAPE,
    "plain.txt": "",
    "broken.cpp": "int main() { nothing }",
    "broken.py": "def",
    "refuses.sh": "echo not today >&2; exit 1",
    "exits.sh": "exit 3",
    "faults.sh": "kill -SEGV $$",
    "sleeps.sh": "sleep 60",
    "words.sh": "echo many",
    "check.py": PYTHON_CHECKER,
    "wordy.py": `import sys\nif open(sys.argv[2]).read()[0].isalpha(): raise ValueError("a" * 20000)`,
    "check.js": `JSON.parse(require("fs").readFileSync(process.argv[3], "utf8"))`,
  };

  it.each([
    ["--against none.py", /cannot read the reference, none.py/],
    ["--against plain.txt", /the reference: cannot run .*plain.txt.*must end in one of/],
    ["--against broken.cpp", /broken.cpp does not compile \[bad-reference\][^]*nothing/],
    ["--against faults.sh", /reference failed.*SIGSEGV[^]*The input:\n\d \d\n/],
    ["--against sleeps.sh --time-limit 0.1", /too slow for even the smallest/],
    ["--checker none.py", /cannot read the checker, none.py/],
    ["--checker broken.py", /broken.py does not compile \[bad-checker\][^]*SyntaxError/],
    ["--checker exits.sh", /checker failed.*exit code 3[^]*The input:\n\d \d\n/],
    ["--checker faults.sh", /checker failed.*SIGSEGV[^]*The input:\n\d \d\n/],
    ["--checker refuses.sh", /rejects the reference's own answer[^]*The input:[^]*not today/],
    ["--checker check.py", /checker failed.*solution's output "many[^]*The input:[^]*ValueError/],
    ["--checker wordy.py", /checker failed.*the solution's output/],
    ["--checker check.js", /checker failed.*the solution's output[^]*SyntaxError/],
    ["--validator broken.cpp", /broken.cpp does not compile \[bad-validator\]/],
    ["--validator refuses.sh", /keeps almost none[^]*The input:[^]*not today/],
    ["--validator refuses.sh --tests a.in", /a.in: the validator refuses it: not today/],
    ["--tests narrow.in", /narrow.in: line 3, .*\[short-row\]/],
    ["--tests large.in", /large.in: line 1, .*m = 7.*n,m <= 6 \[broken-rule\]/],
    ["--tests sample.in", /reference is wrong, if sample.out .*sample.in.*"1".*"5"/],
    ["--out plain.txt", /cannot use --out plain.txt/],
  ])("%s", async (flags, cause) => {
    const running = stress(workplace(FILES), `${flags} --cases 20 --json ./words.sh`);
    expect(await refusalOf(running)).toMatch(cause);
  });

  it.each([
    ["n m; 5 <= n; n <= 4", /\[impossible-shape\]\n {2}5 <= n\n {2}n <= 4/],
    ["n; n x n chars .#; n <= 2; border #; count . = 1", /\[impossible-shape\]/],
    ["n; n x n chars .#; n >= 6000", /smallest input .*\[too-large\]/],
    ["n; process.exit(0)", /\[bad-shape\]/],
    ["", /\[bad-shape\]/],
    ["shape.txt", /takes the text itself/],
  ])("the shape %j", async (shape, cause) => {
    expect(await refusalOf(stress(workplace(FILES), "./right.sh", shape))).toMatch(cause);
  });

  it.each([
    ["--against right.sh ./right.sh", "there is nothing to run"],
    ["--shape n --checker right.sh --tolerance 0.1 ./right.sh", "cannot be used with"],
    ["--shape n --tolerance nan ./right.sh", "Expected a number from 0 to 1"],
    ["--shape n --against right.sh", "missing required argument"],
    ["--shape n --against right.sh sh -c true", "A command goes after --"],
  ])("stress %s", async (words, cause) => {
    expect(await refusalOf(grid(`stress ${words}`, { cwd: workplace() }))).toContain(cause);
  });
});
