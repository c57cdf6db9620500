import { expect, it } from "vitest";
import { expectTotalParser, faultOf, SAVED_FORMS } from "../../../test/support/text";
import { formatColoring, parseColoring } from "../src";

const CLEAN = "2 3\nABC\nDDA\n";
const format = (grid) => formatColoring(grid, { header: true });

it.each(Object.entries(SAVED_FORMS))("reads %s", (_, save) => {
  expect(format(parseColoring(save(CLEAN)))).toBe(CLEAN);
});

it.each([
  [CLEAN, { colors: 3 }, "unknown-letter 3:1"],
  [`Input\n${CLEAN}`, {}, "no error"],
  [`Input\n${CLEAN}`, { colors: 26 }, "unknown-letter 2:1"],
  ["A,B\n,\nC,D", {}, "no error"],
  [CLEAN, { strict: true }, "no error"],
  [CLEAN.replaceAll("\n", "\r\n"), { strict: true }, "not-strict 1:4"],
  [`1 501\n${"A".repeat(501)}\n`, { strict: true }, "contest-bounds 1:1"],
])("case %# gives the right outcome", (input, options, expected) => {
  expect(faultOf(() => parseColoring(input, options))).toBe(expected);
});

it("gives a grid or a GridError for any bytes", () => {
  expectTotalParser(parseColoring, format, CLEAN);
});
