import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_HISTORY, record, travel, trim } from "../playground/history";
import { applyLineEdits, findLineEdits } from "../playground/recipe";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });
const text = fc.string({ unit: fc.constantFrom("A", "B", "\n", '"', "😀", "😁"), maxLength: 8 });
const states = fc.array(fc.record({ input: text, start: fc.option(fc.nat(20)) }), { minLength: 2 });
const viaJson = (value) => JSON.parse(JSON.stringify(value));

it("undoes and redoes as a list of whole states would", () => {
  check(states, (all) => {
    let history = all.slice(1).reduce((old, state, at) => record(old, all[at], state), NO_HISTORY);
    const distinct = all.filter((one, at) => JSON.stringify(one) !== JSON.stringify(all[at - 1]));
    let state = all.at(-1);
    const go = (way, expected) => {
      const [fields, moved] = travel(viaJson(history), state, way);
      [state, history] = [{ ...state, ...fields }, moved];
      expect(state).toEqual({ ...expected });
    };
    for (const expected of distinct.slice(0, -1).reverse()) go("past", expected);
    go("past", distinct[0]);
    for (const expected of distinct.slice(1)) go("future", expected);
  });
});

it("keeps a click on a large grid small, and drops the oldest edits when room runs out", () => {
  const grids = ["A", "B", "C"].map((letter) => ({ input: ".".repeat(1e5) + letter + "..." }));
  const history = record(record(NO_HISTORY, grids[0], grids[1]), grids[1], grids[2]);
  expect(JSON.stringify(history).length).toBeLessThan(100);
  expect(trim(history, 40).past).toEqual(history.past.slice(1));
});

it("rebuilds an edited input from the generated one", () => {
  check(text, text, (generated, input) => {
    const edits = findLineEdits(generated, input);
    if (edits) expect(applyLineEdits(generated, viaJson(edits))).toBe(input);
    else expect(generated.split("\n").length).not.toBe(input.split("\n").length);
  });
});
