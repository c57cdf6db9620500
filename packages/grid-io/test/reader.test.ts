import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf, faultOf, positionOfFault, SAVED_FORMS } from "../../../test/support/text";
import { cellAt, createGrid, formatGrid, parseGrid, toRows } from "../src";
import { detailsOf, wordError } from "../src/error-details";
import { decodeText } from "../src/reader/decode";

const read = (input, alphabet = "AB.") => toRows(parseGrid(input, { alphabet }));

describe("files as people save them", () => {
  it.each(Object.entries(SAVED_FORMS))("reads %s", (_, save) => {
    expect(read(save("2 3\nAB.\nBBA\n"))).toEqual(["AB.", "BBA"]);
  });

  it.each([
    ["no header", "AB\nBA"],
    ["blanks between cells", "A B\nB A"],
    ["wide but even gaps", "A   B\nB   A"],
    ["commas", "2,2\nA,B\nB,A"],
    ["commas and blanks", "A, B\nB ; A"],
    ["tabs", "2\t2\nA\tB\nB\tA"],
    ["a spreadsheet's padding and blank rows", "2,2,,\n,,,\nA,B,\n,,,\nB,A,"],
    ["double spacing without a header", "AB\n\nBA\n\n"],
    ["a title that begins with a digit", "1번 예제\n2 2\nAB\nBA"],
    ["a title in brackets", "[[Sample 1]]\n2 2\nAB\nBA"],
    ["a title that is not UTF-8", Buffer.from("Caf\xe9 1\nAB\nBA", "latin1")],
    ["a title with no byte that is UTF-8", Buffer.from("\xbf\xb9\xc1\xa6\n2 2\nAB\nBA", "latin1")],
    ["JSON escapes", String.raw`["\u0041B", ["B", "\u0041"]]`],
  ])("reads %s", (_, input) => {
    expect(read(input)).toEqual(["AB", "BA"]);
  });

  it("finds a foreign character wherever a view begins", () => {
    for (let offset = 0; offset < 5; offset++) {
      const bytes = Buffer.from(`${"#".repeat(offset)}${"A".repeat(20)}Ｂ${"A".repeat(20)}`);
      const view = new Uint8Array(bytes).subarray(offset);
      expect(read(view)).toEqual([`${"A".repeat(20)}B${"A".repeat(20)}`]);
    }
  });

  it("keeps the case of an alphabet that has both", () => {
    expect(read("aAb", "aAB")).toEqual(["aAB"]);
  });

  it("takes no row of digits for a header", () => {
    expect(read("1 1\n0 1", "01")).toEqual(["11", "01"]);
  });
});

