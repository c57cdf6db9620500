// The numbers, names and terms in a statement. Each sign may be written as a problem's statement has it.
import {
  add,
  call,
  constant,
  evaluate,
  multiply,
  named,
  namesIn,
  ONE,
  type Term,
  ZERO,
} from "../term";
import { distance, fits64Bits, LARGEST, PAST_64_BITS, times, toWhole, type Whole } from "../whole";
import type { Builder } from "./builder";
import type { Statement } from "./statement";

export const NAME = /[A-Za-z]\w*/;
export const KEYWORD = /^(?:at|border|cases|chars|count|end|ints|is|lines|until)$/;
/** All but `×`, which may also stand between the sides of a grid. */
export const STAR = /[*·⋅]|\\cdot/;
const TIMES = /[*·⋅×]|\\cdot|\\times/;
const MINUS = /[-−]/;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const NUMBER = /\d+(?:\s*\^\s*(?:\d+|\{\s*\d+\s*\})|[eE]\d+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+)?/;
/** Any base above 1 is past 64 bits at this power. */
const HIGHEST_POWER = 65;
/** Multiplying out parentheses can double the products each time, and bounds are worked out at every depth. */
const MOST = { products: 200, depth: 10 };

export interface TermOptions {
  /** Matches the signs of multiplication. */
  readonly timesSign?: RegExp;
  /** Gives the name of a term's total, where one may stand. */
  readonly nameTotal?: (term: Term, written: string) => string;
}

function takeNumber(statement: Statement): Whole | undefined {
  const text = statement.take(NUMBER);
  if (text === undefined) return undefined;
  const [base, written = "1"] = text.match(/\d+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g) as string[];
  const exponent = written.replace(/\D/g, (digit) => `${SUPERSCRIPTS.indexOf(digit)}`);
  const power = BigInt(Math.min(Number(exponent), HIGHEST_POWER));
  const value = /e/i.test(text) ? BigInt(base) * 10n ** power : BigInt(base) ** power;
  // The limit itself may be written, as in 2^64 - 1.
  if (value > LARGEST + 1n) statement.fail(PAST_64_BITS, statement.at - text.length, statement.at);
  return toWhole(value);
}

/** It may be a product, as in `4*10^4`. */
export function readInteger(statement: Statement): Whole {
  const from = statement.skipBlanks();
  let value: Whole = statement.take(MINUS) ? -1 : 1;
  do value = times(value, takeNumber(statement) ?? statement.reject("a whole number"));
  while (statement.take(TIMES));
  if (!fits64Bits(value)) statement.fail(PAST_64_BITS, from, statement.at);
  return value;
}

class TermReader {
  private depth = 0;

  constructor(
    private readonly statement: Statement,
    private readonly builder: Builder,
    private options: TermOptions,
  ) {}

  readSum(): Term {
    const { statement } = this;
    const from = statement.skipBlanks();
    let sum = ZERO;
    // A minus is left for the next factor.
    do sum = add(sum, this.readProduct());
    while (statement.take(/\+|(?=[-−])/) !== undefined);
    const numbers =
      namesIn(sum).length === 0
        ? [evaluate(sum, {})]
        : sum.map(({ factor }) => distance(factor, 0));
    if (this.depth === 0 && !numbers.every(fits64Bits))
      statement.fail(PAST_64_BITS, from, statement.at);
    return sum;
  }

  private readProduct(): Term {
    const { statement } = this;
    const from = statement.skipBlanks();
    let product = this.readFactor();
    for (;;) {
      if (statement.take(/%/)) product = call("%", [product, this.readDivisor()]);
      else if (!statement.take(this.options.timesSign ?? TIMES)) return product;
      else product = multiply(product, this.readFactor());
      if (product.length > MOST.products)
        statement.fail(
          "found a product of too many sums, expected a simpler term",
          from,
          statement.at,
        );
    }
  }

  private readDivisor(): Term {
    const { statement, builder } = this;
    const from = statement.skipBlanks();
    const divisor = this.readFactor();
    if (namesIn(divisor).length > 0) builder.imply("a divisor is at least 1", ONE, divisor);
    else if (evaluate(divisor, {}) < 1) statement.reject("a divisor of at least 1", from);
    return divisor;
  }

  private readFactor(): Term {
    const { statement } = this;
    let sign = 1;
    while (statement.take(MINUS)) sign = -sign;
    return multiply(constant(sign), this.readUnsigned());
  }

  private readUnsigned(): Term {
    const { statement } = this;
    const from = statement.skipBlanks();
    const number = takeNumber(statement);
    if (number !== undefined) return constant(number);
    if (statement.take(/\(/)) return this.readOperands(1, 1)[0];
    const name = statement.expect(NAME, "a number or a name");
    if (!statement.take(/\(/)) return this.findName(name, from);
    if (name === "min" || name === "max") return call(name, this.readOperands(2, Infinity));
    if (name === "len") return this.readLength();
    if (name !== "sum")
      return statement.reject(
        "one of min, max, len and sum before a parenthesis; for a product, write *",
        from,
      );
    const { nameTotal } = this.options;
    if (!nameTotal)
      return statement.reject("sum only in a comparison, and not inside another", from);
    const [term] = this.readOperands(1, 1, {});
    return named(nameTotal(term, statement.text.slice(from, statement.at)));
  }

  /** Reads up to a closing parenthesis. Inside one, `×` can only multiply. */
  private readOperands(
    least: number,
    most: number,
    inner: TermOptions = { nameTotal: this.options.nameTotal },
  ): Term[] {
    const { statement, options } = this;
    if (++this.depth > MOST.depth)
      statement.reject(`at most ${MOST.depth} parentheses inside each other`, statement.at - 1);
    this.options = inner;
    const operands = [this.readSum()];
    while (operands.length < most && statement.take(/,/)) operands.push(this.readSum());
    if (operands.length < least) statement.reject("a comma, and then another term");
    statement.expect(/\)/, "a closing parenthesis");
    [this.options, this.depth] = [options, this.depth - 1];
    return operands;
  }

  private readLength(): Term {
    const { statement, builder } = this;
    const from = statement.skipBlanks();
    const length = builder.findName(statement.expect(NAME, "a word's name"));
    if (!length?.word)
      return statement.reject("a word, which is declared as in s chars a..z", from);
    statement.expect(/\)/, "a closing parenthesis");
    builder.measuredWords.add(length.name);
    return named(length.name);
  }

  private findName(name: string, from: number): Term {
    const { statement, builder } = this;
    const found = builder.findName(name);
    if (found?.word) statement.reject(`a number; for that word's length, write len(${name})`, from);
    if (found) return named(name);
    const names = builder.shape.names
      .map((known) => known.name)
      .filter((known) => /^\w+$/.test(known));
    const known =
      names.length > 0 ? `one of the names ${names.join(", ")}` : "a name from an earlier line";
    const hint = /.x./.test(name) ? "; between two sizes, x needs blanks around it" : "";
    return statement.reject(`a number or ${known}${hint}`, from);
  }
}

export function readTerm(statement: Statement, builder: Builder, options: TermOptions = {}): Term {
  return new TermReader(statement, builder, options).readSum();
}

/** Reads a term that has one value in a case, as a size does. */
export function readLoneTerm(statement: Statement, builder: Builder, options?: TermOptions): Term {
  const from = statement.skipBlanks();
  const term = readTerm(statement, builder, options);
  const listed = namesIn(term).find((name) => builder.listsOf([name]).length > 0);
  if (listed)
    statement.fail(`found ${listed}, expected a name that is not in a list`, from, statement.at);
  return term;
}
