import { expect, it } from "vitest";
import {
  expectTotalParser,
  faultOf,
  positionOfFault,
  SAVED_FORMS,
} from "../../../test/support/text";
import { createBoard, formatMatch, parseMatch } from "../src";

const CLEAN = "3\n1 2\n3 1\n1R 2L 3D\n2U 1D 1L\n3R 1U 2D\n";

it.each(Object.entries(SAVED_FORMS))("reads %s", (_, save) => {
  expect(formatMatch(parseMatch(save(CLEAN)))).toBe(CLEAN);
});

it("reads counts of several digits, in aligned columns", () => {
  const row = Array.from({ length: 120 }, (_, col) => `${col + 1}L`.padStart(5)).join("");
  const { board } = parseMatch(`120\n1 1\n1 1\n${`${row}\n`.repeat(120)}`);
  expect([0, 9, 119].map((col) => board.counts[col])).toEqual([1, 10, 120]);
});

it.each([
  ["2L", "4L", "bad-count 4:4"],
  ["2L", "0L", "bad-count 4:4"],
  ["2L", "-1L", "bad-count 4:4"],
  ["2L", "65538L", "bad-count 4:4"],
  ["2L", "L", "bad-count 4:4"],
  ["2L", "2X", "unknown-letter 4:5"],
  ["2D\n", "2", "unknown-letter 6:8"],
  ["2L ", "2L", "unknown-letter 4:6"],
  ["2L", ",,", "empty-field 4:4"],
  [" 3D", "", "short-row 4:6"],
  ["3D", "3D 1U", "long-row 4:10"],
  ["3R 1U 2D\n", "", "missing-row 6:1"],
  ["2D\n", "2D\n1U 1U 1U", "extra-row 7:1"],
  ["2D\n", "2D\ngoorm 4", "trailing-text 7:1"],
  ["1 2\n3 1\n1R", "1 2\n2 1\n3 R", "unknown-letter 4:2"],
  ["1 2", "1 4", "off-grid 2:1"],
  ["3 1", "0 1", "off-grid 3:1"],
  ["3 1\n", "", "bad-header 3:1"],
  ["3\n", "90000\n", "too-large 1:1"],
])("with %j changed to %j gives %s", (from, to, expected) => {
  expect(faultOf(() => parseMatch(CLEAN.replace(from, to)))).toBe(expected);
});

it("blames the right cell", () => {
  for (const bad of ["1X", "4D", "D", "", "1D1L"]) {
    const text = CLEAN.replace("1D 1L", bad);
    expect(
      positionOfFault(() => parseMatch(text)),
      bad,
    ).toEqual({ row: 1, col: 1 });
  }
  expect(positionOfFault(() => parseMatch(CLEAN.replace("1 2", "1 4")))).toEqual({
    row: 0,
    col: 3,
  });
  for (const bad of [{ count: 3, direction: "U" }, { count: 1, direction: "X" }, null]) {
    const up = { count: 1, direction: "U" };
    expect(
      positionOfFault(() =>
        createBoard([
          [up, up],
          [bad, up],
        ]),
      ),
    ).toEqual({ row: 1, col: 0 });
  }
});

it("is strict on request", () => {
  expect(faultOf(() => parseMatch(CLEAN.toLowerCase(), { strict: true }))).toBe("not-strict 4:2");
  expect(faultOf(() => parseMatch("1\n1 1\n1 1\n1U\n", { strict: true }))).toBe(
    "contest-bounds 1:1",
  );
});

it("gives a match or a GridError for any bytes", () => {
  expectTotalParser(parseMatch, formatMatch, CLEAN);
});
