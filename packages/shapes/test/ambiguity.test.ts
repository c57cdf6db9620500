import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseShape } from "../src";
import { errorOf, range } from "./support";

/** The symbols or numbers that a cell may hold, in order. */
function valuesOf(cells) {
  const { values, isText } = parseShape(`1 x 1 ${cells}`).parts[0].alphabet;
  if (!isText) return values.map((ends) => [...new Set(ends)].join("..")).join(" ");
  const codes = values.flatMap(([least, most]) => range(most - least + 1).map((at) => least + at));
  return String.fromCodePoint(...codes);
}

const sorted = (symbols) => [...new Set(symbols)].sort().join("");
const spellingsIn = (message) => /; write (.+) for .*, or (.+) (?:if|for) /.exec(message).slice(1);

describe("values that could mean two things", () => {
  // What is typed, and then each reading's spelling with the values that it gives.
  it.each([
    ["chars a-d", "a..d", "abcd", '"a-d"', "-ad"],
    ["chars 0-2.", "0..2.", ".012", '"0-2."', "-.02"],
    ["chars a-cA-C", "a..cA..C", "ABCabc", '"a-cA-C"', "-ACac"],
    ["chars a–c", "a..c", "abc", '"a–c"', "ac–"],
    ["chars [a-c]", "a..c", "abc", '"[a-c]"', "-[]ac"],
    ['chars "0","1"', "01", "01", ',"01', '",01'],
    ["chars 0,1", "01", "01", '"0,1"', ",01"],
    ["chars .,#", ".#", "#.", '".,#"', "#,."],
    ["chars a..c,0..1", "a..c0..1", "01abc", '"a..c,0..1"', ",01abc"],
    ["chars a,-,z", '"a-z"', "-az", '"a,-,z"', ",-az"],
    ["chars a,.,.,z", "a.z", ".az", '"a,.,.,z"', ",.az"],
    ["chars '01'", "01", "01", `"'01'"`, "'01"],
    ["chars ‘01’", "01", "01", '"‘01’"', "01‘’"],
    ["chars “01”", "01", "01", '"“01”"', "01“”"],
    ["chars '.','#'", ".#", "#.", `"'.','#'"`, "#',."],
    ["ints 1..100,000", "1..100000", "1..100000", "1..100, 000", "0..100"],
    ["ints 1..2,500", "1..2500", "1..2500", "1..2, 500", "1..2 500"],
    ["ints 1..1,000,000", "1..1000000", "1..1000000", "1..1, 000, 000", "0..1"],
    ["ints -1,000..1,000", "-1000..1000", "-1000..1000", "-1, 000..1, 000", "-1..1"],
  ])("%s is refused, with a spelling for each", async (cells, one, meant, other, literal) => {
    const { code, column, message } = await errorOf(() => valuesOf(cells));
    const [kind] = cells.split(" ");
    expect([code, column]).toEqual(["bad-shape", `1 x 1 ${kind} `.length + 1]);
    expect(spellingsIn(message)).toEqual([one, other]);
    expect([valuesOf(`${kind} ${one}`), valuesOf(`${kind} ${other}`)]).toEqual([meant, literal]);
  });

  it.each([
    ['chars "a..z-"; at 1,1 is ', "a-c"],
    ['chars ".,#"; border ', ".,#"],
    ["ints 0..9999; at 1,1 is ", "1..2,500"],
  ])("are refused in the rule of %s%s", async (start, written) => {
    const { message } = await errorOf(() => valuesOf(start + written));
    for (const spelling of spellingsIn(message)) valuesOf(start + spelling);
  });

  it("are given only spellings that work, whatever is typed", () => {
    const typed = fc.string({ unit: fc.constantFrom(..."az09.,,--'\"“”#"), minLength: 3 });
    let refused = 0;
    const property = fc.property(typed, (written) => {
      try {
        valuesOf(`chars ${written}`);
      } catch ({ message }) {
        if (!message.includes("two things")) return;
        refused++;
        const [meant, literal] = spellingsIn(message).map((text) => valuesOf(`chars ${text}`));
        expect(meant).not.toBe("");
        if (!written.includes("..")) expect(literal).toBe(sorted(written));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(refused).toBeGreaterThan(300);
  });
});

it.each([
  ...["+-*/", "-o", "x-o", "A-z", ".,", ",.", ".#'", "''"].map((text) => [
    `chars ${text}`,
    sorted(text),
  ]),
  ['chars "a..c-"', "-abc"],
  ["ints 0,100", "0 100"],
  ["ints 1..2, 500", "1..2 500"],
  ["ints 1..2,50,5000", "1..2 50 5000"],
  ["ints 0..9,100..200", "0..9 100..200"],
])("%s is plain", (cells, values) => {
  expect(valuesOf(cells)).toBe(values);
});
