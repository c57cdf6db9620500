// Shrinks a graph by its nodes. One that goes is merged into a neighbor, so a tree stays a tree, and the rest are renumbered.
import { boundsGiven } from "../bounds";
import { contentOf, namesWhere, withContent } from "../fill";
import { Groups } from "../groups";
import { edgeKey, endsOf, type Graph, setEdges } from "../rules/edges";
import type { Fill, Move } from "../shape";
import { byValue } from "../spacing";
import { evaluate, namesIn } from "../term";
import { max, minus, plus, type Whole } from "../whole";
import { countLines, cutFill, ownSizes } from "./cut";
import { range } from "./select-cells";
import type { Shrinker } from "./shrinker";

/** Gives each node's new number when those after `from`, up to `to`, go. A part of the graph that is wholly among them becomes one node. */
function mergeNodes(ends: readonly Whole[], from: number, to: number): Move {
  const goes = (node: Whole): boolean => node > from && node <= to;
  const groups = new Groups(to - from);
  const groupOf = (node: Whole): number => groups.find(Number(node) - from - 1);
  for (let at = 0; at < ends.length; at += 2)
    if (goes(ends[at]) && goes(ends[at + 1])) groups.join(groupOf(ends[at]), groupOf(ends[at + 1]));
  const homes = new Map<number, Whole>();
  ends.forEach(
    (end, at) => goes(end) && !goes(ends[at ^ 1]) && homes.set(groupOf(end), ends[at ^ 1]),
  );
  const renumber = (node: Whole): Whole => (node > to ? minus(node, to - from) : node);
  return (node) => renumber(goes(node) ? (homes.get(groupOf(node)) ?? (from || to + 1)) : node);
}

/** The other numbers that may be nodes, such as those of queries, since they have the same bound. */
function findFollowers(
  { nodes, list, cols }: Graph,
  { block, values }: Fill,
  size: string,
): string[] {
  const { rules, bounds } = block.shape;
  const { most } = boundsGiven(rules, bounds, { [size]: values[size] });
  const own = cols.map((col) => list.fields[col].name);
  return namesWhere(
    block,
    ({ name, role }) =>
      role === "number" && !own.includes(name) && most[name] === evaluate(nodes, values),
  );
}

function cutNodes(
  graph: Graph,
  fill: Fill,
  size: string,
  cut: { from: number; amount: Whole; move: Move },
): Fill | undefined {
  const { list } = graph;
  const { from, amount, move } = cut;
  const old = contentOf(list, fill);
  const ends = endsOf(graph, old).map(move);
  const seen = new Set<string>();
  const kept = range(0, old.rows).filter((row) => {
    const [a, b] = [ends[2 * row], ends[2 * row + 1]];
    return a !== b && seen.size < seen.add(edgeKey(a, b)).size;
  });
  const table = list.select(old, kept);
  setEdges(
    graph,
    table,
    kept.flatMap((row) => [ends[2 * row], ends[2 * row + 1]]),
    fill.values,
  );
  const [length] = ownSizes(fill, list).filter((name) => name !== size);
  return cutFill(withContent(list, fill, table), {
    size,
    amount,
    start: { rows: from, cols: from },
    others: length ? { [length]: plus(fill.values[length], kept.length - old.rows) } : {},
    moves: new Map(findFollowers(graph, fill, size).map((name) => [name, move])),
  });
}

export async function dropNodes(graph: Graph, shrinker: Shrinker<Fill>): Promise<void> {
  const [size] = namesWhere(shrinker.input.block, ({ name }) =>
    namesIn(graph.nodes).includes(name),
  );
  if (!size) return;
  const endsIn = (fill: Fill): Whole[] => endsOf(graph, contentOf(graph.list, fill));

  // There may be far more nodes than lines, so those with no edge first go all at once.
  const { input } = shrinker;
  const used = [...new Set(endsIn(input))].sort(byValue);
  const amount = minus(evaluate(graph.nodes, input.values), max(1, used.length));
  const ranks = new Map(used.map((node, at) => [node, at + 1]));
  if (amount > 0)
    await shrinker.offer(
      cutNodes(graph, input, size, {
        from: used.length,
        amount,
        move: (node) => ranks.get(node) ?? 1,
      }),
    );

  await shrinker.reduce((fill) => ({
    items: Int32Array.from(range(0, countLines(fill, size))),
    without: (from, to) =>
      cutNodes(graph, fill, size, {
        from,
        amount: to - from,
        move: mergeNodes(endsIn(fill), from, to),
      }),
  }));
}
