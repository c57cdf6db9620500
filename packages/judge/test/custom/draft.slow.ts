import { isGridError } from "@grid/grid-io";
import { parseShape, readInput } from "@grid/shapes";
import { expect, it } from "vitest";
import { draftShape } from "../../src";
import { FORMATS } from "./formats";
import { errorOf, inputsOf, stopTheClock } from "./support";

stopTheClock();

/** Large inputs would only take longer to read. */
const keepSmall = (shape) => shape.replace(/<= (?:2\*10\^5|10\^6)/g, "<= 200");

const SHAPES = [
  ...FORMATS.map(([, shape]) => shape),
  "n; a: 1 x n ints 1..n; distinct(a); n <= 2*10^5",
  "n; n-1 lines a b; tree(n, a, b); n <= 2*10^5",
  "n m; m lines a b; graph(n, a, b)",
  "s; s chars ACGT; len(s) <= 10^6",
  "q; q lines k; k <= 10^18",
  "h w y x; n; n lines r c; q; q lines d l; d chars LRUD; 0 <= n; 2 <= h,w <= 10^9; y,r <= h; x,c <= w; distinct(r, c); r,c != y,x",
  "h w k; h x w chars .ox; h*w <= 2*10^5; k <= max(h, w)",
  "n; s: n x n chars .#; t: n x n chars .#; s: count # >= 1; t: count # >= 1",
  'n m; n x m chars 10; 2 <= n,m; at 1,1 is 1; at n,m is 1; region("1")',
  "t cases; n; a: 1 x n ints 1..10^9; sorted(a); n % 2 = 0; sum(n) <= 2*10^5",
];

function reads(shape, input) {
  try {
    return readInput(shape, input).text === input;
  } catch (error) {
    if (isGridError(error)) return false;
    throw error;
  }
}

/**
 * A draft's layout alone: its rules are dropped, and it allows every number and every symbol of the
 * formats. No draft can know a value that its samples lack, so its advice leaves those to the user.
 */
function layoutOf(draft) {
  const layout = draft.split("\n").filter((line) => line && !/[=(]/.test(line));
  const { names } = parseShape(layout.join("\n"));
  const open = layout.map((line) =>
    line.replace(/chars .*/, "chars .#*@0..9A..Za..z-").replace(/ints .*/, "ints -10^18..10^18"),
  );
  const bounds = names
    .filter(({ name }) => /^[\w()]+$/.test(name))
    .map(({ name, word }) => `${word ? 1 : "-10^18"} <= ${name}`);
  return [...open, ...bounds].join("\n");
}

const withoutLastLine = (input) => input.replace(/.*\n$/, "");

/** The samples are the shortest input, as a statement often has it, and those nearest to 50 and 80 characters. */
async function tryFormat(shape) {
  const made = await inputsOf(shape, { cases: 40, seed: 1 });
  const samples = [0, 50, 80].map((length) => {
    made.sort((a, b) => Math.abs(a.length - length) - Math.abs(b.length - length));
    return made.shift();
  });
  const fresh = (await inputsOf(shape, { cases: 20, seed: 2 })).filter(
    (input) => !samples.includes(input),
  );
  const draft = draftShape(samples);
  const passes = (text) => {
    const parsed = parseShape(text);
    return fresh.every((input) => reads(parsed, input) && !reads(parsed, withoutLastLine(input)));
  };
  expect(fresh.length).toBeGreaterThan(10);
  expect(samples.filter((sample) => !reads(parseShape(draft), sample))).toEqual([]);
  expect(await inputsOf(draft, { cases: 3 })).toHaveLength(3);
  return { shape, draft, samples, hasLayout: passes(layoutOf(draft)), isWhole: passes(draft) };
}

it("drafts the layout of nine formats in ten, which reads fresh inputs and refuses cut ones", async () => {
  const results = [];
  for (const shape of SHAPES) results.push(await tryFormat(keepSmall(shape)));
  const missed = results.filter(({ hasLayout }) => !hasLayout);
  expect(missed.length, JSON.stringify(missed)).toBeLessThanOrEqual(SHAPES.length / 10);
  // With no edit at all, a draft also fails on any symbol or zero that its samples did not show.
  const unedited = results.filter(({ isWhole }) => !isWhole);
  expect(unedited.length, JSON.stringify(unedited)).toBeLessThanOrEqual(SHAPES.length / 10);
}, 60_000);

it.each([
  ["1 2\n", 'inputs is "1 2\\x0a", expected an array of strings'],
  [[], "inputs.length is 0, expected at least 1"],
  [["1\n", 2], "inputs[1] is 2, expected a string"],
])("refuses the argument %j", async (inputs, message) => {
  expect(await errorOf(() => draftShape(inputs))).toMatchObject({
    code: "invalid-argument",
    message,
  });
});

it("names the input that has no layout", async () => {
  const error = await errorOf(() => draftShape(["1\n5\n", "1\n0.5 2\n"]));
  expect(error).toMatchObject({ code: "no-layout", line: 2 });
  expect(error.message).toMatch(/^inputs\[1\]: line 2: found a fraction/);
});
