// `process.stdin`, which gives standard input by events.
import { EventEmitter } from "events";
import { fromBytes } from "./node-bytes";
import { missing } from "./node-missing";
import type { Streams } from "./streams";

/** As much as Node reads at a time. A program that takes one chunk for all must fail here too. */
const CHUNK_BYTES = 2 ** 16;

/** For `for await`: the values of `event` from now until `last`. */
export function iterate(
  emitter: EventEmitter,
  event: string,
  last: string,
): AsyncIterableIterator<unknown> {
  const values: unknown[] = [];
  let isDone = false;
  let wake = (): void => {};
  emitter.on(event, (value) => (values.push(value), wake()));
  emitter.on(last, () => ((isDone = true), wake()));
  return (async function* () {
    while (values.length > 0 || !isDone) {
      if (values.length > 0) yield* values.splice(0);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  })();
}

export class Stdin extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  /** Whether the program waits for input, which keeps it alive. */
  isFlowing = false;
  private hasEnded = false;
  private encoding?: string = undefined;

  constructor(private readonly streams: Streams) {
    super();
    this.on("newListener", (event) => {
      if (event === "readable") missing(streams, 'the event "readable"');
      if (event === "data") this.resume();
    });
  }

  setEncoding(encoding: string): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    this.isFlowing = !this.hasEnded;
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
    return iterate(this, "data", "end");
  }

  /** Hands the listeners the next chunk of input, or its end. */
  deliver(): void {
    const chunk = this.streams.read(CHUNK_BYTES);
    if (chunk.length > 0) return void this.emit("data", fromBytes(chunk, this.encoding));
    this.hasEnded = true;
    this.pause();
    this.emit("end");
    this.emit("close");
  }
}
