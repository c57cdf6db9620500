import { isGridError } from "@grid/grid-io";
import { createRandom } from "@grid/grid-io/internal/generators";
import { describe, expect, it } from "vitest";
import { draftFrom, parseShape, readInput } from "../src";
import { errorOf, makeInputs, range } from "./support";

/** In a sample here, `|` is a line end. */
const draft = (...texts) =>
  draftFrom(texts.map((text, at) => ({ name: `${at + 1}.in`, text: text.replaceAll("|", "\n") })));

describe("a draft", () => {
  it.each([
    [["2 3|..#|#.."], "n m; n x m chars .#"],
    [["3 2|..#|#.."], "n m; m x n chars .#"],
    [["3|101|111|100"], "n; n x n chars 01"],
    [["2 4|0 1 1 0|1 0 0 0"], "n m; n x m ints 0..1"],
    [["3 4|S..#|.#..|...E"], "n m; n x m chars .#ES; count E = 1; count S = 1"],
    [["2 3|S..|.#E", "2 3|SE.|.#E"], "n m; n x m chars .#ES; count S = 1"],
    [["2 3|S..|.#.|4|SNNS"], "n m; n x m chars .#S; q; 1 x q chars NS"],
    [["5|3 1 4 1 5"], "n; 1 x n ints 1..100"],
    [["3|0 7 123456"], "n; 1 x n ints 0..10^6"],
    [["3|5 -2 700"], "n; 1 x n ints -1000..1000"],
    [["3|1 2 18446744073709551615"], "n; 1 x n ints 1..18446744073709551615"],
    [["3|1 2 -9223372036854775808"], "n; 1 x n ints -9223372036854775808..9223372036854775807"],
    [["0 -5 7 -2000"], "a b c d; 0 <= a; -100 <= b; -10^4 <= d"],
    [["9007199254740993"], "n"],
    [["5|1 2|1 3|3 4|3 5"], "n; n-1 lines a b"],
    [["4 0", "5 3|1 2|2 3|4 5"], "n m; m lines a b; 0 <= m"],
    [["2|3 0|4 3|1 2|2 3|3 4"], "t cases; n m; m lines a b; 0 <= m"],
    [["4|1 5 2 9|3|1 2|2 4|3 3"], "n; 1 x n ints 1..100; q; q lines a b"],
    [["2|3|5 6 7|4|9 8 7 6"], "t cases; n; 1 x n ints 1..100"],
    [["1 2|.#|2 3|...|#.#|0 0"], "cases until 0 0; n m; n x m chars .#"],
    [["1 2|.#|2 3|...|#.#|3 1|.|.|#"], "cases until end; n m; n x m chars .#"],
    [["..#|#..|..."], "3 x 3 chars .#"],
    [["7|example"], "n; 1 x n chars a..z"],
    [["2 5|QWQEW|RTTQW"], "n m; n x m chars A..Z"],
    [["3 4|0 2|....|.#..|..##"], "n m; a b; n x m chars .#; 0 <= a,b"],
    [["0 2"], "a b; 0 <= a"],
    [["abba"], "1 x 4 chars ab"],
    [["007"], "1 x 3 chars 07"],
    [["2 3|.;,|..."], 'n m; n x m chars ".,;"'],
    [['2 3|"";|"";'], 'n m; n x m chars ";""'],
    [["2 3|0-9|000"], 'n m; n x m chars "0-9"; count 9 = 1'],
    [["\ufeff2 3 \r\n\r\n..#\t\r\n#.."], "n m; n x m chars .#"],
  ])("of %j is %s, and makes cases", async (samples, expected) => {
    const { shape } = draft(...samples);
    expect(shape).toBe(`${expected.replaceAll("; ", "\n")}\n`);
    expect(await makeInputs(shape, 3)).toHaveLength(3);
  });

  it("reads a sample too long to be read again while drafting", () => {
    const text = `60000\n${range(60_000)
      .map((at) => `${at - 5}\t${at % 7}\r\n`)
      .join("")}`;
    const { shape } = draft(text);
    expect(shape).toBe("n\nn lines a b\n-100 <= a\n0 <= b\n");
    expect(readInput(parseShape(shape), text).fill.values.n).toBe(60_000);
  });
});

it("finds a long layout among hundreds of samples of small numbers", () => {
  const random = createRandom(1);
  const row = (length, gap) =>
    range(length)
      .map(() => 1 + random(3))
      .join(gap);
  const samples = range(300).map(() => {
    const [n, m, q] = range(3).map(() => 1 + random(3));
    return [
      `${n} ${m}`,
      row(2, " "),
      ...range(n).map(() => row(m, " ")),
      q,
      ...range(q).map(() => row(4, " ")),
    ].join("|");
  });
  expect(draft(...samples).shape).toBe("n m\na b\nn x m ints 1..3\nq\nq lines c d e f\n");
});

