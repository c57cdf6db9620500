import { quote } from "@grid/grid-io/internal/text";
import { dropTrailingBlanks, type Fault, FORMAT } from "../answer";
import type { Dialogue } from "../judging";

/** Enough of an endless output to see what went wrong. */
const LONGEST_TRANSCRIPT = 1 << 20;

function prefixLines(prefix: string, text: string): string {
  return text === "" ? "" : `${prefix}${text.replace(/\n$/, "").replaceAll("\n", `\n${prefix}`)}\n`;
}

export function transcribeBatch(input: string, output: string): string {
  return prefixLines("<", input) + prefixLines(">", output.slice(0, LONGEST_TRANSCRIPT));
}

/** Cuts a solution's output into lines, answers each, and records the exchange. */
export class Conversation {
  private unfinished = "";
  private record = "";

  constructor(
    readonly dialogue: Dialogue,
    private readonly write: (text: string) => void,
  ) {
    this.say(dialogue.opening);
  }

  get transcript(): string {
    return this.record + prefixLines(">", this.unfinished.slice(0, LONGEST_TRANSCRIPT));
  }

  hear(text: string): Fault | undefined {
    const pieces = text.split("\n");
    for (const [at, piece] of pieces.entries()) {
      this.unfinished += piece;
      const fault = at < pieces.length - 1 ? this.finishLine() : undefined;
      if (fault) return fault;
    }
    return undefined;
  }

  /** Also for the end of the output, where the last newline may be missing. */
  finishLine(): Fault | undefined {
    const line = dropTrailingBlanks(this.unfinished);
    this.unfinished = "";
    if (line === "") return undefined;
    this.record += prefixLines(">", line.slice(0, LONGEST_TRANSCRIPT));
    if (this.dialogue.isOver)
      return { rule: FORMAT, message: `the solution wrote ${quote(line)} after the closing line` };
    const { text, fault } = this.dialogue.reply(line);
    if (text) this.say(text);
    return fault;
  }

  private say(text: string): void {
    this.record += prefixLines("<", text);
    this.write(text);
  }
}
