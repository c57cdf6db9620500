// Words, on a line and in a list.
import { cutsOf, patternsOf, range, tuplesOf, upTo } from "../enumerate";
import { must, toWhole } from "../strict-text";
import { SIDES, sum } from "../walks";
import { LETTERS } from "./layouts";

const TEXT_AND_PATTERN = {
  shape: "s; p; s,p chars a..z; len(s) <= 200; len(p) <= len(s)",
  read(text) {
    const s = text.word(LETTERS, 200);
    return { s, p: text.word(LETTERS, s.length) };
  },
  all: (cells) =>
    [...patternsOf(cells)].flatMap((word) =>
      upTo(cells - 1).map((at) => `${word.slice(0, at)}\n${word.slice(at)}\n`),
    ),
};

const readWords = (symbols) => (text) =>
  range(...text.numbers(1, 1, 40)).map(() => text.word(symbols, 8));

const listsOfWords = (symbols) => (cells) =>
  [...tuplesOf(cells, symbols)]
    .flatMap((letters) => [...cutsOf(letters.join(""))])
    .map((words) => `${words.length}\n${words.join("\n")}\n`);

export const WORDS = [
  {
    name: "the places of a pattern, without those that overlap",
    ...TEXT_AND_PATTERN,
    fewest: 5,
    reference: ({ s, p }) => range(s.length).filter((at) => s.startsWith(p, at)).length,
    twin({ s, p }, slips) {
      let found = 0;
      for (let at = s.indexOf(p); at >= 0; at = s.indexOf(p, at + (slips ? p.length : 1))) found++;
      return found;
    },
  },
  {
    name: "a search for a pattern that never backs up",
    ...TEXT_AND_PATTERN,
    fewest: 7,
    reference: ({ s, p }) => s.includes(p),
    twin({ s, p }, slips) {
      for (let at = 0, matched = 0; at < s.length; at++) {
        if (s[at] === p[matched]) matched++;
        else if (slips) matched = Number(s[at] === p[0]);
        else [at, matched] = [at - matched, 0];
        if (matched === p.length) return true;
      }
      return false;
    },
  },
  {
    name: "the shortest block that a word repeats, which may be cut off",
    shape: "s; s chars a..z; 12 <= len(s) <= 200",
    read(text) {
      const s = text.word(LETTERS, 200);
      must(s.length >= 12);
      return s;
    },
    // No input is smaller.
    fewest: 12,
    reference: (s) => (s + s).indexOf(s, 1),
    twin: (s, slips) =>
      upTo(s.length).find(
        (step) => s.startsWith(s.slice(step)) && (slips || s.length % step === 0),
      ),
  },
  {
    name: "groups of anagrams, told apart by the sum of their letters",
    shape: "n; n lines w; w chars a..z; n <= 40; len(w) <= 8",
    read: readWords(LETTERS),
    // Whatever the letters, one never has the sum of two.
    all: listsOfWords("abc"),
    fewest: 4,
    reference: (words) => new Set(words.map((word) => [...word].sort().join(""))).size,
    twin(words, slips) {
      const keyOf = (word) =>
        slips
          ? sum([...word].map((letter) => letter.charCodeAt(0)))
          : `${[...LETTERS].map((letter) => word.split(letter).length)}`;
      return new Set(words.map(keyOf)).size;
    },
  },
  {
    name: "the largest number from pieces, in the order of a dictionary",
    shape: "n; n lines w; w chars 1..9; n <= 40; len(w) <= 8",
    read: readWords("123456789"),
    all: listsOfWords("123456789"),
    fewest: 3,
    reference: (words) => words.toSorted((a, b) => (b + a).localeCompare(a + b)).join(""),
    twin: (words, slips) =>
      words
        .map((word) => [slips ? word : word.padEnd(16, word), word])
        .sort(([a], [b]) => (a < b) - (a > b))
        .map(([, word]) => word)
        .join(""),
  },
  {
    name: "a walk that comes home, seen only at the ends of its moves",
    shape: "q; q lines d l; d chars LRUD; q <= 50; l <= 10^9",
    read: (text) =>
      range(...text.numbers(1, 1, 50)).map(() => {
        const [d, l] = text.words(2);
        return [SIDES["URDL".indexOf(text.letters(d, "LRUD", 1))], Number(toWhole(l, 1, 1e9))];
      }),
    all: (q) =>
      [
        ...tuplesOf(
          q,
          [..."LRUD"].flatMap((d) => [`${d} 1\n`, `${d} 2\n`]),
        ),
      ].map((moves) => `${q}\n${moves.join("")}`),
    fewest: 2,
    reference(moves) {
      let [r, c] = [0, 0];
      return moves.some(([[dr, dc], length]) => {
        const [ahead, aside] = [-r * dr - c * dc, r * dc - c * dr];
        [r, c] = [r + dr * length, c + dc * length];
        return aside === 0 && ahead > 0 && ahead <= length;
      });
    },
    twin(moves, slips) {
      let [r, c] = [0, 0];
      return moves.some(([[dr, dc], length]) => {
        const [y, x] = [r, c];
        [r, c] = [r + dr * length, c + dc * length];
        return (r === 0 && c === 0) || (!slips && y * r <= 0 && x * c <= 0 && y * r + x * c < 0);
      });
    },
  },
];
