import { describe, expect, it } from "vitest";
import { findDifference } from "../../src/custom/compare";

const compare = (output, expected, tolerance) =>
  findDifference(output, expected, { sides: ["they", "one", "the other"], tolerance });

describe("a tolerance", () => {
  it.each([
    ["0.3333333", "0.333333333333", 1e-6],
    ["0.100001", "0.1", 1e-6],
    ["0.100000001", "0.1", 1e-9],
    ["1000001000", "1e9", 1e-6],
    ["-0.0", "0", 1e-6],
    ["Case 1: .5 5.", "Case 1: 0.5 +5", 0],
  ])("accepts %s for %s", (output, expected, tolerance) => {
    expect(compare(output, expected, tolerance)).toBeUndefined();
    expect(compare(output, expected)).toBeDefined();
  });

  it.each([
    ["0.100002", "0.1", 1e-6],
    ["1000001001", "1000000000", 1e-6],
    ["9007199254740993", "9007199254740992", 0],
    ["nan", "0.5", 1],
    ["0.5", "nan", 1],
    ["nan", "nan", 1],
    ["-nan(ind)", "-nan(ind)", 1],
    ["inf", "1e308", 1],
    ["1e999", "2e999", 1],
    ["0x10", "16", 1],
    ["0,5", "0.5", 1],
    ["", "0", 1],
    ["0 0", "0", 1],
  ])("rejects %j for %s", (output, expected, tolerance) => {
    expect(compare(output, expected, tolerance)).toMatchObject({ isClose: false });
  });
});

it.each([
  ["0.333333", "0.3333333333", true],
  ["2", "2.0", true],
  ["0.5", "0.6", false],
  ["1000001", "1000000", false],
])("without one, %s is close to %s: %s", (output, expected, isClose) => {
  expect(compare(output, expected)).toMatchObject({ isClose });
});

it("says when two words differ only in case", () => {
  expect(compare("Yes", "YES").message).toContain("only in upper and lower case");
  expect(compare("No", "YES").message).not.toContain("case");
});

it("gives the line in each text", () => {
  expect(compare("1 2 3\n5\n", "1\n2\n3\n4\n")).toMatchObject({ line: 2, expectedLine: 4 });
});
