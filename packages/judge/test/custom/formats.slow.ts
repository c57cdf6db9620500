import { hashText } from "@grid/shapes";
import { expect, it } from "vitest";
import { judge } from "../../src";
import { FORMATS, weigh } from "./formats";
import { STRUCTURED_FORMATS } from "./structured-formats";
import { inputsOf, printsZero, program, rewriter, spend, stopTheClock } from "./support";

stopTheClock();

/** These reach the bounds, where one input may take a second. */
const CASES = 12;

/** The two inputs of a sample's size that are the least regular, so that chance makes nothing like them. */
function chooseSamples(inputs) {
  const varietyOf = (input) => new Set(input.match(/[^]{4}/g)).size;
  const short = inputs.toSorted((a, b) => Math.abs(a.length - 150) - Math.abs(b.length - 150));
  return short
    .slice(0, 20)
    .sort((a, b) => varietyOf(b) - varietyOf(a))
    .slice(0, 2);
}

/** Whether an input is another than the sample, but begins or ends with much of it. */
function resembles(input, sample) {
  const part = Math.ceil(sample.length / 3);
  return (
    input !== sample &&
    (input.startsWith(sample.slice(0, part)) || input.endsWith(sample.slice(-part)))
  );
}

/** Gives the inputs of a search, up to the first long one, which it fails. */
async function shortInputsOf(shape, samples, seed) {
  const inputs = [];
  const problem = { shape, reference: printsZero, samples: samples.map((input) => ({ input })) };
  const listener = program((input) => (inputs.push(input), Number(input.length > 2000)));
  await judge(problem, listener, { cases: 300, seed, shrinkTime: 0 });
  return inputs;
}

/** Gives the inputs that are tried after the sample. Half of them fail too, so the way down is erratic. */
async function shrink(shape, sample) {
  const inputs = [];
  const solution = program((input) => {
    spend(0.05);
    inputs.push(input);
    return Number(input === sample || hashText(input) % 2 === 0);
  });
  const problem = { shape, reference: printsZero, samples: [{ input: sample }] };
  expect((await judge(problem, solution, { cases: 1 })).failure.shrunk).toBe(true);
  return inputs;
}

it.each([...FORMATS, ...STRUCTURED_FORMATS])(
  "makes, varies and shrinks only valid inputs for %s",
  async (_, shape, check) => {
    const made = await inputsOf(shape, { cases: CASES });
    expect(new Set(made).size).toBe(CASES);
    const short = await shortInputsOf(shape, [], 2);
    const samples = chooseSamples(short);
    const varied = await shortInputsOf(shape, samples, 3);
    const shrunk = [...(await shrink(shape, samples[0])), ...(await shrink(shape, samples[1]))];
    for (const input of new Set([...made, ...short, ...varied, ...shrunk])) weigh(input, check);

    const rewrite = rewriter(shape);
    expect(made.find((input) => rewrite(input) !== input)).toBeUndefined();
    const isVariant = (input) => samples.some((sample) => resembles(input, sample));
    expect(varied.filter(isVariant).length).toBeGreaterThan(3);
  },
);
