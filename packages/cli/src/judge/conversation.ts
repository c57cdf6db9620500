import { quote } from "@grid/grid-io/internal/text";
import { dropTrailingBlanks, type Fault, FORMAT } from "../answer";
import type { Dialogue } from "./judging";

/** Enough of an endless output to see what went wrong. */
const TRANSCRIPT_BYTES = 1 << 20;

function prefixLines(prefix: string, text: string): string {
  return text === "" ? "" : `${prefix}${text.replace(/\n$/, "").replaceAll("\n", `\n${prefix}`)}\n`;
}

export function transcribeBatch(input: string, output: Uint8Array): string {
  return (
    prefixLines("<", input) +
    prefixLines(">", new TextDecoder().decode(output.subarray(0, TRANSCRIPT_BYTES)))
  );
}

/** Cuts a solution's output into lines, answers each, and records the exchange. */
export class Conversation {
  private readonly decoder = new TextDecoder();
  private unfinished = "";
  private record = "";

  constructor(
    readonly dialogue: Dialogue,
    private readonly write: (text: string) => void,
  ) {
    this.say(dialogue.opening);
  }

  get transcript(): string {
    return this.record + prefixLines(">", this.unfinished.slice(0, TRANSCRIPT_BYTES));
  }

  hear(chunk: Uint8Array): Fault | undefined {
    const pieces = this.decoder.decode(chunk, { stream: true }).split("\n");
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
    this.record += prefixLines(">", line.slice(0, TRANSCRIPT_BYTES));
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
