import { describe, expect, it } from "vitest";
import { judge } from "../../src";
import { define, errorOf, inputsOf, printsZero, rewriter, stopTheClock } from "./support";

stopTheClock();

/** In the tables, a slash ends a line. */
const toText = (lines) => `${lines.replaceAll("/", "\n")}\n`;

describe("a shape", () => {
  // What it shows, the shape, inputs that fit, and inputs that do not.
  it.each([
    ["ends statements at line ends and semicolons", "\n a;; b \r\nc\rd;", ["1/2/3/4"], ["1 2/3/4"]],
    [
      "takes rules anywhere",
      "a <= 2; count # = 1; a; a x 1 chars .#",
      ["2/./#"],
      ["3/././#", "1/."],
    ],
    ["takes a rule before cases", "t <= 2; t cases; a", ["2/1/1"], ["3/1/1/1"]],
    ["has lines of numbers", "n m k", ["1 2 3"], ["1 2", "1 2 3 4"]],
    ["has ranges of symbols", "1 x 3 chars A..C0..2x..z", ["B1y"], ["D1y", "B3y"]],
    ["has dots where there is no range", "1 x 3 chars A..z", ["A.z"], ["ABz"]],
    ["has dots between a digit and a letter", "1 x 3 chars 0..F", ["0.F"], ["01F"]],
    ["has a semicolon in quotes", '1 x 2 chars ".;"; a', [".;/1"], ['."/1']],
    [
      "has quotes after is and border",
      '3 x 3 chars ".;"; border ";"; at 2,2 is "."',
      [";;;/;.;/;;;"],
      [";;;/;;;/;;;"],
    ],
    ["has a quote as a symbol", `1 x 2 chars ."`, ['."'], [".#"]],
    ["has # and a comma as symbols", "1 x 3 chars #.,", ["#,."], ["#.x"]],
    [
      "has signs as symbols",
      "1 x 4 chars <>=!; count < = 1; count = <= 1",
      ["<>=!"],
      ["<<=!", "<==!"],
    ],
    ["has a count of !", "1 x 2 chars .!; count != 1", [".!"], [".."]],
    ["has symbols that spell keywords", "1 x 2 chars lines; at 1,1 is lines", ["li"], ["lx"]],
    ["has symbols of any script", "1 x 2 chars □■🐭", ["■🐭"], ["■."]],
    ["has listed values", "1 x 3 ints -1..1,9, 20", ["-1 9 20"], ["0 2 9", "-2 0 0"]],
    [
      "has lists, with rules for each line",
      "q; q lines a b; a < b",
      ["2/1 2/3 4"],
      ["2/1 2/4 4", "2/1 2"],
    ],
    ["has a list whose length is a term", "n; n-1 lines a", ["1", "3/1/1"], ["2"]],
    ["has counted cases", "t cases; a", ["2/5/6"], ["2 5/6", "2/5", "0"]],
    ["has cases until a line", "cases until 0 -1; a b", ["1 1/2 2/0 -1"], ["1 1", "1 1/0 -1/1 1"]],
    ["has cases until the end", "cases until end; a b", ["1 1", "1 1/2 2"], ["1 1/2"]],
    [
      "has chains",
      "a b c d e; a < b <= c = d > e >= 2",
      ["1 3 3 3 2"],
      ["3 3 3 3 2", "1 3 3 4 2", "1 3 3 3 3"],
    ],
    ["means each member of a list", "a b c d; a,b < c,d", ["1 2 3 3"], ["1 3 4 3"]],
    ["has = between a list and a term", "a b; a,b = 3", ["3 3"], ["3 2"]],
    ["counts a range", "1 x 3 chars a..z; count a..c = 2", ["acz"], ["abc"]],
    ["counts a negative value", "1 x 2 ints -2..2; count -1 = 1", ["-1 1"], ["1 1"]],
    [
      "counts in each grid that may hold it",
      "1 x 2 chars .#; 1 x 2 chars .#; 1 x 1 chars o; count # = 1",
      [".#/#./o"],
      [".#/../o"],
    ],
    ["compares counts", "1 x 4 chars .OX; count O = count X", ["OX..", "...."], ["OXX."]],
    ["has lists that differ somewhere", "a b c d; a,b != c,d", ["1 1 1 2", "1 1 2 1"], ["1 2 1 2"]],
    ["has numbers in a list with !=", "a b; a,b != 1,1", ["1 2"], ["1 1"]],
    [
      "has at, in the first grid",
      "2 x 2 chars .#*; 1 x 1 chars #; at 1,2 is .*",
      ["#*/##/#", "#./##/#"],
      [".#/../#"],
    ],
    [
      "has at for each line of a list",
      "1 x 2 chars .#; 2 lines r c; at r,c is .",
      [".#/1 1/1 1"],
      [".#/1 1/1 2"],
    ],
    [
      "has a border, in the first grid",
      "3 x 3 ints 0..1; 1 x 1 ints 0..1; border 1",
      ["1 1 1/1 0 1/1 1 1/0"],
      ["1 1 1/1 0 0/1 1 1/0"],
    ],
    ["has names in which case counts", "n N a_1; n < N", ["1 2 1"], ["2 1 1"]],
    [
      "has names that begin like keywords",
      "at1 counts border_ cases2; counts <= 2",
      ["1 2 3 4"],
      ["1 3 3 4"],
    ],
    ["has x as a name", "n x k", ["1 2 3"], ["1 2"]],
    ["has x as a side", "x y; x x y chars .", ["1 2/.."], ["1 2/./."]],
    ["has x as a later name after a known one", "n; y x k", ["1/1 2 3"], ["1/1 2"]],
    ["has terms as sizes", "n; 2*n-1 x n+1 chars .", ["2/.../.../..."], ["2/../.."]],
    ["has × between sizes", "n m; n×m chars .", ["1 2/.."], ["1 2/./."]],
    ["has × within a size", "n; 2×n x n chars .", ["1/./."], ["1/.."]],
    ["has x with no blanks between numbers", "1x2 chars .", [".."], ["./."]],
    [
      "has pasted signs",
      "a b; 2≤a ≤ 2 × 10^9; 1e9≥b≥ - 3",
      ["2000000000 -3"],
      ["2000000001 1", "2 1000000001"],
    ],
    [
      "has the largest number",
      "a; a = 2^64 - 1",
      ["18446744073709551615"],
      ["18446744073709551614"],
    ],
    ["has the least number", "a; a = -2^63", ["-9223372036854775808"], ["-9223372036854775807"]],
    [
      "has names that objects have too",
      "constructor; valueOf; constructor < valueOf",
      ["1/2"],
      ["2/1"],
    ],
    ["keeps a number at least 1", "a b; a <= 5; a + b >= 0", ["1 1"], ["0 1", "1 0"]],
    ["lets a rule limit it from below", "a b; a >= -2; a <= b", ["-2 -2"], ["-3 1"]],
    [
      "lets at count from 0",
      "r c; 2 x 2 chars .; at r+1,c+1 is .",
      ["0 1/../.."],
      ["2 1/../..", "-1 0/../.."],
    ],
    ["never has a side of 0", "n; n x 1 chars .; n >= 0", ["1/."], ["0"]],
    [
      "reads past the default bounds",
      "n k; 1 x n chars .",
      [`31 101/${".".repeat(31)}`],
      ["31 101/."],
    ],
  ])("%s", async (_, shape, fitting, unfit) => {
    const rewrite = rewriter(shape);
    for (const input of fitting.map(toText)) expect(rewrite(input)).toBe(input);
    for (const input of unfit.map(toText)) await errorOf(() => rewrite(input));
    for (const input of await inputsOf(shape, { cases: 1 })) expect(rewrite(input)).toBe(input);
  });
});

