// Rows and lists of numbers: permutations, sorted ones, and values that must meet.
import { lists, range, singleRows, upTo } from "../enumerate";
import { must } from "../strict-text";
import { isDistinct, isSorted } from "../structure";
import { sum } from "../walks";

export const ARRAYS = [
  {
    name: "the swaps that sort a permutation, at two places for each",
    shape: "n; p: 1 x n ints 1..n; distinct(p); n <= 200",
    read(text) {
      const [n] = text.numbers(1, 1, 200);
      const [p] = text.ints(1, n, 1, n);
      must(isDistinct(p));
      return p;
    },
    all: singleRows(upTo),
    fewest: 4,
    reference([...p]) {
      let swaps = 0;
      for (const at of range(p.length)) {
        const from = p.indexOf(at + 1);
        if (from !== at) [p[from], p[at], swaps] = [p[at], p[from], swaps + 1];
      }
      return swaps;
    },
    twin(p, slips) {
      if (slips) return Math.ceil(p.filter((value, at) => value !== at + 1).length / 2);
      const isLeastOfCycle = (first) => {
        let node = p[first - 1];
        while (node > first) node = p[node - 1];
        return node === first;
      };
      return p.length - p.filter(isLeastOfCycle).length;
    },
  },
  {
    name: "the first place of a value in a sorted row, by a search that stops at any",
    shape: "n k; a: 1 x n ints 1..10^9; sorted(a); n <= 200; k <= 10^9",
    read(text) {
      const [n, k] = text.numbers(2, 1, 1e9);
      const [a] = text.ints(1, n, 1, 1e9);
      must(n <= 200 && isSorted(a));
      return { k, a };
    },
    // Only how each value compares with k matters.
    all: singleRows(
      () => [1, 2, 3],
      (n) => [`${n} 2`],
    ),
    fewest: 3,
    reference: ({ k, a }) => a.indexOf(k),
    twin({ k, a }, slips) {
      let [low, high, found] = [0, a.length - 1, -1];
      while (low <= high) {
        const middle = (low + high) >> 1;
        if (a[middle] === k) found = middle;
        if (slips && found >= 0) break;
        if (a[middle] < k) low = middle + 1;
        else high = middle - 1;
      }
      return found;
    },
  },
  {
    name: "two different prices with a given sum, where one is used twice",
    shape: "n k; a: 1 x n ints 1..10^9; distinct(a); 2 <= n <= 100; k <= 2*10^9",
    read(text) {
      const [n, k] = text.numbers(2, 1, 2e9);
      const [a] = text.ints(1, n, 1, 1e9);
      must(n >= 2 && n <= 100 && isDistinct(a));
      return { k, a };
    },
    all: singleRows(upTo, (n) => upTo(2 * n).map((k) => `${n} ${k}`)),
    fewest: 2,
    reference: ({ k, a }) => a.some((x, at) => a.slice(0, at).some((y) => x + y === k)),
    twin({ k, a }, slips) {
      const prices = new Set(a);
      return a.some((x) => prices.has(k - x) && (slips || 2 * x !== k));
    },
  },
  {
    name: "the loads that fit a limit, without one that just does",
    shape: "n; k; 1 x n ints 10^5..10^9; n <= 100; 5000 <= k <= 10^9",
    read(text) {
      const [[n], [k]] = [text.numbers(1, 1, 100), text.numbers(1, 5000, 1e9)];
      return { k, loads: text.ints(1, n, 1e5, 1e9)[0] };
    },
    all: singleRows(
      () => [1e5],
      (n) => [`${n}\n100000`],
    ),
    fewest: 1,
    reference: ({ k, loads }) => loads.length - loads.filter((load) => load > k).length,
    twin: ({ k, loads }, slips) => loads.filter((load) => (slips ? load < k : load <= k)).length,
  },
  {
    name: "the longest loop of pointers, with the tail that leads to it",
    shape: "n; next: 1 x n ints 1..n; n <= 60",
    read(text) {
      const [n] = text.numbers(1, 1, 60);
      return text.ints(1, n, 1, n)[0];
    },
    all: singleRows(upTo),
    fewest: 2,
    reference: (next) =>
      Math.max(
        ...upTo(next.length).map((start) => {
          let node = start;
          return 1 + next.findIndex(() => (node = next[node - 1]) === start);
        }),
      ),
    twin: (next, slips) =>
      Math.max(
        ...upTo(next.length).map((node) => {
          const times = new Map();
          for (; !times.has(node); node = next[node - 1]) times.set(node, times.size);
          return times.size - (slips ? 0 : times.get(node));
        }),
      ),
  },
  {
    name: "the highest balance of a log, seen within one moment",
    shape: "n; n lines t v; sorted(t); n <= 100; t <= 10^9; -1000 <= v <= 1000",
    read(text) {
      const log = text.ints(...text.numbers(1, 1, 100), 2, -1000, 1e9);
      must(isSorted(log.map(([t]) => t)) && log.every(([t, v]) => t >= 1 && v <= 1000));
      return log;
    },
    all: lists(2, [-1, 1, 2]),
    fewest: 4,
    reference: (log) =>
      Math.max(0, ...log.map(([now]) => sum(log.map(([t, v]) => (t <= now ? v : 0))))),
    twin(log, slips) {
      let [balance, best] = [0, 0];
      for (const [at, [t, v]] of log.entries()) {
        balance += v;
        if (slips || log[at + 1]?.[0] !== t) best = Math.max(best, balance);
      }
      return best;
    },
  },
];
