// What a kind of part or rule is given, to add its statement to a shape.
import type { Limit } from "../bounds";
import { lookUp } from "../fill";
import type { Block, Check, Lines, Name, Part, Rule, Shape } from "../shape";
import type { Alphabet } from "../table";
import { namesIn, notNegative, subtract, type Term } from "../term";
import { KEYWORD, NAME } from "./read-terms";
import type { Statement } from "./statement";

/** One kind of statement. */
export interface Kind {
  /**
   * Where its keyword or sign first stands in a statement, or -1. The kind that finds the earliest
   * place reads the statement. People store shapes, so a new kind may only claim text that was refused.
   */
  find(text: string, shape: Shape): number;
  parse(statement: Statement, builder: Builder): void;
}

export class Builder {
  readonly shape: Shape;
  /** The block that statements are added to. */
  block: Block;
  /** The names that a rule limits from below, and whether it still does when every list is empty. */
  readonly limited = new Map<string, { isAlways: boolean }>();
  readonly labels = new Map<string, Part>();
  /** The names that are words, which are known before any line is read. */
  readonly words = new Map<string, Alphabet>();
  /** The lengths of words that a term mentions. */
  readonly measuredWords = new Set<string>();
  private readonly all = { parts: [] as Part[], names: [] as Name[], rules: [] as Rule[] };
  private readonly blocks: Block[] = [];
  private readonly postponed = { read: [] as (() => void)[], bounded: [] as (() => void)[] };

  constructor() {
    const { blocks } = this;
    this.shape = {
      ...this.all,
      totals: [],
      bounds: { least: {}, most: {} },
      get root() {
        return blocks[0];
      },
    };
    this.block = this.createBlock();
  }

  /** It lies inside those that came before it. */
  createBlock(): Block {
    const block = { shape: this.shape, parts: [], names: [], rules: [], menders: [] };
    this.blocks.push(block);
    return block;
  }

  addPart(part: Part): void {
    this.block.parts.push(part);
    this.all.parts.push(part);
  }

  addName(name: Name, block = this.block): Name {
    block.names.push(name);
    this.all.names.push(name);
    return name;
  }

  /** For a word, it gives the name of its length. */
  findName(text: string): Name | undefined {
    return this.shape.names.find(({ name, word }) => (word?.name ?? name) === text);
  }

  /** `from` is where the name stands. */
  assertUnused(name: string, statement: Statement, from: number): void {
    if (KEYWORD.test(name)) statement.reject("a name that is not a keyword", from);
    if (this.findName(name) || this.labels.has(name))
      statement.reject("a name that is not in use yet", from);
  }

  /** Reads a name that is not in use yet, and adds it. */
  declare(statement: Statement, role: Name["role"], list?: Lines): Name {
    const from = statement.skipBlanks();
    const name = statement.expect(NAME, "a name, with blanks between names");
    this.assertUnused(name, statement, from);
    const alphabet = this.words.get(name);
    if (!alphabet) return this.addName({ name, role, list });
    if (role !== "number") statement.reject("a name that is not a word", from);
    return this.addName({
      name: `len(${name})`,
      role: list ? role : "side",
      list,
      word: { name, alphabet },
    });
  }

  /** The same for the rest of a statement, which names numbers and words. */
  declareFields(statement: Statement, list?: Lines): Name[] {
    const fields = [];
    do fields.push(this.declare(statement, "number", list));
    while (!statement.isOver());
    return fields;
  }

  /** Makes sizes of the names in some terms, which are then chosen first and shrunk by cutting. */
  markSizes(role: "side" | "length", ...terms: Term[]): void {
    for (const name of namesIn(...terms).map((text) => lookUp(this.shape, text)))
      if (name.role !== "side") name.role = role;
  }

  listsOf(names: readonly string[]): Lines[] {
    return [...new Set(names.flatMap((name) => lookUp(this.shape, name).list ?? []))];
  }

  /** A rule about numbers alone belongs to the innermost block that has one of them. */
  addRule(given: Limit & Check & { list?: Lines }): Rule {
    const rule = { list: this.listsOf(given.names)[0], ...given };
    const owners = this.blocks.filter(({ names }) =>
      names.some(({ name }) => rule.names.includes(name)),
    );
    const block = rule.needsContents || rule.list ? this.block : (owners.at(-1) ?? this.block);
    block.rules.push(rule);
    this.all.rules.push(rule);
    return rule;
  }

  /** Adds the rule `lesser <= greater`. */
  order(text: string, lesser: Term, greater: Term): void {
    this.addRule(notNegative(text, subtract(greater, lesser)));
  }

  /** The same for one that goes without saying. It comes last, so that a message names a written rule if it can. */
  imply(text: string, lesser: Term, greater: Term): void {
    this.later(() => this.order(text, lesser, greater));
  }

  /** The same for one that says how much there is room for. */
  implyRoom(text: string, used: Term, room: Term): void {
    this.later(() => this.addRule({ ...notNegative(text, subtract(room, used)), isRoom: true }));
  }

  /** Lifts the default that a name is at least 1. `terms` are those of the rule that limits it instead. */
  markLimited(name: string, ...terms: Term[]): void {
    const isAlways =
      this.limited.get(name)?.isAlways || this.listsOf(namesIn(...terms)).length === 0;
    this.limited.set(name, { isAlways });
  }

  /** Runs an action once every statement has been read. */
  later(action: () => void): void {
    this.postponed.read.push(action);
  }

  /** Runs an action once every name has its lower bound too. */
  whenBounded(action: () => void): void {
    this.postponed.bounded.push(action);
  }

  finish(stage: "read" | "bounded"): void {
    for (const action of this.postponed[stage]) action();
  }
}
