// Reads an input in a contest's exact format. It shares no code with the engine.

export class Invalid extends Error {}

export function must(condition) {
  if (!condition) throw new Invalid();
}

/** A number of any size, as a `bigint`. */
export function toWhole(word, least, most) {
  must(/^(0|-?[1-9]\d*)$/.test(word) && least <= BigInt(word) && BigInt(word) <= most);
  return BigInt(word);
}

export class StrictText {
  /** The cells and numbers so far. */
  weight = 0;
  /** Those of them that are in grids and lists. */
  cells = 0;

  constructor(text) {
    must(text.endsWith("\n"));
    this.lines = text.split("\n").slice(0, -1).reverse();
  }

  get isOver() {
    return this.lines.length === 0;
  }

  /** Moves past a line that is not part of any test case, if it is next. */
  skips(line) {
    return this.lines.at(-1) === line && this.lines.pop() === line;
  }

  numbers(count, least = 1, most = Infinity) {
    const words = this.lines.pop().split(" ");
    const numbers = words.map(Number);
    must(numbers.length === count);
    must(numbers.every((number, at) => Number.isInteger(number) && `${number}` === words[at]));
    must(numbers.every((number) => least <= number && number <= most));
    this.weight += count;
    return numbers;
  }

  /** The next line's words, which `toWhole` and `letters` then read. */
  words(count) {
    const words = this.lines.pop().split(" ");
    must(words.length === count);
    return words;
  }

  wholes(count, least, most) {
    return this.words(count).map((word) => toWhole(word, least, most));
  }

  /** Each letter of a word counts as a cell. */
  letters(word, symbols, most) {
    must(word.length > 0 && word.length <= most);
    for (const letter of word) must(symbols.includes(letter));
    this.cells += word.length;
    return word;
  }

  /** A word on a line of its own. */
  word(symbols, most) {
    return this.letters(...this.words(1), symbols, most);
  }

  /** Lines of numbers. Unlike a grid, there may be none. */
  list(count, width, least, most) {
    return count === 0 ? [] : this.ints(count, width, least, most);
  }

  chars(rows, cols, symbols) {
    must(rows > 0 && cols > 0);
    this.weight += rows * cols;
    this.cells += rows * cols;
    return Array.from({ length: rows }, () => {
      const row = [...this.lines.pop()];
      must(row.length === cols && row.every((cell) => symbols.includes(cell)));
      return row;
    });
  }

  ints(rows, cols, least, most) {
    must(rows > 0 && cols > 0);
    this.cells += rows * cols;
    return Array.from({ length: rows }, () => this.numbers(cols, least, most));
  }

  /** The first line of an input that says how many test cases follow. */
  countOfCases() {
    const [count] = this.numbers(1);
    this.weight--;
    return count;
  }
}

export const count = (grid, value) => grid.flat().filter((cell) => cell === value).length;

export const hasBorder = (grid, value) =>
  [grid[0], grid.at(-1), ...grid.map((row) => [row[0], row.at(-1)])]
    .flat()
    .every((cell) => cell === value);
