// Naive tests of what a statement promises. They share no code with the engine.

export const isDistinct = (items) => new Set(items.map(String)).size === items.length;

export const isSorted = (items) => items.every((item, at) => at === 0 || items[at - 1] <= item);

/** Whether the edges lie on 1 to n, with no loop and none twice. */
export const isGraph = (n, edges) =>
  edges.every(([u, v]) => u !== v && Math.min(u, v) >= 1 && Math.max(u, v) <= n) &&
  isDistinct(edges.map(([u, v]) => Math.min(u, v) * (n + 1) + Math.max(u, v)));

/** The neighbors of each node, by its number. */
export function neighborsOf(n, edges) {
  const neighbors = Array.from({ length: n + 1 }, () => []);
  for (const [u, v] of edges) {
    neighbors[u].push(v);
    neighbors[v].push(u);
  }
  return neighbors;
}

/** Maps each node that can be reached to its distance, the nearest first. */
export function distancesFrom(start, neighbors) {
  const distances = new Map([[start, 0]]);
  for (const [node, distance] of distances)
    for (const next of neighbors[node]) if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

export const isConnected = (n, edges) =>
  isGraph(n, edges) && distancesFrom(1, neighborsOf(n, edges)).size === n;

export const isTree = (n, edges) => edges.length === n - 1 && isConnected(n, edges);

/** Whether the cells that hold the values are joined by their sides. It holds if there are none. */
export function isRegion(grid, values) {
  const left = grid.map((row) => row.map((cell) => values.includes(cell)));
  const top = left.findIndex((row) => row.includes(true));
  const waiting = top < 0 ? [] : [[top, left[top].indexOf(true)]];
  for (const [r, c] of waiting) {
    if (!left[r]?.[c]) continue;
    left[r][c] = false;
    waiting.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
  }
  return !left.flat().includes(true);
}
