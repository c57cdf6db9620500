// The reference's answers. Each is worked out once, however many solutions need it.
import { GridError, type GridErrorCode } from "@grid/grid-io";
import { escapeControls, plural, withDetails } from "@grid/grid-io/internal/text";
import {
  type Bulk,
  compare,
  describeSize,
  hasSizes,
  type Input,
  noteReach,
  type Whole,
} from "@grid/shapes";
import type { Rejection, Run } from "../judging";
import { MEANINGS } from "../report/format-report";

/** A reference is often brute force, so it has this many times the solution's limit. */
export const REFERENCE_TIME = 3;
/** From the first number of timeouts on, larger cases are skipped. From the second, all are. */
const TIMEOUTS = { few: 3, most: 6 };
const QUOTED = { lines: 40, columns: 200 };

/** What a program of the problem's own did wrong, which is never the solution's fault. */
export class Misbehaved extends Error {
  constructor(
    message: string,
    readonly stderr = "",
  ) {
    super(message);
  }
}

/** The programs that a user's own problem comes with. The last two throw `Misbehaved` if they crash. */
export interface Helpers {
  reference(input: string): Promise<Run>;
  /** Gives a message to reject the output. */
  check?(input: string, output: string, answer: string): Promise<string | undefined>;
  /** Gives the reason, which may be empty, to refuse the input. */
  validate?(input: string): Promise<string | undefined>;
}

export function describeCrash(who: string, { verdict, ending }: Rejection): string {
  const how =
    ending === undefined
      ? ""
      : `, with ${typeof ending === "number" ? "exit code" : "signal"} ${ending}`;
  return `${who} failed: ${MEANINGS[verdict]}${how}`;
}

function quoteLines(heading: string, text: string): string {
  const lines = text.trimEnd().split(/\r?\n/, QUOTED.lines + 1);
  const isCut = lines.length > QUOTED.lines || lines.some((line) => line.length > QUOTED.columns);
  const shown = lines
    .slice(0, QUOTED.lines)
    .map((line) => escapeControls(line.slice(0, QUOTED.columns).replaceAll("\t", "    ")));
  return text.trim() && `\n\n${heading}${isCut ? ", in part" : ""}:\n${shown.join("\n")}`;
}

/** An error that shows the input, and what the program said. */
export function blame(code: GridErrorCode, message: string, input: string, said = ""): GridError {
  const text =
    escapeControls(message) + quoteLines("The input", input) + quoteLines("It said", said);
  return withDetails(new GridError(code, text), { input });
}

export async function blaming<Result>(
  code: GridErrorCode,
  input: string,
  action: Promise<Result>,
): Promise<Result> {
  try {
    return await action;
  } catch (error) {
    throw error instanceof Misbehaved ? blame(code, error.message, input, error.stderr) : error;
  }
}

export class Answers {
  /** Whether any answer so far was more than blanks. */
  hasPrinted = false;
  private readonly known = new WeakMap<Input, Promise<string | undefined>>();
  private readonly timeouts: Bulk[] = [];
  private skipped = 0;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private largest?: { readonly bulk: Bulk; readonly size?: string };
  /** By name, the most that it has been in a case that the reference finished. */
  private readonly reached = new Map<string, Whole>();

  constructor(private readonly helpers: Helpers) {}

  get isEmpty(): boolean {
    return !this.largest;
  }

  get hasSkipped(): boolean {
    return this.skipped > 0;
  }

  /** Gives nothing if the reference is too slow. A case that shrinking made up is left out of the notes. */
  to(input: Input, isCounted: boolean): Promise<string | undefined> {
    const answer =
      this.known.get(input) ?? (isCounted ? this.findAndCount(input) : this.find(input));
    this.known.set(input, answer);
    return answer;
  }

  *describeReach(hasPassed: boolean): Generator<string> {
    const numbers = [...this.reached].map(([name, most]) => `${name} up to ${most}`).join(", ");
    // No one case need have every number at its most.
    const reach = [this.largest?.size, numbers].filter(Boolean).join(", with ");
    if (this.skipped > 0) {
      yield `The reference was too slow, even with ${REFERENCE_TIME} times the time limit, so ${plural(this.skipped, "case")} could not be run. The search reached ${reach}.`;
    } else if (hasPassed) {
      yield `The search reached ${reach}.`;
    }
  }

  private isHopeless(bulk: Bulk): boolean {
    const { timeouts } = this;
    const isPast = ({ weight, magnitude }: Bulk): boolean =>
      bulk.weight >= weight && bulk.magnitude >= magnitude;
    return (
      timeouts.length >= TIMEOUTS.most || (timeouts.length >= TIMEOUTS.few && timeouts.some(isPast))
    );
  }

  /** The reference starts at once, but cases are skipped in their order, however many run side by side. */
  private findAndCount(input: Input): Promise<string | undefined> {
    const finding = this.isHopeless(input.bulk) ? undefined : this.find(input);
    finding?.catch(() => {});
    const turn = this.lastTurn.then(() => this.count(input, finding));
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  private async count(
    input: Input,
    finding?: Promise<string | undefined>,
  ): Promise<string | undefined> {
    const { bulk, fill } = input;
    const isHopeless = this.isHopeless(bulk);
    const answer = isHopeless ? undefined : await finding;
    if (answer === undefined) {
      this.skipped++;
      if (!isHopeless) this.timeouts.push(bulk);
      return undefined;
    }
    noteReach(fill, this.reached);
    if (!this.largest || compare({ bulk }, this.largest) > 0)
      this.largest = { bulk, size: hasSizes(fill) ? describeSize(fill) : undefined };
    return answer;
  }

  /** Works an answer out afresh, and leaves the case out of the notes. */
  async find({ text: input }: Input): Promise<string | undefined> {
    const { reference, check } = this.helpers;
    const { rejection, output, stderrTail } = await reference(input);
    if (rejection?.verdict === "TLE") return undefined;
    if (rejection) {
      const message = `${describeCrash("the reference", rejection)}. If the problem does not allow this input, the shape lacks a rule`;
      throw blame("bad-reference", message, input, stderrTail);
    }
    this.hasPrinted ||= output.trim() !== "";
    const objection = check && (await blaming("bad-checker", input, check(input, output, output)));
    if (objection === undefined) return output;
    throw blame(
      "bad-checker",
      "the checker rejects the reference's own answer, so one of the two is wrong",
      input,
      objection,
    );
  }
}