describe("bad text", () => {
  it.each([
    ["", "empty-input 1:1"],
    [" \n\r\n", "empty-input 1:1"],
    ["2 2\nAB\nA\n", "short-row 3:2"],
    ["2 2\nABA\nAB\n", "long-row 2:3"],
    ["AB\nABA\n", "long-row 2:3"],
    ["3 2\nAB\nAB\n", "missing-row 4:1"],
    ["1 2\n", "missing-row 2:1"],
    ["1 2\nAB\nBA\n", "extra-row 3:1"],
    ["1 2\nAB\nThanks!\n", "trailing-text 3:1"],
    ["AB\r\nAX\r\n", "unknown-letter 2:2"],
    [Uint8Array.of(0xff, 0xfe, 65, 0, 66), "bad-encoding 1:2"],
    ["\ufeffＡ\u200b가", "unknown-letter 1:2"],
    ["A,,B", "empty-field 1:3"],
    ["A\t\tB", "empty-field 1:3"],
    [",A,B", "empty-field 1:1"],
    ["AB A\nABA", "uneven-spacing 1:1"],
    ["A BA\nABA", "uneven-spacing 1:3"],
    ["A B   A\nA B A", "uneven-spacing 1:3"],
    ["AB\nAB\n\nAB\nAB", "split-grid 4:1"],
    ["AB\n\nAB\nAB", "split-grid 4:1"],
    ["1 2 2\n2 AB\n3 BA", "line-numbers 1:1"],
    ["1\n2\n3\n2 2\nAB\nBA", "line-numbers 1:1"],
    ["2 2\n1. AB\n2. BA\n", "line-numbers 2:1"],
    ["2\nAB\nAB", "bad-header 1:2"],
    ["2 2 2\nAB\nAB", "bad-header 1:5"],
    ["2 2.5\nAB\nAB", "bad-header 1:3"],
    ["0 2\n", "bad-header 1:1"],
    ["-1 2\nAB", "bad-header 1:1"],
    ["90000 90000\n", "too-large 1:1"],
    [`${"9".repeat(400)} 1\n`, "too-large 1:1"],
    ["ABBA\n1 2\nAB", "unknown-letter 2:1"],
    ["1 2 AB\n1 2\nAB", "bad-header 1:5"],
    ["```\nAB\nBA", "unknown-letter 1:1"],
    ["```\nAB\n```\nThanks!", "trailing-text 4:1"],
    ["```\nAB\n```\n```\nBA\n```", "extra-row 5:1"],
    ['"A","X"', "unknown-letter 1:6"],
    ['"A","B', "unknown-letter 1:5"],
    ['"A,B","A"', "unknown-letter 1:1"],
    ['"A","","B"', "empty-field 1:7"],
    ['["AB", "BX"]', "unknown-letter 1:10"],
    ['[\n ["A",\n  "B"],\n ["B",\n  "X"]\n]', "unknown-letter 5:4"],
    ['["AB", "B"]', "short-row 1:10"],
    ['[["AB", "A"]]', "uneven-spacing 1:4"],
    ['["AB", "BA"', "bad-json 1:12"],
    ['["AB", "", "BA"]', "bad-json 1:8"],
    ['["A", [["A"]]]', "bad-json 1:7"],
    ['["AB", null]', "bad-json 1:8"],
    ['[["A", "]"]]', "unknown-letter 1:9"],
    ['["A\\"]', "bad-json 1:2"],
    ["ABA,B\nABABA", "unknown-letter 1:4"],
    ["ABAB\nAB;B", "unknown-letter 2:3"],
    ["A,B,A,B\nA,B,AB", "uneven-spacing 2:5"],
  ])("%j gives %s", (input, expected) => {
    expect(faultOf(() => read(input))).toBe(expected);
  });

  it("says what was found and what was expected, with controls escaped", () => {
    expect(() => read("A\x1b[2J")).toThrow(
      'line 1, column 2: found "\\x1b", expected one of A B .',
    );
    expect(() => read("1 1\nA\n\u202eevil")).toThrow('found "\\u{202e}evil"');
  });

  it.each([
    ["Input:\n\nAB\nABA\nABA", "line 4, column 3: found 3 cells in row 2 but 2 in row 1 (line 3)"],
    ["A,B\nA,B\nA", "line 3, column 2: found 1 cell in row 3 but 2 in row 1 (line 1)"],
    ["2 3\nAB\nABA", "line 2, column 3: found a row of 2 cells, expected 3"],
  ])("names both rows of %j and their widths, unless a header settles it", (input, message) => {
    expect(() => read(input)).toThrow(message);
  });

  it("finds a fault after many JSON escapes in linear time", () => {
    const escapes = String.raw`\u0041`.repeat(100_000);
    expect(faultOf(() => read(`["${escapes}X"]`))).toBe("unknown-letter 1:600003");
  });

  it("refuses too many cells and too much text", () => {
    expect(faultOf(() => read(Buffer.alloc(25_000_001, "A")))).toBe("too-large 1:1");
    expect(faultOf(() => read(new Uint8Array(2 ** 28 + 1)))).toBe("too-large");
  });
});

