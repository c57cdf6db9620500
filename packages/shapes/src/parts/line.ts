// `n m k`: a line of numbers and words. The numbers are all named, so its content is its words, if it has any.
import type { Random } from "@grid/grid-io/internal/generators";
import { plural } from "@grid/grid-io/internal/text";
import { contentOf, withContent } from "../fill";
import type { Kind } from "../language/builder";
import { addDetails } from "../order";
import { readNamed } from "../read";
import type { Fill, Name, Part, Shape } from "../shape";
import { focus } from "../shrinking/shrinker";
import type { Alphabet } from "../table";
import { named, type Values } from "../term";
import { varyWord } from "../varying/words";
import { codesOf, detailOfWord, resizeWord, simplifyWord, wordOf } from "../words";

function createLine(shape: Shape, fields: readonly Name[]): Part<null> {
  return {
    weigh: () => fields.length,
    read(reader, values) {
      readNamed(reader, shape, fields, values);
      return null;
    },
    write: (_, values) => `${fields.map(({ name }) => values[name]).join(" ")}\n`,
    make: () => null,
    cut: () => null,
  };
}

function swapSymbols(word: string, random: Random): string {
  const codes = codesOf(word);
  const [a, b] = [random(codes.length), random(codes.length)];
  [codes[a], codes[b]] = [codes[b], random(2) ? codes[a] : codes[b]];
  return wordOf(codes);
}

function createLineWithWords(shape: Shape, fields: readonly Name[]): Part<string[]> {
  const lengths = fields.filter(({ word }) => word);
  const alphabets = lengths.map(({ word }) => word?.alphabet as Alphabet);
  const lengthsIn = (values: Values): number[] => lengths.map(({ name }) => Number(values[name]));
  const countSymbols = (values: Values): number => lengthsIn(values).reduce((a, b) => a + b);
  const part: Part<string[]> = {
    sizes: lengths.map(({ name }) => named(name)),
    weigh: (values) => fields.length - lengths.length + countSymbols(values),
    describe: (values) => plural(countSymbols(values), "symbol"),
    read: (reader, values) => readNamed(reader, shape, fields, values).words,
    write: (words, values) =>
      `${fields.map((field) => (field.word ? words[lengths.indexOf(field)] : values[field.name])).join(" ")}\n`,
    make: ({ values, makeWord }) =>
      lengthsIn(values).map((length, at) => makeWord(alphabets[at], length)),
    cut: (words, { values, start }) =>
      lengthsIn(values).map((length, at) =>
        resizeWord(words[at], length, start.cols, alphabets[at]),
      ),
    async simplify(shrinker) {
      for (const [at, alphabet] of alphabets.entries()) {
        const word = focus<Fill, string>(shrinker, {
          get: (fill) => contentOf(part, fill)[at],
          put: (fill, word) =>
            withContent(
              part,
              fill,
              contentOf(part, fill).map((old, index) => (index === at ? word : old)),
            ),
        });
        await simplifyWord(word, alphabet);
      }
    },
    detailOf: (words) => addDetails(words.map((word, at) => detailOfWord(word, alphabets[at]))),
    vary(fill, random) {
      const [words, at] = [[...contentOf(part, fill)], random(lengths.length)];
      words[at] = varyWord(words[at], alphabets[at], random);
      const values = { ...fill.values, [lengths[at].name]: codesOf(words[at]).length };
      return withContent(part, { ...fill, values }, words);
    },
    disturb(words, random) {
      const at = random(words.length);
      words[at] = swapSymbols(words[at], random);
    },
  };
  return part;
}

export const line: Kind = {
  // It has no keyword, so it takes what no other kind does.
  find: () => Infinity,
  parse(statement, builder) {
    const fields = builder.declareFields(statement);
    const create = fields.some(({ word }) => word) ? createLineWithWords : createLine;
    builder.addPart(create(builder.shape, fields));
  },
};
