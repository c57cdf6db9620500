import { describe, expect, it } from "vitest";
import { judge } from "../../src";
import { printsZero, program, stopTheClock } from "./support";

stopTheClock();

const prints =
  (text) =>
  ({ write }) =>
    write(text);

/** Judges one output against another, on one case. */
const compare = (output, expected, shape = "a", check = undefined) =>
  judge({ shape, reference: prints(expected), check }, prints(output), { cases: 1 });

it("says of a pass how far it went, and which bounds it made up", async () => {
  const shape = "n m k; n x m chars .#; m <= 5";
  expect(await judge({ shape, reference: printsZero }, printsZero, { cases: 20 })).toMatchObject({
    verdict: "AC",
    passed: 20,
    limits: { seconds: 2 },
    notes: [
      expect.stringContaining('Every answer was "0"'),
      "The search reached 30 x 5, with n up to 30, m up to 5, k up to 100.",
      "Where the shape gives no upper bound, the cases take n up to 30, k up to 100.",
    ],
  });
});

describe("outputs", () => {
  it("are compared token by token", async () => {
    expect((await compare(" 1\r\n2\t3", "1 2\n3\n\n")).verdict).toBe("AC");
  });

  it.each([
    [
      "1\nyes\n",
      "1\nYES\n",
      'at line 2, column 1 of the output: yours has "yes" and the reference has "YES", which differ only in upper and lower case',
    ],
    [
      "12\n",
      "1 2\n",
      'at line 1, column 2 of the output: yours has "12" and the reference has "1"',
    ],
    ["1\n", "1\n2\n", 'at the end of the output: yours has nothing more and the reference has "2"'],
    [
      "1 2\n",
      "1\n",
      'at line 1, column 3 of the output: yours has "2" and the reference has nothing more',
    ],
    [
      `${"a".repeat(99)}b`,
      `${"a".repeat(99)}c`,
      'at line 1, column 100 of the output: yours has "...aaaaaaaaaab" and the reference has "...aaaaaaaaaac"',
    ],
  ])("%j and %j are both reported, with where they part", async (output, expected, where) => {
    const { verdict, failure, notes } = await compare(output, expected);
    expect(verdict).toBe("WA");
    expect(failure).toMatchObject({
      message: `the two programs disagree ${where}`,
      rule: "different-output",
      input: "1\n",
      output,
      expected,
      picture: undefined,
    });
    expect(notes[0]).toContain("The reference can be wrong too");
  });

  it("go to check, with the input, in place of the comparison", async () => {
    const takesDigit = (_, output) => (output.length === 2 ? undefined : "no digit");
    expect((await compare("2\n", "1\n", "a", takesDigit)).verdict).toBe("AC");
    const check = (...texts) => (texts[1] === texts[2] ? undefined : texts.join("and "));
    expect((await compare("2\n", "3\n", "a", check)).failure).toMatchObject({
      rule: "checker",
      message: "the checker rejects the output: 1 and 2 and 3",
    });
  });
});

