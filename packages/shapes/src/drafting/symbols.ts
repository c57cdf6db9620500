// The symbols of a grid, from those that its samples hold.
import type { Written } from "./piece";
import type { Line } from "./samples";

const CLASSES = [
  { range: "0..9", pattern: /\d/, many: 5 },
  { range: "a..z", pattern: /[a-z]/, many: 6 },
  { range: "A..Z", pattern: /[A-Z]/, many: 6 },
];
/** The usual symbols of an empty cell. One comes first, because shrinking turns cells into it. */
const EMPTY = [".", "0"];
/** Signs that could be taken for the end of a statement, a list, a range or quoting. */
const NEEDS_QUOTES = /[;,"'‘’“”]|\w[-–−]\w/;
/** What may mark one special cell. A wall or a bit stands once only by chance. */
const MARKER = /[A-Za-z2-9@$*]/;
const FEW_SYMBOLS = { least: 3, most: 7 };

function tally(lines: readonly Line[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of lines)
    for (const symbol of text) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return counts;
}

/** Gives symbols and ranges, the likeliest to be an empty cell first. */
function widen(counts: ReadonlyMap<string, number>, isFlat: boolean): string[] {
  const cells = [...counts.values()].reduce((sum, count) => sum + count);
  const symbols = [...counts.keys()].sort();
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
    if (length >= many || isSparse || isAll)
      items = items.map((item) => (item.length === 1 && pattern.test(item) ? range : item));
  }
  return [...new Set(items)];
}

function findMarkers(items: readonly string[], blocks: readonly (readonly Line[])[]): string[] {
  const isFew = items.length >= FEW_SYMBOLS.least && items.length <= FEW_SYMBOLS.most;
  if (!isFew || items.some((item) => item.includes(".."))) return [];
  const standsOnce = (symbol: string, lines: readonly Line[]): boolean =>
    lines.reduce((count, { text }) => count + text.split(symbol).length - 1, 0) === 1;
  // The first is never counted, so that something is left to fill a grid with.
  return items
    .slice(1)
    .filter((item) => MARKER.test(item) && blocks.every((lines) => standsOnce(item, lines)));
}

/** Writes a grid of symbols. A count holds for every grid of a shape, so only a lone one gets any. */
export function writeSymbols(
  size: string,
  blocks: readonly (readonly Line[])[],
  { isFlat, isOnlyGrid }: { isFlat: boolean; isOnlyGrid: boolean },
): Written {
  const items = widen(tally(blocks.flat()), isFlat);
  const symbols = items.join("");
  const statement = `${size} chars ${NEEDS_QUOTES.test(symbols) ? `"${symbols}"` : symbols}`;
  const markers = isOnlyGrid && !isFlat ? findMarkers(items, blocks) : [];
  const rules = markers.map((marker) => `count ${marker} = 1`);
  const advice = [
    `The samples may lack some symbols. Make them those of the statement, in: ${statement}`,
  ];
  if (rules.length > 0)
    advice.push(
      `Unless the statement promises exactly one ${markers.join(" and one ")}, remove: ${rules.join("; ")}`,
    );
  return { statement, rules, advice };
}
