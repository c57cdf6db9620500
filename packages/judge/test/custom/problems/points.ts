// Points that coincide or line up, in a wide plane.
import { lists } from "../enumerate";
import { count, must } from "../strict-text";
import { isDistinct } from "../structure";
import { sum } from "../walks";

const pairsOf = (items) => items.flatMap((b, at) => items.slice(0, at).map((a) => [a, b]));

/** Positive if the way from a over b to c turns left. It is exact for coordinates up to 10⁷. */
const turnOf = ([ax, ay], [bx, by], [cx, cy]) =>
  Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));

export const POINTS = [
  {
    name: "pairs in one row or column, counted twice where they coincide",
    shape: "n; n lines x y; 2 <= n <= 50; -10^9 <= x,y <= 10^9",
    read: (text) => text.ints(...text.numbers(1, 2, 50), 2, -1e9, 1e9),
    all: lists(2, [0, 1]),
    fewest: 4,
    reference: (points) => pairsOf(points).filter(([[x, y], [u, v]]) => x === u || y === v).length,
    twin(points, slips) {
      const pairsBy = (keyOf) =>
        sum(points.map(keyOf).map((key, at, keys) => count(keys.slice(0, at), key)));
      return pairsBy(([x]) => x) + pairsBy(([, y]) => y) - (slips ? 0 : pairsBy(String));
    },
  },
  {
    name: "triangles among points, with only level and upright lines ruled out",
    shape: "n; n lines x y; distinct(x, y); 3 <= n <= 15; 0 <= x,y <= 10^7",
    read(text) {
      const points = text.ints(...text.numbers(1, 3, 15), 2, 0, 1e7);
      must(isDistinct(points));
      return points;
    },
    all: lists(2, [0, 1, 2]),
    fewest: 6,
    reference: (points) =>
      points.flatMap((c, at) => pairsOf(points.slice(0, at)).filter(([a, b]) => turnOf(a, b, c)))
        .length,
    twin(points, slips) {
      const isFlat = ([x, y], [[a, b], [c, d]]) =>
        slips
          ? (x === a && x === c) || (y === b && y === d)
          : (a - x) * (d - y) === (b - y) * (c - x);
      return sum(
        points.map(
          (point, at) =>
            pairsOf(points.slice(at + 1)).filter((pair) => !isFlat(point, pair)).length,
        ),
      );
    },
  },
  {
    name: "two segments that meet, missed where one ends on the other",
    shape: "4 lines x y; distinct(x, y); -10^6 <= x,y <= 10^6",
    read(text) {
      const points = text.ints(4, 2, -1e6, 1e6);
      must(isDistinct(points));
      return points;
    },
    reference([a, b, c, d]) {
      const overlaps = (axis) =>
        Math.max(Math.min(a[axis], b[axis]), Math.min(c[axis], d[axis])) <=
        Math.min(Math.max(a[axis], b[axis]), Math.max(c[axis], d[axis]));
      const straddles = (p, q, r, s) => turnOf(p, q, r) * turnOf(p, q, s) <= 0;
      return overlaps(0) && overlaps(1) && straddles(a, b, c, d) && straddles(c, d, a, b);
    },
    twin([a, b, c, d], slips) {
      const crosses = (p, q, r, s) => turnOf(p, q, r) * turnOf(p, q, s) < 0;
      const isOn = ([p, q, r]) =>
        turnOf(p, q, r) === 0 && (p[0] - r[0]) * (q[0] - r[0]) + (p[1] - r[1]) * (q[1] - r[1]) < 0;
      const touches = [
        [a, b, c],
        [a, b, d],
        [c, d, a],
        [c, d, b],
      ].some(isOn);
      return (crosses(a, b, c, d) && crosses(c, d, a, b)) || (!slips && touches);
    },
  },
  {
    name: "the points in a box, without those on its far edge",
    shape:
      "h w n; n lines r c; a b; 1000 <= h,w <= 10^9; n <= 50; r,a <= h; c,b <= w; distinct(r, c); r,c != a,b",
    read(text) {
      const [h, w, n] = text.numbers(3, 1, 1e9);
      const points = text.ints(n + 1, 2, 1, 1e9);
      must(Math.min(h, w) >= 1000 && n <= 50 && isDistinct(points));
      must(points.every(([r, c]) => r <= h && c <= w));
      return { corner: points.pop(), points };
    },
    // No input is smaller.
    fewest: 4,
    reference: ({ corner: [a, b], points }) =>
      points.length - points.filter(([r, c]) => r > a || c > b).length,
    twin: ({ corner: [a, b], points }, slips) =>
      points.filter(([r, c]) => r <= a && (slips ? c < b : c <= b)).length,
  },
];