describe("the advice", () => {
  it("gives the default bounds, and lines to edit", () => {
    expect(draft("2 3 5000|S.#|#..").advice).toEqual([
      "Cases will have n,m from 1 to 30 and k from 1 to 100, though the samples go higher for k. Add the statement's bounds, with lines such as: 1 <= k <= 10^4",
      "The samples may lack some symbols. Make them those of the statement, in: n x m chars .#S",
      "Unless the statement promises exactly one S, remove: count S = 1",
    ]);
  });

  it.each([
    [/rows from columns.*: n m; m x n chars .#$/m, ["2 2|.#|.."], ["2 2|.#|..", "1 2|.#"]],
    [
      /Another layout.*: n; n lines a b c d$/m,
      ["4|1 2 3 4|1 2 3 4|1 2 3 4|1 2 3 4"],
      ["4|1 2 3 4"],
    ],
    [/gives the size 3,/, ["..#|#..|..."], ["3|..#|#..|..."]],
    [/add: a,b <= n$/m, ["5 3|1 2|2 5|3 4"], ["5 3|1 2|2 6|3 4"]],
    [/range of cells.*: 1 x n ints 1..100$/m, ["3|5 6 7"], ["3|5|6|7"]],
    [/lower bound.*: -100 <= b$/m, ["1 -2"], ["1 0"]],
    [/by chance/, ["9|7 7 7|8 8 8 8|6 6|9 9 9 9 9"], ["9|7 7 7"]],
  ])("says %s only where it is so", (sentence, samples, others) => {
    expect(draft(...samples).advice.join("\n")).toMatch(sentence);
    expect(draft(...others).advice.join("\n")).not.toMatch(sentence);
  });
});

describe("a refusal", () => {
  it.each(
    [
      [["2|1 2||0.5 3"], "1.in: line 4: found a fraction"],
      [["3|1.5|2.5|3.5"], "1.in: line 2: found a fraction"],
      [["1|5", "2|push 3|pop"], "2.in: line 2: found a line that mixes words and numbers"],
      [["1 2|A B"], "1.in: line 2: found blanks between words or symbols"],
      [["1 99999999999999999999"], "1.in: line 1: found a number past 64 bits"],
      [["1\t\t2"], "1.in: line 1: found an empty field"],
      [["09 30"], "1.in: line 1: found a number with a leading zero"],
      [["1|\x1b[2J"], "1.in: line 2: found a character that cannot be printed"],
      [["3 5|.....|....|....."], "1.in: line 3: found rows of unequal length"],
      [["3 4|....|....|..."], "1.in: line 4: found rows of unequal length"],
      [["3 4|....|...|...."], "found rows of unequal length"],
      [["2 2|..|.#", "3 4|....|....|..."], "2.in: line 4: found rows of unequal length"],
      [["2 2|..|.#", "1 3|...", "5 4|....|...."], "3.in: line 3: found the end of the sample"],
      [["abc", "abcde"], "2.in: line 1: found a word whose length is neither fixed nor given"],
      [["1 2", "1 2 3"], '2.in: line 1: found no layout that goes on with "1 2 3"'],
      [[String.fromCodePoint(...range(5000).map((at) => 0xac00 + at))], "different symbols"],
    ].map(([samples, message]) => [message, samples]),
  )("says %s", (message, samples) => {
    const error = errorOf(() => draft(...samples));
    expect(error.code).toBe("no-layout");
    expect(error.message).toContain(message);
    expect(error.message).not.toContain("\x1b");
  });

  it("names an empty sample", () => {
    const error = errorOf(() => draft("1", "\ufeff \r\n"));
    expect(error.code).toBe("empty-input");
    expect(error.message).toMatch(/^2.in: found an empty sample/);
  });
});

it("drafts a shape that reads any text as it is written and makes cases, or refuses the text", async () => {
  const random = createRandom(1);
  const pick = (items) => items[random(items.length)];
  const NUMBERS =
    "0 0 1 1 2 2 3 3 4 -1 101 007 1.5 -9223372036854775808 18446744073709551615".split(" ");
  const SYMBOLS = [...`..##"'“,;-=<[]\`|\\azAZx019가😀\0`];
  function makeLines() {
    const [rows, cols] = [1 + random(3), 1 + random(4)];
    const symbols = range(1 + random(4)).map(() => pick(SYMBOLS));
    const [cells, gap] = random(2)
      ? [NUMBERS, pick([" ", " ", " ", "\t", "\t\t", "\u00a0", "\u2003", "\f"])]
      : [symbols, ""];
    const header = pick([[], [`${rows}`], [`${rows} ${cols}`], [`${cols} ${rows}`]]);
    return [
      ...header,
      ...range(rows).map(() =>
        range(cols)
          .map(() => pick(cells))
          .join(gap),
      ),
    ];
  }
  let drafted = 0;
  for (let round = 0; round < 600; round++) {
    const samples = range(pick([1, 1, 2])).map(() => range(1 + random(2)).flatMap(makeLines));
    const texts = samples.map((lines) => lines.join(pick(["\n", "\r\n", " \n\n"])));
    let shape;
    try {
      ({ shape } = draftFrom(texts.map((text) => ({ name: "sample", text }))));
    } catch (error) {
      if (!isGridError(error)) throw error;
      // An error of the reader's names no sample. There must be none, since long samples are not verified.
      expect(error.message).toMatch(/^sample: line \d+: found /);
      continue;
    }
    drafted++;
    texts.forEach((text, at) =>
      expect(readInput(parseShape(shape), text).text).toBe(
        `${samples[at].join("\n").replace(/[^\S\n]+/g, " ")}\n`,
      ),
    );
    expect(await makeInputs(shape, 1), shape).toHaveLength(1);
  }
  expect(drafted).toBeGreaterThan(150);
});
