import type { Observer } from "@grid/runner";
import { escapeLines, writeError } from "../io/output";

/** Shows a stream on standard error as it comes, with a mark in front of each line. */
class Echo {
  private readonly decoder = new TextDecoder();

  constructor(
    private readonly mark: string,
    private readonly screen: { unfinished?: Echo },
  ) {}

  show(piece: string | Uint8Array): void {
    const text = typeof piece === "string" ? piece : this.decoder.decode(piece, { stream: true });
    if (text === "") return;
    const { unfinished } = this.screen;
    const opening = unfinished === this ? "" : `${unfinished ? "\n" : ""}${this.mark}`;
    writeError(opening + escapeLines(text).replace(/\n(?!$)/g, `\n${this.mark}`));
    this.screen.unfinished = text.endsWith("\n") ? undefined : this;
  }
}

/** Announces a run, and shows `<` from the judge, `>` from the solution and `!` its standard error. */
export function observeRun(heading: string): Observer {
  writeError(`--- ${escapeLines(heading)}\n`);
  const screen: { unfinished?: Echo } = {};
  const [sent, stdout, stderr] = ["<", ">", "!"].map((mark) => new Echo(mark, screen));
  return {
    sent: (text) => sent.show(text),
    stdout: (chunk) => stdout.show(chunk),
    stderr: (chunk) => stderr.show(chunk),
    end: () => screen.unfinished && writeError("\n"),
  };
}
