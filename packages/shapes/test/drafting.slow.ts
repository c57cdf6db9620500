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
    [["2 3|S..|.#.|4|SNNS"], "n m; a: n x m chars .#S; q; 1 x q chars NS; a: count S = 1"],
    [["5|3 1 4 1 5"], "n; 1 x n ints 1..100"],
    [["3|0 7 123456"], "n; 1 x n ints 0..10^6"],
    [["3|5 -2 700"], "n; 1 x n ints -1000..1000"],
    [["3|1 2 18446744073709551615"], "n; 1 x n ints 1..18446744073709551615"],
    [["3|1 2 -9223372036854775808"], "n; 1 x n ints -9223372036854775808..9223372036854775807"],
    [["0 -5 7 -2000"], "a b c d; 0 <= a; -100 <= b; -10^4 <= d"],
    [["9007199254740993"], "n"],
    [["5|1 2|1 3|3 4|3 5"], "n; n-1 lines a b; tree(n, a, b)"],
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
    [["abba"], "s; s chars ab; len(s) >= 1"],
    [["007"], "s; s chars 07; len(s) >= 1"],
    [["abc", "abcde"], "s; s chars a..z; len(s) >= 1"],
    [["abba|baab"], "s; s chars ab; u; u chars ab; len(s) >= 1; len(u) >= 1"],
    [["1 99999999999999999999"], "a s; s chars 9; len(s) >= 1"],
    [["xxy 2|5 6|7 8"], "s n; s chars xy; n lines a b; len(s) >= 1"],
    [["4|L 3|R 0|L 12|R 7"], "n; n lines s a; s chars LR; 0 <= a"],
    [["3|N 3|E 1|W 2"], "n; n lines s a; s chars NESW"],
    [["3|Ann|Benjamin|Chloe"], "n; n lines s; s chars A..Za..z; len(s) >= 1"],
    [["3|10|011|1"], "n; n lines s; s chars 01; len(s) >= 1"],
    [["3|+1|-1|+11"], "n; n lines s; s chars +-1; len(s) >= 1"],
    [["3 5|.....|....|....."], "n m; n lines s; s chars .; len(s) >= 1"],
    [["8|aaa|aab|aba|abb|baa|bab|bba|bbb"], "n; n lines s; s chars ab; len(s) = 3"],
    [["3|aab|7|b|8|abab|9"], "t cases; s; s chars ab; a; len(s) >= 1"],
    [["8|3 1 8 2 7 4 6 5"], "n; a: 1 x n ints 1..n; distinct(a)"],
    [["8|3 1 0 2 7 4 6 5"], "n; a: 1 x n ints 0..n-1; distinct(a)"],
    [["9|1 2 3 4 5 6 7 8 9"], "n; 1 x n ints 1..100"],
    [["4|3|3 1 3|4|4 4 1 2|5|2 5 1 1 1|6|1 6 2 2 2 3"], "t cases; n; 1 x n ints 1..n"],
    [["2 3|.;,|..."], 'n m; n x m chars ".,;"'],
    [['2 3|"";|"";'], 'n m; n x m chars ";""'],
    [["2 3|0-9|000"], 'n m; n x m chars "0-9"'],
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
      "It is a guess that exactly one cell holds S. Unless the statement promises that, remove: count S = 1",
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
    [/len\(s\) from 1 to 30.*: 1 <= len\(s\) <= 100$/m, ["abba"], ["4|abba"]],
    [/guess that s is one symbol.*add: len\(s\) >= 1$/m, ["3|L 5|R 6|L 7"], ["3|L 5|RR 6|L 7"]],
    [/any word as s.*generator/, ["4|add 5|del 5|add 7|add 8"], ["4|ann 5|bob 5|cy 7|dan 8"]],
    [/: sum\(n\*m\) <= /, ["2|1 3|..#|3 1|.|#|."], ["1 3|..#"]],
    [/: sum\(len\(s\)\) <= /, ["3|aab|7|b|8|abab|9"], ["aab|7"]],
    [/write: a: 1 x n ints 1..n$/m, ["4|3 1 4 2"], ["4|3 1 5 2"]],
    [/above k.*write: 1 x n ints 1..k$/m, ["5 1 7|7 1 7 2 2"], ["5 1 7|8 1 7 2 2"]],
    [/by chance/, ["9|7 7 7|8 8 8 8|6 6|9 9 9 9 9"], ["9|7 7 7"]],
  ])("says %s only where it is so", (sentence, samples, others) => {
    expect(draft(...samples).advice.join("\n")).toMatch(sentence);
    expect(draft(...others).advice.join("\n")).not.toMatch(sentence);
  });
});

