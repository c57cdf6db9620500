// Guesses about a list. Its first two numbers may be edges, indices or points.
import { Groups } from "../../groups";
import { edgeKey } from "../../rules/edges";
import { holdsWords } from "../fields";
import { type Size, type Slot, valueOf, type Writing } from "../piece";
import type { Line } from "../samples";
import { isSameSlot, isSizeIn } from "../sizes";
import { type Bar, type Guess, sumOf, weighGuess } from "./guess";
import { areDistinct, countPairs, countValuesBetween, guessSorted } from "./order";

/** The list in one case, and the value there of the number that may count its nodes. */
interface Graph {
  readonly nodes: number;
  readonly lines: readonly Line[];
}

/** In edges, without the first of each tree. */
const TREE: Bar = { offer: 1, write: 3 };
/** In the loops and repeats that chance would give. Samples seldom show them even where they may come. */
const SIMPLE: Bar = { offer: 1, write: 20 };
/** In the nodes that chance would leave with no edge. */
const CONNECTED: Bar = { offer: 0.5, write: 10 };
/** In the pairs of lines that chance would make equal. */
const DISTINCT: Bar = { offer: 1, write: 20 };

const isWithin = ({ nodes, lines }: Graph, least: number): boolean =>
  nodes >= 1 &&
  lines.every(({ numbers: [a, b] }) => least <= a && a <= nodes && least <= b && b <= nodes);

const isSimple = ({ lines }: Graph): boolean =>
  lines.every(({ numbers: [a, b] }) => a !== b) &&
  areDistinct(lines.map(({ numbers: [a, b] }) => edgeKey(a, b)));

function isConnected({ nodes, lines }: Graph): boolean {
  if (lines.length < nodes - 1) return false;
  const groups = new Groups(nodes + 1);
  const joins = lines.filter(({ numbers: [a, b] }) => groups.join(Number(a), Number(b)));
  return joins.length === nodes - 1;
}

function guessGraph(graphs: readonly Graph[], subject: string, hasTreeSize: boolean): Guess[] {
  if (!graphs.every((graph) => isWithin(graph, 1))) return [];
  const areConnected = graphs.every(isConnected);
  if (hasTreeSize && areConnected) {
    const edges = sumOf(graphs, ({ lines }) => Math.max(0, lines.length - 1));
    return weighGuess(`tree(${subject})`, "the pairs form a tree", edges, TREE);
  }
  if (!graphs.every(isSimple)) return [];
  const clashes = sumOf(
    graphs,
    ({ nodes, lines: { length } }) => length / nodes + (length / nodes) ** 2,
  );
  const strays = sumOf(graphs, ({ nodes, lines }) =>
    areConnected && nodes > 1 ? nodes * Math.exp((-2 * lines.length) / nodes) : 0,
  );
  const claim = "the pairs are edges with no loop and none twice";
  const [simple] = weighGuess(`graph(${subject})`, claim, clashes, SIMPLE);
  if (!simple) return [];
  // It says all that `graph` does, so it needs that evidence too.
  const bar = simple.isWritten ? CONNECTED : { ...CONNECTED, write: Infinity };
  const whole = weighGuess(`connected(${subject})`, "that graph is connected", strays, bar);
  return whole[0]?.isWritten
    ? [{ ...whole[0], claim: `${claim}, and join all nodes` }]
    : [simple, ...whole];
}

function guessDistinct({ blocks, names }: Writing): Guess[] {
  if (!blocks.every((lines) => areDistinct(lines.map(({ numbers: [a, b] }) => `${a} ${b}`))))
    return [];
  const repeats = sumOf(blocks, (lines) => {
    const columns = [0, 1].map((column) => lines.map(({ numbers }) => numbers[column]));
    // Where one number never repeats, the pairs cannot.
    if (columns.some(areDistinct)) return 0;
    const [rows, cols] = columns.map(countValuesBetween);
    return countPairs(lines.length) / (rows * cols);
  });
  const pair = names.slice(0, 2).join(", ");
  return weighGuess(`distinct(${pair})`, `no two lines have the same ${pair}`, repeats, DISTINCT);
}

function guessAboutPairs(writing: Writing, length: Size): Guess[] {
  const { blocks, readings, names, slots, pieces, spell } = writing;
  const isTreeSize = (slot: Slot): boolean => length.offset === -1 && isSameSlot(length.slot, slot);
  const slot = slots.find(isTreeSize) ?? slots.at(0);
  if (!slot) return guessDistinct(writing);
  const name = spell({ slot, offset: 0 });
  const graphs = blocks.map((lines, at) => ({ nodes: Number(valueOf(slot, readings[at])), lines }));
  // Beside a grid, pairs are its cells.
  const isBesideGrid = isSizeIn({ pieces: pieces.filter(({ sizes }) => sizes.length > 1) }, slot);
  const mayBeEdges = isTreeSize(slot) || !(isSameSlot(length.slot, slot) || isBesideGrid);
  const subject = [name, ...names.slice(0, 2)].join(", ");
  const edges = mayBeEdges ? guessGraph(graphs, subject, isTreeSize(slot)) : [];
  if (edges.some(({ isWritten }) => isWritten)) return edges;
  // A program may crash on any pair that is no index.
  const pair = names.slice(0, 2).join(",");
  const indices = graphs.every((graph) => isWithin(graph, 0))
    ? [{ rule: `${pair} <= ${name}`, claim: `${pair} are at most ${name}`, isWritten: false }]
    : [];
  return [...indices, ...(edges.length > 0 ? edges : guessDistinct(writing))];
}

export function guessAboutList(writing: Writing, length: Size): Guess[] {
  const { blocks, names } = writing;
  const lines = blocks.flat();
  if (lines.length === 0 || holdsWords(lines, 0)) return [];
  const hasPairs = names.length > 1 && !holdsWords(lines, 1);
  const ofPairs = hasPairs ? guessAboutPairs(writing, length) : [];
  // People list edges and points in order, whatever the rules are.
  if (ofPairs.length > 0) return ofPairs;
  return guessSorted(
    names[0],
    blocks.map((own) => own.map(({ numbers }) => numbers[0])),
  );
}
