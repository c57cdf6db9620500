import { describe, expect, it } from "vitest";
import { errorOf, rewriter } from "./support";

const MAZE = "n m; n x m chars .#A; n,m <= 5; count A = 1";
const CLEAN = "2 3\n.#A\n#..\n";

describe("an input as people save it", () => {
  it.each([
    ["with no last line end", CLEAN.trimEnd()],
    ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["with CR", CLEAN.replaceAll("\n", "\r")],
    ["with a byte order mark", `\ufeff${CLEAN}`],
    ["in UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["with blank lines and stray blanks", "\n 2   3 \n\n  .#A\t\n#.. \n\n\n"],
    ["with blanks between cells", "2 3\n. # A\n# . .\n"],
    ["from a spreadsheet", "2,3,\n.,#,A\n#,.,.\n"],
    ["with tabs", "2\t3\n.\t#\tA\n#\t.\t.\n"],
    ["with no-break and zero-width spaces", "2\u00a03\n.#\u200bA\n#..\u00a0\n"],
    ["in full-width characters", "２　３\n．＃Ａ\n＃．．\n"],
    ["in lower case", CLEAN.toLowerCase()],
    ["under a title", `Sample Input 1\n${CLEAN}`],
    ["in a Markdown fence", `\`\`\`text\n${CLEAN}\`\`\`\n`],
  ])("is read %s", (_, file) => expect(rewriter(MAZE)(file)).toBe(CLEAN));

  it.each([
    ["2 x 2 ints -9..99", "  1  -2\r\n 30  04", "1 -2\n30 4\n"],
    ["1 x 2 ints -1..1", "-1 -0", "-1 0\n"],
    ["cases until 0 0; a b", "1 2\r\n\r\n 0  0 \r\n", "1 2\n0 0\n"],
    ["t cases; 1 x 2 chars .#", "2\n\n.#\n\n##\n", "2\n.#\n##\n"],
    ["2 x 2 chars .#", "Input:\n.#\n#.", ".#\n#.\n"],
    ["1 x 2 chars aA", "aA", "aA\n"],
    ["2 x 5 chars a..zA..Z", "Input\nhello", "Input\nhello\n"],
    ["2 x 3 chars `~", "```\n~~~", "```\n~~~\n"],
    ['2 x 3 chars "[],"', "[,]\n,,,", "[,]\n,,,\n"],
    [`2 x 3 chars '"|`, `"|"\n'|'`, `"|"\n'|'\n`],
  ])("is read by %s", (shape, file, clean) => expect(rewriter(shape)(file)).toBe(clean));
});

describe("an input that does not fit", () => {
  it.each([
    [MAZE, "", "empty-input", "line 1, column 1: found an empty input"],
    [
      MAZE,
      "2\n.#A\n#..",
      "bad-number",
      "line 1, column 2: found the end of the line, expected a line with n m",
    ],
    [MAZE, "2 3 4\n", "bad-number", 'line 1, column 5: found "4", expected a line with n m'],
    [MAZE, "2 3.0\n", "bad-number", 'line 1, column 3: found "3.0"'],
    [MAZE, "2 6\n", "broken-rule", "line 1, column 1: found m = 6 against the rule: n,m <= 5"],
    [MAZE, "0 3\n", "broken-rule", "found n = 0 against the rule: a side is never 0"],
    [MAZE, "2 3\n.#A\n", "missing-row", "line 3, column 1: found 1 row, expected 2"],
    [MAZE, "2 3\n.#A\n#.\n", "short-row", "line 3, column 3: "],
    [MAZE, "2 3\n.#A.\n#..\n", "long-row", "line 2, column 4: "],
    [
      MAZE,
      "2 3\n.#A\n#\x1b.\n",
      "unknown-letter",
      'line 3, column 2: found "\\x1b", expected one of .#A',
    ],
    [MAZE, "2 3\n.#A\n#.A\n", "broken-rule", "found count A = 2 against the rule: count A = 1"],
    [
      MAZE,
      `${CLEAN}7\n`,
      "trailing-text",
      'line 4, column 1: found "7", expected the end of the input',
    ],
    ["a", "18446744073709551616", "bad-number", "past 64 bits"],
    ["a", "9".repeat(400), "bad-number", "past 64 bits"],
    ["n; n x n chars .", "6000\n.", "too-large", "6000 x 6000"],
    ["1 x 3 ints 0..1", "0 1 2", "bad-number", "found 2 in column 3, expected one of 0..1"],
    ["1 x 3 ints 0..1", "011", "bad-number", "expected a row of 3 numbers"],
    ["q; q lines a b", "2\n1 2", "missing-row", "found 1 line, expected 2"],
    [
      "q; q lines a b; a < b",
      "3\n1 2\n3 3\n1 2",
      "broken-rule",
      "line 3, column 1: found b = 3, a = 3 against the rule: a < b",
    ],
    [
      "r c; 1 x 2 chars .#; at r,c is .",
      "1 2\n.#",
      "broken-rule",
      "found r = 1, c = 2 against the rule: at r,c is .",
    ],
    [
      "r c; 1 x 2 chars .#; at r,c is .",
      "1 3\n..",
      "broken-rule",
      "found c = 3 against the rule: at r,c is .",
    ],
    ["1 x 2 chars .#; border #", "#.", "broken-rule", "against the rule: border #"],
    ["t cases; a", "3\n1\n1", "bad-number", "found the end of the input, expected a line with a"],
    ["t cases; a; t <= 2", "3\n1\n1\n1", "broken-rule", "line 1, column 1: found t = 3"],
    ["t cases; 1 x 1 chars .#; count # = 1", "2\n#\n.", "broken-rule", "line 3, column 1: "],
    ["cases until 0 0; a b", "1 1\n", "missing-row", "expected a last line of 0 0"],
    ["cases until 0 0; a b", "0 0\n", "broken-rule", "the number of cases"],
  ])("%s: %j is %s", async (shape, file, code, message) => {
    const error = await errorOf(() => rewriter(shape)(file));
    expect(error.message).toContain(message);
    expect(error.code).toBe(code);
  });
});