describe("a bad shape", () => {
  // The place is where the `|` stands.
  it.each([
    ["n |1m", "expected a name"],
    ["n |_m", "expected a name"],
    ["n|, m", "blanks between names"],
    ["n |n", "not in use yet"],
    ...["at", "border", "count", "end", "is", "until"].map((word) => [
      `n |${word}`,
      "not a keyword",
    ]),
    ["n |# the side", "expected a name"],
    ["n; n x |N chars .#", "one of the names n"],
    ["|n x n chars .#; n", "a name from an earlier line"],
    ["n m; n |m chars .#", "an x between"],
    ["n m; n x m |char .#", "chars or ints"],
    ["n m; n x m|", "chars or ints"],
    ["n; n x n chars|", "a symbol"],
    ["n; n x n chars .| #", "a blank cannot be a cell"],
    ['n; n x n chars ".| #"', "a blank cannot be a cell"],
    ["n; n x n chars .#| // walls", "a blank cannot be a cell"],
    ["n; n x n chars |Z..A", "runs backward"],
    ["n; n x n ints 0, |5..1", "runs backward"],
    ["n; n x n ints 0 |1", "a comma"],
    ["n; n x n ints |a", "a number or one of the names n"],
    ["q; q lines|", "a name"],
    ["q; q lines a; |a x a chars .", "not in a list"],
    ["q; q lines a; q lines b; |a < b", "two lists"],
    ["n; |t cases", "only as the first"],
    ["cases|; n", "until"],
    ["cases until|; n", "a whole number"],
    ["t cases |n", "the end of the statement"],
    ["n; n <= |2,500", "write 2500"],
    ["n; |n,1 <= 5", "a number next to a comma"],
    ["a b c d; |a,b = c,d", "= between two lists"],
    ["a b c; |a,b != c", "the same length"],
    ["a b c; |a != b != c", "in a chain"],
    ["a b c; |a < b != c", "in a chain"],
    ["n; n <= |18446744073709551616", "past 64 bits"],
    ["n; |-10^19 <= n", "past 64 bits"],
    ["n; n <= |1e999", "past 64 bits"],
    ["n; n <= |10^10 * 10^10", "past 64 bits"],
    ["1 x 1 ints 0..|2^64", "past 64 bits"],
    ["n; n <= 10|/2", "one of <="],
    ["n; n <= (2|", "a closing parenthesis"],
    ["n; n <=|", "a number or a name"],
    ["n; n <= |process.exit()", "one of the names n"],
    ["n; n x n chars .#; count |A = 1", "out of .#"],
    ["n; n x n chars .AB; count |AB = 1", "one symbol, value or range"],
    ["n; n x n chars .#; count #|", "one of <="],
    ["n; |count # = 1", "a grid"],
    ["n; |border #", "a grid"],
    ["n; n x n chars .#; border |*", "no cell holds"],
    ["n; n x n chars .#; at 1 |1 is .", "a comma"],
    ["n; n x n chars .#; at 1,1 |= .", "the word is"],
    ["n m\r\n\n  n x |k chars .#", "one of the names n, m"],
  ])("%j is refused at the place", async (marked, expected) => {
    const shape = marked.replace("|", "");
    const error = await errorOf(() => judge({ shape, reference: printsZero }, printsZero));
    const before = marked.split("|")[0].split("\n");
    expect(error.message).toContain(expected);
    expect(error).toMatchObject({
      code: "bad-shape",
      line: before.length,
      column: before.at(-1).length + 1,
    });
  });

  it("is shown with its statement marked, and control characters spelled out", async () => {
    expect((await errorOf(() => define("n m; n x mm chars .#"))).message).toBe(
      'line 1, column 10: found "mm", expected a number or one of the names n, m\n  n x mm chars .#\n      ^^',
    );
    expect((await errorOf(() => define("n \x1b[2J"))).message).toMatch(
      /\n {2}n \\x1b\[2J\n {4}\^{4}$/,
    );
  });

  it.each(["", " ;\n", "t cases", "1 < 2", "a ".repeat(3000)])(
    "with no layout or no end is refused",
    async (shape) => {
      expect((await errorOf(() => define(shape))).code).toBe("bad-shape");
    },
  );

  it("is too large only if its smallest case is", async () => {
    expect((await errorOf(() => define("n; n x n chars .#; n > 5000"))).code).toBe("too-large");
    expect(define("n; n x n chars .#; n <= 10^9").suite(1, 5)).toHaveLength(5);
  });
});

describe("the plain value", () => {
  it.each([
    ["chars #.", "##"],
    ["chars z0..9", "zz"],
    ["ints 9,3..5", "3 3"],
    ["ints -9..-4", "-4 -4"],
    ["ints -9..9", "0 0"],
  ])("of %s is what cells shrink to", async (cells, row) => {
    const shape = `n; 1 x 2 ${cells}; n <= 1000`;
    const failsFrom500 = ({ readLine, write }) => write(Number(readLine()) < 500 ? "0\n" : "1\n");
    for (const seed of [1, 2, 3]) {
      const { failure } = await judge({ shape, reference: printsZero }, failsFrom500, {
        cases: 30,
        seed,
      });
      expect(failure.input).toBe(`500\n${row}\n`);
    }
  });
});
