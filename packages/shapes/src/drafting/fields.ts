// What a line and a list share: named fields, each of which is a number or a word.
import {
  lineOf,
  type Prefix,
  type Reading,
  runOf,
  valueOf,
  type Writing,
  type Written,
} from "./piece";
import { isNumber, isText, type Line, MOST_FIELDS } from "./samples";
import { slotsOf } from "./sizes";
import { adviseOnSymbols, chooseSymbols, quoteSymbols } from "./symbols";

export interface Fields {
  readonly columns: number;
  /** What its words cost. */
  readonly cost: number;
  roomIn(reading: Reading): number;
}

/** A word fits any row, so it must cost more than a size that gives the row's length. */
const WORD_COST = 3;
/** More are taken for a sentence, or for a row of a grid. */
const MOST_WORDS = 3;
const SHORTEST_ROW = 3;
/** How many words must have one length, for it to be taken as fixed. */
const WORDS_TO_FIX = { oneSymbol: 2, longer: 8 };

export const numberFields = (columns: number): Fields => ({
  columns,
  cost: 0,
  roomIn: (reading) => runOf(reading, "numbers", columns),
});

/** Whether an earlier number seems to say how many fields a line has. */
function isCounted({ fields }: Line, prefix: Prefix): boolean {
  const [{ length }, [reading]] = [fields, prefix.readings];
  if (length < SHORTEST_ROW || new Set(fields.map(isText)).size > 1) return false;
  // The first line has no slot if it is taken to count cases.
  const earlier = slotsOf(prefix).map((slot) => valueOf(slot, reading));
  return [...earlier, lineOf(reading, -1)?.numbers[0]].includes(length);
}

/** The ways to name the fields of lines like this one. Digits are a word if another line has 007 there. */
export function* proposeFields(line: Line | undefined, prefix: Prefix): Generator<Fields> {
  if (!line || line.fields.length > MOST_FIELDS) return;
  const { fields, width } = line;
  if (width.numbers) yield numberFields(width.numbers);
  const words = fields.filter(isText).length;
  const mayBeWords = words > 0 || prefix.readings.some(({ sample }) => sample.hasDigitWords);
  if (width.fields && mayBeWords && words <= MOST_WORDS && !isCounted(line, prefix))
    yield {
      columns: fields.length,
      cost: WORD_COST * Math.max(1, words),
      roomIn: (reading) => runOf(reading, "fields", width.fields),
    };
}

export const holdsWords = (lines: readonly Line[], column: number): boolean =>
  lines.some(({ numbers }) => !isNumber(numbers[column]));

export const lengthOf = (word: string): number => [...word].length;

function writeLength(name: string, words: readonly string[]): Pick<Written, "rules" | "advice"> {
  const [length, free] = [lengthOf(words[0]), `len(${name}) >= 1`];
  const isEven = words.every((word) => lengthOf(word) === length);
  if (isEven && length === 1 && words.length >= WORDS_TO_FIX.oneSymbol)
    return {
      advice: [`It is a guess that ${name} is one symbol. If it may be longer, add: ${free}`],
    };
  const different = new Set(words);
  if (isEven && different.size >= WORDS_TO_FIX.longer)
    return {
      rules: [`len(${name}) = ${length}`],
      advice: [
        `It is a guess that ${name} has ${length} symbols. If that varies, replace its rule with: ${free}`,
      ],
    };
  const areKeywords = 2 * different.size <= words.length && /^[a-z]{3}/i.test(words[0]);
  const onKeywords = `Cases will have any word as ${name}. If it must be one of a few, such as commands, write a program that prints inputs, and give it as a generator.`;
  return { rules: [free], advice: areKeywords ? [onKeywords] : [] };
}

/** Writes a statement that ends with the names of the fields, and then says which are words. */
export function writeFields(opening: readonly string[], { blocks, names }: Writing): Written {
  const lines = blocks.flat();
  const words = names.flatMap((name, column) => {
    if (!holdsWords(lines, column)) return [];
    const texts = lines.map(({ fields }) => fields[column]);
    const statement = `${name} chars ${quoteSymbols(chooseSymbols(texts, true))}`;
    return { statement, ...writeLength(name, texts) };
  });
  return {
    statements: [[...opening, ...names].join(" "), ...words.map(({ statement }) => statement)],
    rules: words.flatMap(({ rules = [] }) => rules),
    advice: words.flatMap(({ statement, advice = [] }) => [adviseOnSymbols(statement), ...advice]),
  };
}
