import { casesOf, parseShape, readInput } from "@grid/shapes";
import { describe, expect, it } from "vitest";
import { findFailedCase } from "../../src/custom/failed-case";
import { showFailure } from "../../src/custom/show";

const lines = (text) => `${text.replaceAll("/", "\n")}\n`;
const read = (shape, text) => readInput(parseShape(shape), lines(text));

const NUMBERS = read("t cases; a", "3/7/8/9");
const LISTS = read("t cases; q; q lines a; 0 <= q", "3/1/5/3/5/5/5/1/5");
const EVEN_LISTS = read("t cases; q; q lines a; 0 <= q", "2/1/5/3/5/5/5");
const EMPTY_LIST = read("t cases; q; q lines a; 0 <= q", "2/0/2/5/5");
const GRIDS = read("t cases; n; n x 2 chars .#", "3/2/../../2/##/##/1/.#");

describe("the case that failed", () => {
  it.each([
    ["a line for each case", NUMBERS, "1/0/3", "1/2/3", 2],
    ["blank lines between cases", NUMBERS, "1/0/3", "1//2//3", 2],
    ["an answer with a word too few", NUMBERS, "1/2/3", "1/2 2/3", 2],
    ["an answer with a word too many", NUMBERS, "1 1/2/3", "1/2/3", 1],
    ["an output that ends early", NUMBERS, "1/2", "1/2/3", 3],
    ["labels", NUMBERS, "Case #1:/Case #2:/5/0/Case #3:", "Case #1:/Case #2:/5/6/Case #3:", 2],
    ["a line for each line of a list", LISTS, "1/2/3/0/5", "1/2/3/4/5", 2],
    ["a grid for each case", GRIDS, "../../#./##/.#", "../../##/##/.#", 2],
    ["the first line", NUMBERS, "NO/NO/NO", "YES/1/NO/NO", 1],
    ["the last line", NUMBERS, "YES/1/NO/YES", "YES/1/NO/NO", 3],
  ])("is known from %s", (_, { fill }, output, expected, number) => {
    const found = findFailedCase(casesOf(fill), {
      output: lines(output),
      expected: lines(expected),
    });
    expect(found?.index).toBe(number - 1);
  });

  it.each([
    ["answers of unequal length", NUMBERS, "YES/0/NO/NO", "YES/1/NO/NO"],
    ["lines that happen to divide evenly", NUMBERS, "0/3/9/2/3/0", "0/3/1/2/3/0"],
    ["fewer lines than cases", NUMBERS, "0/2", "1/2"],
    ["all answers on one line", NUMBERS, "1 2 0", "1/2/3"],
    ["lines after the end", NUMBERS, "0/0/0/0", "0/0/0"],
    ["numbers that do not count the cases", NUMBERS, "a 1/0/a 3/a 2", "a 1/5/a 3/a 2"],
    ["two ways to share the lines out", EVEN_LISTS, "1/0/3/4", "1/2/3/4"],
    ["a case that may print nothing", EMPTY_LIST, "0/2", "1/2"],
    ["as many lines as rows, which are no grids", GRIDS, "1/2/0/4/5", "1/2/3/4/5"],
  ])("is not claimed, given %s", (_, { fill }, output, expected) => {
    const outputs = { output: lines(output), expected: lines(expected) };
    expect(findFailedCase(casesOf(fill), outputs)).toBeUndefined();
  });

  it("is not one whose numbers are within the tolerance", () => {
    const isSame = (a, b) => Math.abs(a - b) < 0.1;
    const outputs = { output: "1.01\n2\n4\n", expected: "1\n2\n3\n", isSame };
    expect(findFailedCase(casesOf(NUMBERS.fill), outputs).index).toBe(2);
  });

  it.each([
    ["t cases", "6/1/./1/./1/./1/./2/#/#/1/.", 10],
    ["cases until 0", "1/./1/./1/./1/./2/#/#/1/./0", 9],
  ])("is drawn alone, and found in an input of %s", (head, text, first) => {
    const input = read(`${head}; n; n x 1 chars .#`, text);
    const outputs = { output: lines("0/0/0/0/1/0"), expected: lines("0/0/0/0/2/0") };
    const { draw, examine } = showFailure(input, outputs);
    expect(draw("").panels.map(({ title }) => title)).toEqual(["Case 5"]);
    expect(examine().failedCase).toMatchObject({ first, last: first + 2 });

    const crash = showFailure(input);
    expect(crash.draw("").caption.at(-1)).toMatch(/not known which of the 6 cases failed/);
    expect(crash.examine().failedCase).toBeUndefined();
  });
});

it("numbers the positions of a list by their lines", () => {
  const shape = "r c; 2 x 2 chars .; 6 lines a b; at r,c is .; at a,b is .";
  const picture = showFailure(read(shape, "2 1/../../2 2/1 1/2 2/1 2/2 2/2 2")).draw("");
  expect(picture.toText()).toMatch(/^1 +%\.\(2\) +%\.\(4\)\n2 +@\. +%\.\(1,3,5\+\)$/m);
  const tags = /<g data-ink="tags".*?<\/g>/.exec(picture.toSvg())[0];
  expect(tags.match(/(?<=>)[^<]+/g)).toEqual(["1,3,5+", "2", "4"]);
});

it("marks no cell of two grids whose numbers are within the tolerance", () => {
  const isSame = (a, b) => Math.abs(a - b) < 0.1;
  const outputs = { output: "1.01 2\n3 5\n", expected: "1 2\n3 4\n", isSame };
  expect(showFailure(undefined, outputs).position).toEqual({ row: 1, col: 1 });
});
