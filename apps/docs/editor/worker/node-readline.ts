// Node's `readline`, as it is with no terminal.
import { EventEmitter } from "events";
import { missing, only } from "./node-missing";
import { iterate, type Stdin } from "./node-stdin";
import type { Streams } from "./streams";

type Answer = (line: string) => void;

interface Options {
  readonly input: Stdin;
  readonly output?: { write(text: string): unknown };
  readonly prompt?: string;
  readonly terminal?: boolean;
}

class Lines extends EventEmitter {
  closed = false;
  /** The start of a line whose end is in the next chunk. Every input ends in a newline. */
  private partial = "";
  private promptText: string;
  private asked?: { query: string; answer: Answer } = undefined;

  constructor(private readonly options: Options) {
    super();
    this.promptText = options.prompt ?? "> ";
    options.input.on("data", this.hear).on("end", this.close);
  }

  /** Node goes on to the end of a chunk even once it is closed. */
  private readonly hear = (chunk: unknown): void => {
    const lines = `${this.partial}${chunk}`.split("\n");
    this.partial = lines.pop() as string;
    for (const line of lines) {
      const { asked } = this;
      this.asked = undefined;
      if (asked) asked.answer(line);
      else this.emit("line", line);
    }
  };

  readonly close = (): void => {
    if (this.closed) return;
    this.closed = true;
    this.options.input.off("data", this.hear).pause();
    this.emit("close");
  };

  question(query: string, answer: Answer): unknown {
    if (this.closed)
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    this.asked ??= { query, answer };
    return this.prompt();
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.resume();
    this.options.output?.write(this.asked?.query ?? this.promptText);
  }

  pause(): this {
    this.options.input.pause();
    return this;
  }

  resume(): this {
    this.options.input.resume();
    return this;
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    return iterate(this, "line", "close");
  }
}

class PromisedLines extends Lines {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

/** Gives `readline` and `readline/promises`. */
export function createReadline(streams: Streams): Record<string, object> {
  const moduleOf = (Interface: typeof Lines): object => ({
    createInterface(input: Stdin | Options, output?: Options["output"]): object {
      const options = "input" in input ? input : { input, output };
      if (options.terminal) missing(streams, "a terminal");
      return only(streams, "readline's Interface", new Interface(options));
    },
  });
  const promises = moduleOf(PromisedLines);
  return { readline: { ...moduleOf(Lines), promises }, "readline/promises": promises };
}