describe("a line above bare rows", () => {
  const above = (line, width, alphabet = "ABCD") =>
    read(`${line}\n${`${"A".repeat(width)}\n`.repeat(2)}`, alphabet);

  it.each([
    "Input:",
    "Sample input",
    "예제 입력 1",
    "# My grid",
    "Example 1:",
    "level 12",
    "Tiles",
  ])("is a title if it is %j, at any width", (title) => {
    for (let width = 1; width < 16; width++) expect(above(title, width)).toHaveLength(2);
  });

  it("is an error if it is a row with up to two typos", () => {
    const typos = (row) =>
      [...row, ""].flatMap((_, at) =>
        [..."Xx8:?가 "].flatMap((typo) =>
          [0, 1].map((cut) => row.slice(0, at) + typo + row.slice(at + cut)),
        ),
      );
    for (const row of ["A", "AB", "abc", "ABCD", "Abcda", "ABCDABCDABCD"]) {
      const replaced = typos(row).filter((line) => line.length === row.length);
      const twice =
        row.length < 4 ? [] : replaced.flatMap(typos).filter((line) => line.length === row.length);
      const lines = [...typos(row), ...twice].filter((line) => /[^A-D\s\d]/i.test(line));
      const accepted = lines.filter(
        (line) => faultOf(() => above(line, row.length)) === "no error",
      );
      expect(accepted).toEqual([]);
    }
  });

  it.each([
    ["A,None,C", 3, "ABCD"],
    ["a xy c", 3, "ABCD"],
    ["approximately A,B,C", 3, "ABCD"],
    ["Input:ABC", 3, "ABCD"],
    ["ABC <- the top row", 3, "ABCD"],
    ["EFGH", 4, "ABCD"],
    ["XXXXXX", 4, "ABCD"],
    ["Input:", 6, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  ])("is an error if it is %j above rows of %i", (line, width, alphabet) => {
    expect(faultOf(() => above(line, width, alphabet))).toMatch(/^unknown-letter 1:/);
  });

  it.each([
    ["### My grid ###\n#.#\n#.#", true],
    ["Bad cab\nABCD\nABCD", true],
    ["AX\nAB", false],
    ["AB A\nABA", false],
    ["AB\nOops", false],
    ["1 4\nOops", false],
  ])("in %j is called a possible title: %s", (input, isCalled) => {
    const { message } = errorOf(() => read(input, "ABCD.#"));
    expect(message.endsWith("; if this line is a title, remove it")).toBe(isCalled);
  });

  it("does not hide a typo in the first row below it", () => {
    expect(faultOf(() => read("Input:\nAXB\nABA"))).toBe("unknown-letter 2:2");
  });
});

it("takes no cell for a wrapper", () => {
  for (const rows of [['"A"', '"""'], ["```", "AAA", "```"], ['["A"]'], ["sep=A"]]) {
    expect(read(`${rows.join("\r")} `, 'A"`[]sep=')).toEqual(rows);
  }
});

it.each([
  ["1 2\n2 X\n3 1", "123", 'line 2, column 3: found "X"'],
  ["1 1 1\n2 1\n3 1 1", "123", "line 2, column 4: found 2 cells in row 2"],
  ["1 2\n2 1\n3 1", "12", 'line 3, column 1: found "3"'],
])(
  "gives the real error in the digits %j, and line numbers as a hint",
  (input, alphabet, start) => {
    expect(() => read(input, alphabet)).toThrow(new RegExp(`^${start}.*line numbers`));
  },
);

it.each([
  ["AB\nAX", { row: 1, col: 1 }],
  ["Input:\n2 2\n\nA, B\n\nX, B", { row: 1, col: 0 }],
  ["AB\nA", { row: 1, col: 1 }],
  ["A B\nA B A", { row: 1, col: 2 }],
  ["A,B,A\nA,,A", { row: 1, col: 1 }],
  [",A", { row: 0, col: 0 }],
  ["A B A\nA BA", { row: 1, col: 1 }],
  ['[["A","B"],["B","X"]]', { row: 1, col: 1 }],
  ["2,,2\nAB\nAB", undefined],
  ["3 2\nAB\nAB", undefined],
])("blames the right cell in %j", (input, position) => {
  expect(faultOf(() => read(input))).not.toBe("no error");
  expect(positionOfFault(() => read(input))).toEqual(position);
});

it("decodes as a mark says, and else as it is told", () => {
  const text = "é 똠 🧱\n";
  expect(decodeText(Buffer.from(`\ufeff${text}`), "windows-1252")).toBe(text);
  expect(decodeText(SAVED_FORMS["big-endian UTF-16"](text), "windows-1252")).toBe(text);
  expect(decodeText(Buffer.from("é"))).toBe("é");
  expect(decodeText(Buffer.from("é"), "windows-1252")).toBe("Ã©");
});

it.each([
  ["a row", "Caf\xe9\n2 2\nAB\nB\xa0A", 4, 2],
  ["a header", "2\xa02\nAB\nBA", 1, 2],
  ["a full-width row in CP949", "\xa3\xc1\xa3\xc2\xa3\xc3\nABA", 1, 1],
  ["a full-width row in Shift JIS", "\x82\x60\x82\x61\x82\x62\nABA", 1, 1],
  ["a row that looks like a title", "A\xa0\xa0 B\nB A", 1, 2],
  ["a line after the rows", "AB\nBA\n\xa0", 3, 1],
])("names a byte that cannot be read in %s, and no flag", (_, text, line, column) => {
  expect(() => read(Buffer.from(text, "latin1"))).toThrow(
    expect.objectContaining({
      code: "bad-encoding",
      line,
      column,
      message: expect.not.stringContaining("--"),
    }),
  );
});

describe("the details of an error", () => {
  it.each([
    [() => read("AB\nA#"), "#"],
    [() => read('"A","🧱"'), "🧱"],
    [() => createGrid(["Aé"]), "é"],
    [() => read("AB\nA"), undefined],
  ])("give the unknown letter of case %#", (action, found) => {
    expect(detailsOf(errorOf(action)).found).toBe(found);
  });

  it("count a position from 1 for a person, and stay out of the error's JSON", () => {
    const error = errorOf(() => cellAt(createGrid(["A"]), { row: 0, col: 1 }));
    expect(error.message).toContain("at { row: 0, col: 1 }, off");
    expect(wordError(error)).toContain("at row 1, column 2, off");
    expect(Object.keys(JSON.parse(JSON.stringify(error)))).toEqual(["name", "code", "position"]);
  });
});

describe("properties", () => {
  const options = { seed: 1, numRuns: 500 };

  it("parses what it formats", () => {
    const rows = fc
      .integer({ min: 1, max: 40 })
      .chain((cols) =>
        fc.array(
          fc.string({ unit: fc.constantFrom(..."AB.#z"), minLength: cols, maxLength: cols }),
          { minLength: 1 },
        ),
      );
    fc.assert(
      fc.property(rows, (lines) => {
        const grid = createGrid(lines);
        expect(parseGrid(formatGrid(grid), { alphabet: "AB.#z", strict: true })).toEqual(grid);
        // A blank at the end takes the text off the fast path.
        expect(parseGrid(`${formatGrid(grid)} `, { alphabet: "AB.#z" })).toEqual(grid);
      }),
      options,
    );
  });
});

it.each([
  ["XXXX\nXAAX", "unknown-letter"],
  ["ABCDE\nABCDE", "unknown-letter"],
  ["███\n█A█", "unknown-letter"],
  ["A,B,C,D\nA,BCD", "uneven-spacing"],
])("blames the row in %j, and neither a title nor a good comma", (text, code) => {
  expect(() => parseGrid(text, { alphabet: "ABCD" })).toThrow(
    expect.objectContaining({ code, message: expect.not.stringContaining("title") }),
  );
});
