// A few numbers, of up to 64 bits.
import { range } from "../enumerate";
import { must } from "../strict-text";
import { sum } from "../walks";

/** These inputs have no cells, so the size of one is the sum of its numbers. */
const sizeOf = (numbers) => sum(numbers.map(Number));

export const NUMBERS = [
  {
    name: "two shifts that overlap, or only touch",
    shape: "a b; c d; 10^8 <= a < b <= 10^9; 0 <= c < d <= 2*10^9",
    read(text) {
      const [[a, b], [c, d]] = [text.numbers(2, 1e8, 1e9), text.numbers(2, 0, 2e9)];
      must(a < b && c < d);
      return [a, b, c, d];
    },
    sizeOf,
    // The second shift runs from 0 to the earliest start of the first.
    fewest: 3e8 + 1,
    reference: ([a, b, c, d]) => Math.max(a, c) < Math.min(b, d),
    twin: ([a, b, c, d], slips) => (slips ? a <= d && c <= b : a < d && c < b),
  },
  {
    name: "the rounds of a knockout, with one too many at a power of two",
    shape: "n; 1000 <= n <= 10^18",
    read: (text) => text.wholes(1, 1000, 10n ** 18n),
    sizeOf,
    all: (n) => [`${n}\n`],
    fewest: 1024,
    reference: ([n]) => range(64).find((rounds) => 2n ** BigInt(rounds) >= n),
    twin: ([n], slips) => (slips ? n : n - 1n).toString(2).length,
  },
  {
    name: "the digits of a number, by a logarithm that rounds up",
    shape: "n; n < 10^18",
    read: (text) => text.wholes(1, 1, 10n ** 18n - 1n),
    sizeOf,
    reference: ([n]) => `${n}`.length,
    twin: ([n], slips) =>
      slips
        ? Math.floor(Math.log10(Number(n))) + 1
        : range(20).find((digits) => 10n ** BigInt(digits) > n),
  },
  {
    name: "a quotient rounded up, by way of a double",
    shape: "a b; a,b <= 10^18",
    read: (text) => text.wholes(2, 1, 10n ** 18n),
    sizeOf,
    reference: ([a, b]) => a / b + (a % b > 0n ? 1n : 0n),
    twin: ([a, b], slips) => (slips ? BigInt(Math.ceil(Number(a) / Number(b))) : (a + b - 1n) / b),
  },
  {
    name: "the middle of two unsigned numbers, whose sum wraps",
    shape: "a b; 0 <= a <= b <= 2^64 - 1",
    read(text) {
      const [a, b] = text.wholes(2, 0, 2n ** 64n - 1n);
      must(a <= b);
      return [a, b];
    },
    sizeOf,
    fewest: 2 ** 64,
    reference: ([a, b]) => a + (b - a) / 2n,
    twin: ([a, b], slips) => BigInt.asUintN(slips ? 64 : 65, a + b) / 2n,
  },
  {
    name: "the even numbers between two odd ones, halved toward zero",
    shape: "a b; -10^18 <= a <= b <= 10^18; (b - a) % 2 = 0; a % 2 != 0",
    read(text) {
      const [a, b] = text.wholes(2, -(10n ** 18n), 10n ** 18n);
      must(a <= b && a % 2n !== 0n && b % 2n !== 0n);
      return [a, b];
    },
    sizeOf: (numbers) => sum(numbers.map((number) => Math.abs(Number(number)))),
    all: (size) => range(2 * size + 1).map((at) => `${at - size} ${size - Math.abs(at - size)}\n`),
    fewest: 2,
    reference: ([a, b]) => (b - a) / 2n,
    twin: ([a, b], slips) => (slips ? b / 2n - a / 2n : (b >> 1n) - (a >> 1n)),
  },
];
