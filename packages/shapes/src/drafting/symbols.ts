// The symbols of a grid or a word, from those that its samples hold.

const CLASSES = [
  { range: "0..9", pattern: /\d/, many: 5 },
  { range: "a..z", pattern: /[a-z]/, many: 6 },
  { range: "A..Z", pattern: /[A-Z]/, many: 6 },
];
/** Samples that show three directions and nothing else have the fourth too. */
const DIRECTIONS = ["UDLR", "NESW"];
/** The usual symbols of an empty cell. One comes first, because shrinking turns cells into it. */
const EMPTY = [".", "0"];
/** Signs that could be taken for the end of a statement, a list, a range or quoting. */
const NEEDS_QUOTES = /[;,"'‘’“”]|\w[-–−]\w/;

function tally(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts)
    for (const symbol of text) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return counts;
}

/** Gives symbols and ranges, the likeliest to be an empty cell first. */
export function chooseSymbols(texts: readonly string[], isFlat: boolean): string[] {
  const counts = tally(texts);
  const cells = [...counts.values()].reduce((sum, count) => sum + count);
  const symbols = [...counts.keys()].sort();
  const directions = DIRECTIONS.find((four) => symbols.every((symbol) => four.includes(symbol)));
  if (directions && symbols.length >= 3) return [...directions];
  const [commonest] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  const first = EMPTY.find((symbol) => counts.has(symbol)) ?? (isFlat ? symbols[0] : commonest);
  // A quote goes last, where it cannot be taken for the closing one.
  const isQuote = (symbol: string): number => Number(symbol === '"');
  let items = [first, ...symbols].sort((a, b) => isQuote(a) - isQuote(b));
  for (const { range, pattern, many } of CLASSES) {
    const { length } = symbols.filter((symbol) => pattern.test(symbol));
    // A short word cannot show many symbols, but it can show that they seldom repeat.
    const isSparse = length > 2 && 2 * length > cells;
    // With nothing else among them, they are less likely the signs of a map.
    const isAll = length === symbols.length && length >= many - 1;
    // Names show few of their capitals.
    const isMixedCase = isFlat && length > 1 && items.includes("a..z");
    if (length >= many || isSparse || isAll || isMixedCase)
      items = items.map((item) => (item.length === 1 && pattern.test(item) ? range : item));
  }
  return [...new Set(items)];
}

export function quoteSymbols(items: readonly string[]): string {
  const symbols = items.join("");
  return NEEDS_QUOTES.test(symbols) ? `"${symbols}"` : symbols;
}

export const adviseOnSymbols = (statement: string): string =>
  `The samples may lack some symbols. Make them those of the statement, in: ${statement}`;
