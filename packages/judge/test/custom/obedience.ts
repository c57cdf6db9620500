// Random shapes with large products, lists that may be empty and counted positions. Each comes with a
// check in BigInt, which shares no code with the engine.
import { isGridError } from "@grid/grid-io";
import { createRandom } from "@grid/grid-io/internal/generators";
import { judge } from "../../src";
import { hashText } from "@grid/shapes";
import { printsZero, program, range, spend } from "./support";

const LARGEST = 2n ** 63n - 1n;
const SIGNS = {
  "<": (x, y) => x < y,
  "<=": (x, y) => x <= y,
  ">": (x, y) => x > y,
  "=": (x, y) => x === y,
  "!=": (x, y) => x !== y,
};

const valueOf = (term, values) =>
  term.split(" + ").reduce((sum, product) => {
    const factors = product.split("*").map((word) => values[word] ?? BigInt(word));
    return sum + factors.reduce((x, y) => x * y);
  }, 0n);

const holds = ([left, sign, right], values) =>
  SIGNS[sign](valueOf(left, values), valueOf(right, values));

export function composeProducts(random) {
  const pick = (items) => items[random(items.length)];
  const ends = (name) => {
    const most = pick([9n, 10n ** 9n, 10n ** 9n, 94906267n, 2n ** 53n, LARGEST]);
    return [
      [`${pick([0n, 1n, 1n, -most, most - 3n])}`, "<=", name],
      [name, "<=", `${most}`],
    ];
  };
  function ruleAbout(names) {
    const factor = () => (random(6) ? pick(names) : `${pick([-1n, 2n, 999999937n])}`);
    const product = () => [pick(names), ...range(random(3)).map(factor)].join("*");
    const term = () => product() + pick(["", "", ` + ${product()}`, ` + ${pick([1n, -LARGEST])}`]);
    return [term(), pick(["<", "<", "<=", ">", "=", "!="]), term()];
  }
  const lone = [..."abc"];
  const rules = [
    ...lone.flatMap(ends),
    ...range(1 + random(2)).map(() => ruleAbout(lone)),
    ["0", "<=", "n"],
    ...[..."nhw"].map((name) => [name, "<=", "4"]),
  ];
  // Only these limit h and w from below.
  const ofLines = [
    ["r", "<=", "h"],
    ["r", pick(["<=", "<"]), "w"],
    ...ends("u"),
    ...range(random(2)).map(() => ruleAbout([..."uuab"])),
  ];
  const at = pick(["", ".ST", "ST", "#T", "S"]);
  const [starts, mostTargets] = [1 + random(2), random(3)];
  const cells = `2 x 3 chars .#ST; count S = ${starts}; count T <= ${mostTargets}; at y,x is ${at}`;
  const written = [...rules, ...ofLines].map((rule) => rule.join(" "));
  const shape = [`h w n a b c${at && " y x"}`, "n lines r u", at && cells, ...written].join(";");

  function isValid(input) {
    const [head, ...lines] = input.trimEnd().split("\n");
    const [h, w, n, a, b, c, y, x] = head.split(" ").map(BigInt);
    const values = { h, w, n, a, b, c };
    const rows = lines.splice(Number(n));
    const countOf = (symbol) => rows.join("").split(symbol).length - 1;
    return (
      h >= 1n &&
      w >= 1n &&
      rules.every((rule) => holds(rule, values)) &&
      lines.length === Number(n) &&
      lines.every((line) => {
        const [r, u] = line.split(" ").map(BigInt);
        return r >= 1n && ofLines.every((rule) => holds(rule, { ...values, r, u }));
      }) &&
      (!at ||
        (/^[.#ST]{3},[.#ST]{3}$/.test(rows.join()) &&
          countOf("S") === starts &&
          countOf("T") <= mostTargets &&
          at.includes(rows[y - 1n]?.[x - 1n])))
    );
  }
  return { shape, isValid };
}

/** Gives the inputs, generated, varied or shrunk, that break their shapes, and how many were seen in all. */
export async function findDisobedient(compose, seeds) {
  const broken = [];
  let seen = 0;
  for (const seed of seeds) {
    const { shape, isValid } = compose(createRandom(seed));
    const inputs = [];
    // It fails on some of the later inputs, so that shrinking makes some too.
    const solution = program((input) => {
      spend(0.25);
      seen++;
      if (!isValid(input)) broken.push({ shape, input });
      return Number(inputs.push(input) > 20 && hashText(input) % 2 === 0);
    });
    const search = (samples) =>
      judge({ shape, samples, reference: printsZero }, solution, { cases: 25, seed });
    try {
      await search([]);
      // Again with one of those inputs as a sample, so that varying makes some too.
      await search([{ input: inputs.splice(0).slice(0, 20).at(-1) }]);
    } catch (error) {
      if (!isGridError(error) || error.code !== "impossible-shape")
        throw new Error(shape, { cause: error });
    }
  }
  return { broken, seen };
}
