// Random shapes: put together by the grammar, and then often damaged.
import { isGridError } from "@grid/grid-io";
import { createRandom } from "@grid/grid-io/internal/generators";
import { expect } from "vitest";
import { judge } from "../../src";
import { hashText } from "@grid/shapes";
import { FORMATS } from "./formats";
import { STRUCTURED_FORMATS } from "./structured-formats";
import { printsZero, program, range, rewriter, spend } from "./support";

const SCRAPS = [
  ...'nmxq019 ;\n,."#-+*×^<=>≤!`\\\t\0é🐭\ud800',
  ..."at is border count chars ints lines cases until end .. != 1e9 10^99 __proto__".split(" "),
  ...":()%{}−≦≧·³⁹",
  ..."distinct( sorted( graph( connected( tree( region( min( max( len( sum( a: ()".split(" "),
  ...String.raw`\le \leq \ge \geq \times \cdot ^{ 10^{9} 10³ %0`.split(" "),
];

/** What a sign may look like in a statement. */
const PASTED = {
  "<=": ["≤", "≦", "\\le", "\\leq"],
  ">=": ["≥", "≧", "\\ge", "\\geq"],
  "*": ["×", "·", "\\times", "\\cdot"],
  "-": ["−"],
};

/** A rule of terms alone, as it would be copied from a page. */
function paste(rule, random) {
  const pasted = rule.replace(
    /[<>]=|[*-]/g,
    (sign) => ` ${PASTED[sign][random(PASTED[sign].length)]} `,
  );
  return random(2) ? pasted : `(${pasted})`;
}

function compose(random) {
  const pick = (items) => items[random(items.length)];
  const names = ["n", "m", ...(random(2) ? ["a", "b"] : [])];
  const side = () => pick(["n", "m", "n", "m", "2", "n+1", "m-1", "n-m", "2*n-1"]);
  const [cells, ...values] = pick([
    ["chars .#A", ".", "#", "A"],
    ["chars 0..3", "0", "1..2", "3"],
    ["ints -1..2,9", "-1", "0..2", "9"],
    [`ints ${pick(["1..n", "0..n*m", "-n..m", "n..m"])}`, "1", "1..2"],
  ]);
  const layout = [
    pick(["", "", "", "t cases; t <= 3", "cases until 1 1", "cases until end"]),
    names.join(" "),
    `g: ${side()} x ${side()} ${cells}`,
    pick(["", "", "", `${side()} x ${side()} ${cells}`]),
  ];
  const region = cells.startsWith("chars") ? `"${pick(values)}"` : pick(values);
  const structures = ["distinct(g)", "sorted(g)", `region(${region})`, `g: region(${region})`];
  if (layout[0]) structures.push(`sum(${side()}) <= ${random(20)}`, "sum(n*m) <= 40");
  if (random(3) === 0) {
    layout.push(`${side()} lines u v`);
    names.push("u", "v");
    structures.push(
      ...["distinct(u)", "distinct(u, v)", "sorted(v)"],
      ...["graph", "connected", "tree"].map((kind) => `${kind}(${side()}, u, v)`),
    );
  }
  if (random(4) === 0) {
    layout.push(
      pick(["s", "s k", "n lines s", "2 lines k s"]),
      `s chars ${pick(["ab", "0..9", "-"])}`,
    );
    names.push("len(s)");
  }
  const atom = () => (random(3) ? pick(names) : `${random(7) - 1}`);
  const compound = () =>
    pick([
      () => `${term()}${pick([..."+-*%"])}${atom()}`,
      () => `${atom()}${pick([..."+-*%"])}(${term()})`,
      () => `${pick(["min", "max"])}(${term()}, ${term()})`,
    ])();
  const term = () => (random(3) ? atom() : compound());
  const label = () => pick(["", "g: "]);
  const sign = () => pick(["<=", "<=", "<", "=", ">=", ">", "!="]);
  const rule = () =>
    pick([
      () => `${term()} ${sign()} ${term()}`,
      () => `${term()} <= ${pick(names)},${pick(names)} <= ${term()}`,
      () => paste(`${term()} ${sign()} ${term()}`, random),
      () => `${pick(names)} <= ${pick(["10¹", "2³", "2^{3}"])}`,
      () => pick(structures),
      () => pick(structures),
      () =>
        `${label()}count ${pick(values)} ${sign()} ${random(4) ? term() : `count ${pick(values)}`}`,
      () => `${label()}at ${term()},${term()} is ${pick(values)}`,
      () => `${label()}border ${pick(values)}`,
    ])();
  return [...layout, "n,m <= 6", ...range(random(4)).map(rule)].filter(Boolean).join("; ");
}

/** Their sizes are cut down, so that their largest inputs are quick to make. */
const KNOWN = [...FORMATS, ...STRUCTURED_FORMATS].map(([, shape]) =>
  shape.replace(/10\^[56]/, "10^2"),
);

function damage(shape, random) {
  const at = random(shape.length + 1);
  const scrap = random(4) ? SCRAPS[random(SCRAPS.length)] : "";
  return shape.slice(0, at) + scrap + shape.slice(at + random(3));
}

function randomShape(seed) {
  const random = createRandom(seed);
  if (seed % 2 === 0) return compose(random);
  const whole = random(2) ? compose(random) : KNOWN[random(KNOWN.length)];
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
