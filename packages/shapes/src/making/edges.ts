// Makes the edges of a graph directly, since chance almost never gives a tree.
import { type Random, shuffle } from "@grid/grid-io/internal/generators";
import { range } from "../shrinking/select-cells";
import { pickValue } from "../value-set";
import type { Whole } from "../whole";
import type { Look } from "./paint";

/** Gives the parent of each node from 1 on, which is a smaller one. */
type Growth = (nodes: number, random: Random) => (node: number) => number;

const TREES = {
  path: () => (node) => node - 1,
  star: () => () => 0,
  caterpillar(nodes, random) {
    const spine = 1 + (nodes >> 2) + random(1 + (nodes >> 1));
    return (node) => (node < spine ? node - 1 : random(spine));
  },
  binary: () => (node) => (node - 1) >> 1,
  deep: (_, random) => (node) => node - 1 - random(Math.min(node, 3)),
  random: (_, random) => (node) => random(node),
} satisfies Record<string, Growth>;

const LOTS: readonly Growth[] = [...Object.values(TREES), TREES.random, TREES.random];

/** An extreme has a look that leaves nothing to chance, and gets a path or a star. */
function chooseGrowth({ texture, background, ink }: Look, random: Random): Growth {
  if (background === undefined) return LOTS[random(LOTS.length)];
  if (texture === "full") return ink === "any" ? TREES.random : TREES.star;
  return texture === "corridor" ? TREES.caterpillar : TREES.path;
}

/** Adds new edges among the nodes from 0, until there are enough. */
function addEdges(ends: number[], nodes: number, count: number, random: Random): void {
  if (ends.length >= 2 * count) return;
  const keyOf = (a: number, b: number): number => Math.min(a, b) * nodes + Math.max(a, b);
  const taken = new Set(
    range(0, ends.length / 2).map((at) => keyOf(ends[2 * at], ends[2 * at + 1])),
  );
  const isDense = nodes * (nodes - 1) < 4 * count;
  const order = isDense ? shuffle(range(0, nodes * nodes), random) : undefined;
  for (let next = 0; taken.size < count; next++) {
    const pair = order?.[next] ?? random(nodes) * nodes + random(nodes);
    const [a, b] = [Math.floor(pair / nodes), pair % nodes];
    if (a !== b && taken.size < taken.add(keyOf(a, b)).size) ends.push(a, b);
  }
}

/** `used` different numbers from 1 to `nodes`. */
function chooseLabels(used: number, nodes: Whole, random: Random): Whole[] {
  if (nodes <= 4 * used) return shuffle(range(1, Number(nodes) + 1), random).slice(0, used);
  const labels = new Set<Whole>();
  while (labels.size < used) labels.add(pickValue([[1, nodes]], random));
  return [...labels];
}

interface Order {
  readonly nodes: Whole;
  readonly count: number;
  readonly isConnected: boolean;
}

/** Gives the two ends of each edge in turn, or nothing if no graph has that many. */
export function makeEdges(
  { nodes, count, isConnected }: Order,
  look: Look,
  random: Random,
): Whole[] | undefined {
  const [fewest, most] = [
    Math.ceil((1 + Math.sqrt(1 + 8 * count)) / 2),
    Math.min(Number(nodes), 2 * count),
  ];
  if (count === 0) return [];
  if (most < fewest || (isConnected && count < Number(nodes) - 1)) return undefined;
  // Edges that keep to fewer nodes make cycles, and leave the other nodes alone.
  const isCrowded = !isConnected && look.background === undefined && random(3) === 0;
  const used = isCrowded ? fewest + random(most - fewest + 1) : most;
  const parentOf = chooseGrowth(look, random)(used, random);
  const spanning = Math.min(count, used - 1);
  const ends: number[] = [];
  const grown =
    isConnected || look.background !== undefined || random(2) ? spanning : random(spanning + 1);
  for (let node = 1; node <= grown; node++) ends.push(parentOf(node), node);
  addEdges(ends, used, count, random);

  if (random(5) === 0) return ends.map((node) => node + 1);
  const labels = chooseLabels(used, nodes, random);
  const shuffled = Array<Whole>(ends.length);
  shuffle(range(0, count), random).forEach((edge, at) => {
    const first = random(2);
    shuffled[2 * at] = labels[ends[2 * edge + first]];
    shuffled[2 * at + 1] = labels[ends[2 * edge + 1 - first]];
  });
  return shuffled;
}
