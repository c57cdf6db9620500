// Random shapes: put together by the grammar, and then often damaged.
import { isGridError } from "@grid/grid-io";
import { createRandom } from "@grid/grid-io/internal/generators";
import { expect } from "vitest";
import { judge } from "../../src";
import { hashText } from "@grid/shapes";
import { FORMATS } from "./formats";
import { printsZero, program, range, rewriter, spend } from "./support";

const SCRAPS = [
  ...'nmxq019 ;\n,."#-+*×^<=>≤!`\\\t\0é🐭\ud800',
  ..."at is border count chars ints lines cases until end .. != 1e9 10^99 __proto__".split(" "),
];

function compose(random) {
  const pick = (items) => items[random(items.length)];
  const names = ["n", "m", ...(random(2) ? ["a", "b"] : [])];
  const side = () => pick(["n", "m", "n", "m", "2", "n+1", "m-1", "n-m", "2*n-1"]);
  const [cells, ...values] = pick([
    ["chars .#A", ".", "#", "A"],
    ["chars 0..3", "0", "1..2", "3"],
    ["ints -1..2,9", "-1", "0..2", "9"],
  ]);
  const layout = [
    pick(["", "", "", "t cases; t <= 3", "cases until 1 1", "cases until end"]),
    names.join(" "),
    `${side()} x ${side()} ${cells}`,
    pick(["", "", "", `${side()} x ${side()} ${cells}`]),
  ];
  if (random(3) === 0) {
    layout.push(`${side()} lines u v`);
    names.push("u", "v");
  }
  const atom = () => (random(3) ? pick(names) : `${random(7) - 1}`);
  const term = () => (random(3) ? atom() : `${atom()}${pick([..."+-*"])}${atom()}`);
  const sign = () => pick(["<=", "<=", "<", "=", ">=", ">", "!="]);
  const rule = () =>
    pick([
      () => `${term()} ${sign()} ${term()}`,
      () => `${term()} <= ${pick(names)},${pick(names)} <= ${term()}`,
      () => `count ${pick(values)} ${sign()} ${random(4) ? term() : `count ${pick(values)}`}`,
      () => `at ${term()},${term()} is ${pick(values)}`,
      () => `border ${pick(values)}`,
    ])();
  return [...layout, "n,m <= 6", ...range(random(4)).map(rule)].filter(Boolean).join("; ");
}

function damage(shape, random) {
  const at = random(shape.length + 1);
  const scrap = random(4) ? SCRAPS[random(SCRAPS.length)] : "";
  return shape.slice(0, at) + scrap + shape.slice(at + random(3));
}

function randomShape(seed) {
  const random = createRandom(seed);
  if (seed % 2 === 0) return compose(random);
  const whole = random(2) ? compose(random) : FORMATS[random(FORMATS.length)][1];
  return range(1 + random(3)).reduce((shape) => damage(shape, random), whole);
}

/** Gives how many shapes had each outcome: `valid`, or an error's code. */
export async function tryShapes(seeds) {
  const outcomes = {};
  for (const shape of seeds.map(randomShape)) {
    const inputs = [];
    let outcome = "valid";
    try {
      // It fails on half of the inputs from the third on, so that shrinking makes some too.
      const solution = program((input) => {
        spend(0.5);
        return Number(inputs.push(input) > 2 && hashText(input) % 2 === 0);
      });
      const { notes } = await judge({ shape, reference: printsZero }, solution, { cases: 4 });
      expect(notes.join(), shape).not.toMatch(/lack a rule|undefined|NaN/);
    } catch (error) {
      if (!isGridError(error)) throw new Error(JSON.stringify(shape), { cause: error });
      outcome = error.code;
      expect(["bad-shape", "impossible-shape", "too-large"], shape).toContain(outcome);
      expect(error.message, shape).not.toMatch(/[^\P{C}\n]|undefined|NaN/u);
    }
    if (outcome === "valid") expect(inputs.map(rewriter(shape)), shape).toEqual(inputs);
    outcomes[outcome] = 1 + (outcomes[outcome] ?? 0);
  }
  return outcomes;
}
