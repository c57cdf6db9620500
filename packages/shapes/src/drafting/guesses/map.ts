// Guesses about a grid of a few symbols: those that stand once, and a floor that is one region.
import { isOneRegion } from "../../rules/region";
import { toValueSet } from "../../value-set";
import { codesOf } from "../../words";
import type { Line } from "../samples";
import { type Bar, type Guess, sumOf, weighGuess } from "./guess";

type Blocks = readonly (readonly Line[])[];

/** What may mark one special cell. A wall or a bit stands once only by chance. */
const MARKER = /[A-Za-z2-9@$*]/;
const FEW_SYMBOLS = { least: 3, most: 7 };
/** In grids, and one more if a dot shows that they are maps. */
const ONCE: Bar = { offer: 1, write: 2 };
/** In the open cells that chance would wall in. People draw connected mazes even where others may come. */
const REGION: Bar = { offer: 0.5, write: 30 };

function guessMarkers(symbols: readonly string[], blocks: Blocks, label: string): Guess[] {
  if (symbols.length < FEW_SYMBOLS.least) return [];
  const standsOnce = (symbol: string, lines: readonly Line[]): boolean =>
    sumOf(lines, ({ text }) => text.split(symbol).length - 1) === 1;
  // The first is never counted, so that something is left to fill a grid with.
  const markers = symbols
    .slice(1)
    .filter((symbol) => MARKER.test(symbol) && blocks.every((lines) => standsOnce(symbol, lines)));
  const evidence = blocks.length + Number(symbols.includes("."));
  return markers.flatMap((marker) =>
    weighGuess(`${label}count ${marker} = 1`, `exactly one cell holds ${marker}`, evidence, ONCE),
  );
}

function guessRegion(symbols: readonly string[], blocks: Blocks, label: string): Guess[] {
  const wall = ["#", "0"].find((symbol) => symbols.includes(symbol));
  const floor = symbols.filter((symbol) => symbol !== wall).join("");
  if (!wall || !/^[\w.@$*]+$/.test(floor)) return [];
  const values = toValueSet(codesOf(floor).map((code) => [code, code]));
  const [wallCode] = codesOf(wall);
  let walledIn = 0;
  for (const lines of blocks) {
    const cells = codesOf(lines.map(({ text }) => text).join(""));
    if (!isOneRegion({ rows: lines.length, cols: lines[0].width.symbols, cells }, values))
      return [];
    const walls = sumOf(cells, (code) => Number(code === wallCode));
    walledIn += (cells.length - walls) * (walls / cells.length) ** 4;
  }
  const claim = `the cells other than ${wall} form one region`;
  return weighGuess(`${label}region("${floor}")`, claim, walledIn, REGION);
}

/** `label` stands before each rule, and is empty where the shape has no other grid. */
export function guessAboutMap(symbols: readonly string[], blocks: Blocks, label: string): Guess[] {
  if (symbols.length > FEW_SYMBOLS.most || symbols.some((item) => item.includes(".."))) return [];
  return [...guessMarkers(symbols, blocks, label), ...guessRegion(symbols, blocks, label)];
}