describe("the picture", () => {
  it("numbers rows and columns, and marks the positions, which have followed their cells", async () => {
    const shape = "n m; a b; c d; n x m chars .#; at a,b is .; at c+1,d+1 is #; n >= 2; m >= 3";
    const solution = program((input) => {
      const [, , a, b, c, d] = input.split(/\s/, 6).map(Number);
      return Number(c + 1 > a && d + 1 > b + 1);
    });
    const { failure } = await judge({ shape, reference: printsZero }, solution, { cases: 60 });
    expect(failure.input).toBe("2 3\n1 1\n1 2\n...\n..#\n");
    expect(failure.picture.toText()).toMatchInlineSnapshot(`
      "WA: the two programs disagree at line 1, column 1 of the output: yours has "1" and the reference has "0"
      Input: n = 2, m = 3, a = 1, b = 1, c = 1, d = 2

      Input
         1 2 3
      1 @. . .
      2  . .%#

        @  the position a,b
        %  the position c,d
      "
    `);
  });

  it("marks the cells in which two grids differ", async () => {
    const { failure } = await compare("1 2 3\n4 0 0\n", "1 2 3\n4 5 6\n", "2 x 3 ints 0..9");
    expect(failure.position).toEqual({ row: 1, col: 1 });
    expect(failure.picture.toText()).toMatchInlineSnapshot(`
      "WA: the two programs disagree at line 2, column 3 of the output: yours has "0" and the reference has "5"

      Input
         1 2 3
      1  0 0 0
      2  0 0 0

      Your output
         1 2 3
      1  1 2 3
      2  4!0!0

      Expected output
         1 2 3
      1  1 2 3
      2  4!5!6

        !  the outputs differ here
      "
    `);
  });

  /** The rows of "Your output", without their numbers. */
  async function drawnRows(output, expected) {
    const { failure } = await compare(output, expected, "2 x 2 chars .#");
    const [, rows] = /^Your output\n.*\n((?:\d.*\n)+)/m.exec(failure.picture.toText()) ?? [];
    return rows?.match(/(?<=^\d+ ).*/gm).map((row) => row.trimEnd());
  }

  it.each([
    ["longer rows", "#..\n..#\n", "#.\n.#\n", [" # .!.", " .!.!#"]],
    ["one more row", "#.\n.#\n##\n", "#.\n.#\n", [" # .", " . #", "!#!#"]],
    ["fewer cells", ".\n", "#.\n.#\n", ["!."]],
    ["rows of unequal length", "1\n3 4 5\n", "1 2\n3 4\n", [" 1 !", " 3 4!5"]],
    ["a line above the grid", "YES\n#.\n.#.\n", "YES\n#.\n.#\n", [" # .", " . #!."]],
    ["nothing", "", "#.\n.#\n", undefined],
    ["a word in place of the grid", "NO\n", "YES\n#.\n.#\n", undefined],
    ["no line above the grid", "#.\n.#\n", "YES\n#.\n.#\n", undefined],
    ["endless rows", "##\n".repeat(1000), "#.\n.#\n", undefined],
    ["an endless row", "#".repeat(1000), "#.\n.#\n", undefined],
  ])("draws what was printed, or else no output, given %s", async (_, output, expected, rows) => {
    expect(await drawnRows(output, expected)).toEqual(rows);
  });

  it("shows that a long word was cut", async () => {
    const [row] = await drawnRows(`${"9".repeat(30)} 2\n3 4\n`, "1 2\n3 4\n");
    expect(row).toContain(`${"9".repeat(20)}...`);
  });

  it("draws each grid of each case", async () => {
    const { failure } = await compare("1", "2", "t cases; 1 x 2 chars .; 1 x 1 ints 7; t = 2");
    expect(failure.picture.toText().match(/Case \d, grid \d/g)).toHaveLength(4);
  });

  it("keeps user text as text", async () => {
    const evil = "<b>\x1b[2J\u202e";
    const check = (_, output, answer) => (output === answer ? undefined : output);
    for (const checker of [undefined, check]) {
      const { failure } = await compare(
        `${evil} 1\n1 1\n`,
        "& 1\n1 1\n",
        "2 x 2 chars <&",
        checker,
      );
      const { picture, message, output } = failure;
      expect(output).toContain(evil);
      for (const text of [message, picture.toText()])
        expect(text).toContain("<b>\\x1b[2J\\u{202e}");
      for (const markup of [picture.toSvg(), picture.toHtml()]) {
        expect(markup).toContain("&#60;b&#62;");
        for (const part of ["<b>", "\x1b", "\u202e"]) expect(markup).not.toContain(part);
      }
    }
  });
});

it("keeps the kind of failure while shrinking", async () => {
  const solution = program((input) => (input.includes("#") ? JSON.parse("{") : 1));
  for (const seed of [1, 2, 3, 4]) {
    const shape = "4 x 4 chars .#; count # <= 15";
    const first = await judge({ shape, reference: printsZero }, solution, {
      cases: 1,
      seed,
      shrinkTime: 0,
    });
    const { verdict, failure } = await judge({ shape, reference: printsZero }, solution, {
      cases: 1,
      seed,
    });
    expect([verdict, failure.input.split("#").length - 1]).toEqual([
      first.verdict,
      Number(first.verdict === "RE"),
    ]);
  }
});

it("draws no word as a grid, though it is as long as the input's one row", async () => {
  const [reference, solution] = ["YES", "NO"].map((word) => program(() => word));
  const { failure } = await judge({ shape: "1 x 3 chars .#", reference }, solution);
  expect(failure.picture.panels.map(({ title }) => title)).toEqual(["Input"]);
});
