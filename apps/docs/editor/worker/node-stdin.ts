// `process.stdin` and `readline`: the ways to read standard input by events.
import { toBuffer } from "./node-buffer";
import { missing, only } from "./node-missing";
import type { Streams } from "./streams";

type Listener = (value?: unknown) => void;

class Emitter {
  private listeners: { event: string; listener: Listener; isOnce?: boolean }[] = [];

  on(event: string, listener: Listener): this {
    this.listeners.push({ event, listener });
    return this;
  }

  once(event: string, listener: Listener): this {
    this.listeners.push({ event, listener, isOnce: true });
    return this;
  }

  off(event: string, listener: Listener): this {
    this.listeners = this.listeners.filter((it) => it.event !== event || it.listener !== listener);
    return this;
  }

  emit(event: string, value?: unknown): void {
    for (const { listener, isOnce } of this.listeners.filter((it) => it.event === event)) {
      if (isOnce) this.off(event, listener);
      listener.call(this, value);
    }
  }

  /** For `for await`. */
  protected iterate(event: string, last: string): AsyncIterableIterator<unknown> {
    const values: unknown[] = [];
    let isDone = false;
    let wake = (): void => {};
    this.on(event, (value) => (values.push(value), wake()));
    this.on(last, () => ((isDone = true), wake()));
    return (async function* () {
      while (values.length > 0 || !isDone) {
        if (values.length > 0) yield* values.splice(0);
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    })();
  }
}

export class Stdin extends Emitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  /** Whether the program waits for input, which keeps it alive. */
  isFlowing = false;
  private encoding?: string = undefined;

  override on(event: string, listener: Listener): this {
    if (event === "readable") throw missing('The event "readable"');
    if (event === "data") this.resume();
    return super.on(event, listener);
  }

  override once(event: string, listener: Listener): this {
    if (event === "data") this.resume();
    return super.once(event, listener);
  }

  setEncoding(encoding: string): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    this.isFlowing = true;
    return this;
  }

  pause(): this {
    this.isFlowing = false;
    return this;
  }

  destroy(): this {
    return this.pause();
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    return this.iterate("data", "end");
  }

  /** Hands the listeners what input there is, or its end. */
  deliver(streams: Streams): void {
    const chunk = toBuffer(streams.read(Infinity));
    if (chunk.length > 0) return this.emit("data", this.encoding ? `${chunk}` : chunk);
    this.emit("end");
    this.emit("close");
    this.pause();
  }
}

class Lines extends Emitter {
  private isClosed = false;

  constructor(private readonly input: Stdin) {
    super();
    // Every input ends in a newline, and comes in whole lines.
    input.on("data", (chunk) => {
      for (const line of `${chunk}`.split("\n").slice(0, -1)) this.emit("line", line);
    });
    input.on("end", () => this.close());
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.input.pause();
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    return this.iterate("line", "close");
  }
}

export function createInterface(options: Stdin | { input: Stdin }): object {
  return only("readline's Interface", new Lines("input" in options ? options.input : options));
}
