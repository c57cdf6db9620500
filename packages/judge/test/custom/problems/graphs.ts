// Trees and graphs.
import { gridsOf, range, tuplesOf, upTo } from "../enumerate";
import { must } from "../strict-text";
import { distancesFrom, isConnected, isGraph, isTree, neighborsOf } from "../structure";
import { sum } from "../walks";

const treesUpTo = (most) => ({
  shape: `n; n-1 lines u v; tree(n, u, v); n <= ${most}`,
  read(text) {
    const [n] = text.numbers(1, 1, most);
    const edges = text.list(n - 1, 2, 1, n);
    must(isTree(n, edges));
    return { n, edges, neighbors: neighborsOf(n, edges) };
  },
});

/** Each node but the first, with any parent. The order of the edges and of their ends does not matter. */
function* allTrees(cells) {
  const n = cells / 2 + 1;
  for (const parents of cells % 2 ? [] : tuplesOf(n - 1, upTo(n)))
    yield `${n}\n${parents.map((parent, at) => `${parent} ${at + 2}\n`).join("")}`;
}

const ANY_GRAPH = {
  shape: "n m; m lines u v; graph(n, u, v); n <= 50; 0 <= m <= 200",
  read(text) {
    const [n, m] = text.numbers(2, 0, 200);
    const edges = text.list(m, 2, 1, n);
    must(n >= 1 && n <= 50 && isGraph(n, edges));
    return { n, edges, neighbors: neighborsOf(n, edges) };
  },
  // Two edges have at most four ends.
  all: (cells) =>
    cells % 2 ? [] : [...gridsOf(cells / 2, 2, upTo(4))].map((edges) => `4 ${cells / 2}\n${edges}`),
};

const farthestFrom = (start, neighbors) => [...distancesFrom(start, neighbors)].at(-1);

/** For references: joins the ends of each edge, and gives each node's group. */
function groupsOf(n, edges) {
  let groups = range(n + 1);
  for (const [u, v] of edges) groups = groups.map((g, _, old) => (g === old[u] ? old[v] : g));
  return groups;
}

export const GRAPHS = [
  {
    name: "the longest path of a tree, taken to pass its root",
    ...treesUpTo(60),
    all: allTrees,
    fewest: 10,
    reference: ({ neighbors }) => farthestFrom(farthestFrom(1, neighbors)[0], neighbors)[1],
    twin({ neighbors }, slips) {
      let best = 0;
      function heightOf(node, parent) {
        const [first = 0, second = 0] = neighbors[node]
          .filter((next) => next !== parent)
          .map((next) => 1 + heightOf(next, node))
          .sort((a, b) => b - a);
        if (!slips || node === 1) best = Math.max(best, first + second);
        return first;
      }
      heightOf(1, 0);
      return best;
    },
  },
  {
    name: "the parents in a tree, taken to have the lower numbers",
    ...treesUpTo(200),
    all: allTrees,
    fewest: 4,
    reference({ n, neighbors }) {
      const depths = distancesFrom(1, neighbors);
      const parentOf = (node) => neighbors[node].find((up) => depths.get(up) < depths.get(node));
      return upTo(n).map((node) => parentOf(node) ?? 0);
    },
    twin({ n, edges, neighbors }, slips) {
      const parents = Array(n + 1).fill(0);
      function descend(node) {
        for (const next of neighbors[node].filter((other) => other !== parents[node])) {
          parents[next] = node;
          descend(next);
        }
      }
      if (slips) for (const [u, v] of edges) parents[Math.max(u, v)] = Math.min(u, v);
      else descend(1);
      return parents.slice(1);
    },
  },
  {
    name: "the height of a tree, by a recursion that a long path overflows",
    ...treesUpTo(400),
    verdict: "RE",
    // A path of 251 nodes.
    fewest: 500,
    reference: ({ neighbors }) => farthestFrom(1, neighbors)[1],
    twin({ neighbors }, slips) {
      function deepest(node, parent, depth) {
        if (slips && depth >= 250) throw new RangeError("the stack is full");
        const below = neighbors[node].filter((next) => next !== parent);
        return Math.max(depth, ...below.map((next) => deepest(next, node, depth + 1)));
      }
      return deepest(1, 0, 0);
    },
  },
  {
    name: "paths of two edges in a tree, in 16 bits that a star overflows",
    ...treesUpTo(400),
    // A star with 257 leaves is the first to have 32,768 of them.
    fewest: 514,
    reference: ({ edges, neighbors }) =>
      sum(edges.map(([u, v]) => neighbors[u].length + neighbors[v].length - 2)) / 2,
    twin: ({ neighbors }, slips) =>
      (slips ? Int16Array : Int32Array).of(
        sum(neighbors.map(({ length }) => (length * (length - 1)) / 2)),
      )[0],
  },
  {
    name: "the parts of a graph, as if every edge joined two",
    ...ANY_GRAPH,
    fewest: 6,
    reference: ({ n, edges }) => new Set(groupsOf(n, edges)).size - 1,
    twin: ({ n, edges, neighbors }, slips) =>
      slips
        ? Math.max(1, n - edges.length)
        : upTo(n).filter((node) => node === Math.min(...distancesFrom(node, neighbors).keys()))
            .length,
  },
  {
    name: "two teams with no edge inside, searched from the first node only",
    ...ANY_GRAPH,
    fewest: 6,
    /** Node n + u stands for u being in the other team. */
    reference({ n, edges }) {
      const crossed = edges.flatMap(([u, v]) => [
        [u, n + v],
        [n + u, v],
      ]);
      const groups = groupsOf(2 * n, crossed);
      return upTo(n).every((node) => groups[node] !== groups[n + node]);
    },
    twin: ({ n, edges, neighbors }, slips) =>
      upTo(slips ? 1 : n).every((start) => {
        const depths = distancesFrom(start, neighbors);
        return edges.every(([u, v]) => !depths.has(u) || depths.get(u) !== depths.get(v));
      }),
  },
  {
    name: "the cheapest trips on connected roads, settled when first seen",
    shape: "n m; m lines u v w; connected(n, u, v); 2 <= n <= 30; m <= 100; w <= 10^9",
    read(text) {
      const [n, m] = text.numbers(2, 1, 100);
      const roads = text.ints(m, 3, 1, 1e9);
      must(n <= 30 && isConnected(n, roads));
      return {
        n,
        roads: roads.flatMap(([u, v, w]) => [
          [u, v, w],
          [v, u, w],
        ]),
      };
    },
    // With fewer than three roads there is one way to each town, whatever they cost.
    *all(cells) {
      for (const n of cells % 3 ? [] : [2, 3])
        for (const roads of gridsOf(cells / 3, 3, upTo(3))) yield `${n} ${cells / 3}\n${roads}`;
    },
    fewest: 9,
    reference({ n, roads }) {
      const costs = [0, 0, ...Array(n - 1).fill(Infinity)];
      for (let round = 1; round < n; round++)
        for (const [u, v, w] of roads) costs[v] = Math.min(costs[v], costs[u] + w);
      return costs.slice(1);
    },
    twin({ n, roads }, slips) {
      const [costs, waiting] = [new Map([[1, 0]]), [1]];
      while (waiting.length > 0) {
        const town = waiting.sort((a, b) => costs.get(b) - costs.get(a)).pop();
        for (const [, next, w] of roads.filter(([u]) => u === town)) {
          const cost = costs.get(town) + w;
          if (!costs.has(next)) waiting.push(next);
          if (!costs.has(next) || (!slips && cost < costs.get(next))) costs.set(next, cost);
        }
      }
      return upTo(n).map((town) => costs.get(town));
    },
  },
];
