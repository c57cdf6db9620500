// `t cases`, `cases until 0 0` and `cases until end`: the rest of the shape, repeated.
import { fail, nextLine, type Reader } from "@grid/grid-io/internal/reader";
import type { Bounds } from "../bounds";
import { describeSize } from "../describe";
import { lookUp, writeFill } from "../fill";
import type { Builder, Kind } from "../language/builder";
import { readInteger } from "../language/read-terms";
import type { Statement } from "../language/statement";
import { draftFill, makeFill } from "../making/generate";
import { weigh, weighFill } from "../order";
import { readFill, readNamed } from "../read";
import type { Block, Change, Drafting, Fill, Making, Part } from "../shape";
import { cutFill, keptLines } from "../shrinking/cut";
import { named, sizeBy, type Term, type Values, ZERO } from "../term";
import type { Whole } from "../whole";

/** Past this many, cases repeat earlier ones. */
const MOST_DIFFERENT = 100;
/** The name of their number, where the input does not give it. No shape can spell it. */
const UNWRITTEN = "the number of cases";

/** A case that stands several times is one object, and stays so. */
function mapDistinct<Result>(fills: readonly Fill[], action: (fill: Fill) => Result): Result[] {
  const results = new Map([...new Set(fills)].map((fill) => [fill, action(fill)]));
  return fills.map((fill) => results.get(fill) as Result);
}

class Cases implements Part<Fill[]> {
  readonly sizes: Term[];

  constructor(
    readonly body: Block,
    private readonly name: string,
    /** The line that follows the last case, if any. */
    private readonly lastLine?: string,
  ) {
    this.sizes = [named(name)];
  }

  private countIn(values: Values): number {
    return sizeBy(this.sizes[0], values);
  }

  weigh(values: Values, fills?: Fill[]): number {
    if (!fills) return this.countIn(values) * weigh(this.body, values);
    return fills.reduce((sum, fill) => sum + weighFill(fill), 0);
  }

  describe(_: Values, fills: Fill[] = []): string {
    if (fills.length === 0) return "no tests";
    const size = describeSize(fills.reduce((a, b) => (weighFill(b) > weighFill(a) ? b : a)));
    return fills.length > 1 ? `${fills.length} tests of up to ${size}` : size;
  }

  /** Moves past the last line, if that is next. */
  private takeEnd(reader: Reader): boolean {
    const { lastLine } = this;
    if (lastLine === undefined) return !reader.line;
    if (!reader.line)
      fail(
        reader,
        "missing-row",
        `found the end of the input, expected a last line of ${lastLine}`,
      );
    const isLast = reader.line.match(/[^ \t,;]+/g)?.join(" ") === lastLine;
    if (isLast) nextLine(reader);
    return isLast;
  }

  read(reader: Reader, values: Record<string, Whole>): Fill[] {
    const { name, body } = this;
    const fills: Fill[] = [];
    if (name === UNWRITTEN) {
      while (!this.takeEnd(reader)) fills.push(readFill(reader, body, values));
      values[name] = fills.length;
    } else {
      readNamed(reader, body.shape, [lookUp(body.shape, name)], values);
      while (fills.length < values[name]) fills.push(readFill(reader, body, values));
    }
    return fills;
  }

  write(fills: Fill[]): string {
    const first = this.name === UNWRITTEN ? "" : `${fills.length}\n`;
    const last = this.lastLine === undefined ? "" : `${this.lastLine}\n`;
    return first + mapDistinct(fills, writeFill).join("") + last;
  }

  draft(bounds: Bounds, values: Values, drafting: Drafting): Fill[] | undefined {
    const count = this.countIn(values);
    if (count > drafting.heaviest) return undefined;
    const fills: Fill[] = [];
    while (fills.length < Math.min(count, MOST_DIFFERENT)) {
      const fill = draftFill(this.body, bounds, values, drafting) ?? fills[0];
      if (!fill) return undefined;
      fills.push(fill);
    }
    while (fills.length < count) fills.push(fills[drafting.random(MOST_DIFFERENT)]);
    return fills;
  }

  make(making: Making, drafted: Fill[] = []): Fill[] {
    return mapDistinct(drafted, (draft) => makeFill(draft, making));
  }

  /** One case always stays, since no program fails on none for a reason worth seeing. */
  cut(old: Fill[], { values, start }: Change): Fill[] | undefined {
    const { name: size } = this;
    const kept = keptLines(old.length, this.countIn(values), start.rows)?.map((at) => old[at]);
    if (!kept?.length) return undefined;
    // In `t cases; t lines a`, each case loses lines too. Such a t has the role of the size that it is in.
    const sizesTheBody = lookUp(this.body.shape, size).role !== "repeats";
    const fills = mapDistinct(kept, (fill) =>
      sizesTheBody
        ? cutFill(fill, { size, amount: old.length - kept.length, start })
        : { ...fill, values: { ...fill.values, ...values } },
    );
    return fills.every((fill) => fill !== undefined) ? fills : undefined;
  }
}

function readLastLine(statement: Statement): string | undefined {
  statement.expect(/until\b/, "until, as in cases until 0 0; or write t cases");
  if (statement.take(/end$/)) return undefined;
  const numbers = [];
  do numbers.push(readInteger(statement));
  while (!statement.isOver());
  return numbers.join(" ");
}

function readCount(statement: Statement, builder: Builder): string {
  const { name } = builder.declare(statement, "repeats");
  statement.expect(/cases\b/, "the word cases");
  statement.expect(/$/, "the end of the statement");
  builder.imply("the number of cases is never negative", ZERO, named(name));
  return name;
}

function keepApartFrom(lastLine: string, builder: Builder): void {
  builder.addRule({
    text: "no case begins like the last line",
    names: [],
    needsContents: true,
    holds(values, { block, contents }) {
      return !block.parts[0].write(contents[0], values).startsWith(`${lastLine}\n`);
    },
  });
}

export const cases: Kind = {
  find: (text) => text.search(/\bcases\b/),
  parse(statement, builder) {
    if (builder.shape.parts.length > 0)
      statement.fail("found cases after another statement, expected it only as the first");
    const isCounted = !statement.take(/cases\b/);
    const lastLine = isCounted ? undefined : readLastLine(statement);
    const name = isCounted
      ? readCount(statement, builder)
      : builder.addName({ name: UNWRITTEN, role: "repeats" }).name;
    const body = builder.createBlock();
    builder.addPart(new Cases(body, name, lastLine));
    builder.block = body;
    if (lastLine !== undefined) builder.later(() => keepApartFrom(lastLine, builder));
  },
};