describe("a rule", () => {
  const array = (values) => `${values.length}|${values.join(" ")}`;
  const edges = (nodes, pairs) =>
    [`${nodes} ${pairs.length}`, ...pairs.map((pair) => pair.join(" "))].join("|");
  const points = (pairs) => [pairs.length, ...pairs.map((pair) => pair.join(" "))].join("|");
  const squares = (count) => range(count).map((at) => at * at);
  const scattered = (count) => range(count).map((at) => 500 + ((at * 7) % count));
  const square = (side) =>
    range(side * side).map((at) => [900 + (at % side), 900 + Math.floor(at / side)]);
  const clique = (nodes) => range(nodes).flatMap((a) => range(a).map((b) => [a + 1, b + 1]));
  const ring = (nodes) => range(nodes).map((at) => [at + 1, ((at + 1) % nodes) + 1]);
  const comb = (teeth) =>
    `9 ${3 * teeth}|${".".repeat(3 * teeth)}${`|${".##".repeat(teeth)}`.repeat(8)}`;

  /** Each has samples that make it likely, that only allow it, and that break it. */
  it.each([
    ["distinct(a)", "8|3 1 8 2 7 4 6 5", "5|3 1 5 2 4", "8|3 1 8 2 7 4 6 6"],
    ["distinct(a)", array(scattered(80)), array(scattered(10)), array([...scattered(80), 500])],
    ["sorted(a)", array(squares(30)), array(squares(8)), array([...squares(30), 5])],
    [
      "sorted(a)",
      ...[squares(30), squares(8), [...squares(30), 5]].map((all) =>
        points(all.map((one) => [one])),
      ),
    ],
    ["tree(n, a, b)", "5|1 2|1 3|3 4|3 5", "3|1 2|1 3", "5|1 2|1 3|3 2|4 5"],
    [
      "graph(n, a, b)",
      edges(12, clique(11)),
      edges(5, clique(4)),
      edges(12, [...clique(11), [1, 2]]),
    ],
    ["connected(n, a, b)", edges(9, ring(9)), edges(9, ring(9)), edges(10, ring(9))],
    ["distinct(a, b)", points(square(7)), points(square(3)), points([...square(7), [900, 900]])],
    ['region(".")', comb(80), comb(3), comb(80).replace("|..", "|.#")],
    ["count S = 1", "2 3|S..|.#.", "2 3|SOO|OXX", "2 3|S..|.#S"],
  ])("such as %s is written on good evidence, and offered on less", async (rule, ...samples) => {
    // Only many sparse graphs show that it is no chance.
    const copies = rule.startsWith("connected") ? 12 : 1;
    const likely = draft(...range(copies).map(() => samples[0]));
    const [possible, broken] = samples.slice(1).map((sample) => draft(sample));
    const endsWith = (ending) => (sentence) => sentence.endsWith(`${ending}: ${rule}`);
    expect(likely.shape).toContain(`\n${rule}\n`);
    expect(likely.advice.find(endsWith("remove"))).toMatch(/^It is a guess/);
    expect(await makeInputs(likely.shape, 3)).toHaveLength(3);
    expect(possible.shape).not.toContain(rule);
    expect(possible.advice.some(endsWith("add"))).toBe(true);
    readInput(parseShape(possible.shape + rule), samples[1].replaceAll("|", "\n"));
    expect([broken.shape, ...broken.advice].join("\n")).not.toContain(rule);
  });
});

describe("a refusal", () => {
  it.each(
    [
      [["2|1 2||0.5 3"], "1.in: line 4: found a fraction"],
      [["3|1.5|2.5|3.5"], "1.in: line 2: found a fraction"],
      [
        ["1|5", `12|${"push 3|pop|".repeat(6)}`],
        "found lines whose form depends on their first word",
      ],
      [[`20|${"1 7 9|2 8|".repeat(9)}2 9|3`], "found lines whose form depends on their first word"],
      [["3|ab cd e"], "1.in: line 2: found a sentence or a row of words"],
      [["to be or not to be"], "1.in: line 1: found a sentence or a row of words"],
      [["3|01 02 03"], "1.in: line 2: found a row of numbers with a plus sign, a leading zero"],
      [["1\t\t2"], "1.in: line 1: found an empty field"],
      [["1|\x1b[2J"], "1.in: line 2: found a character that cannot be printed"],
      [["2 2|..|.#", "1 3|...", "5 4|....|...."], "3.in: line 3: found the end of the sample"],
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
      : random(3)
        ? [symbols, ""]
        : [[...symbols, symbols.join(""), "2"], pick([" ", "\t", "\t\t"])];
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
