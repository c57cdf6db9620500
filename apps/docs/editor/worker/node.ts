// Stands in for Node's standard input and output, and says so for the rest of Node.
import { CAUGHT, type Job } from "../protocol";
import { format } from "./inspect";
import { Buffer, toBytes } from "./node-bytes";
import { FOLDER, PROGRAM } from "./node-fs";
import { missing, only } from "./node-missing";
import { createLocals } from "./node-modules";
import { Stdin } from "./node-stdin";
import { checkCaught } from "./overflow";
import { now, type Streams } from "./streams";

/** Node's exit code for a module that still awaits something when nothing is left to happen. */
const UNSETTLED = 13;
// Taken before the program can reuse the name.
const soon = queueMicrotask.bind(globalThis);

export interface NodeProcess {
  readonly globals: Record<string, unknown>;
  /** The program as a function expression, which starts on its first line. */
  readonly code: string;
  /** Calls what `code` evaluates to. What a module throws rejects the promise. */
  start(main: (...locals: unknown[]) => unknown): Promise<void> | undefined;
  /** One turn of the event loop. It gives false if the program has nothing left to wait for. */
  turn(): boolean;
  /** Ends a program that has nothing left to wait for. */
  finish(): never;
}

export function createNodeProcess(streams: Streams, { source, isModule }: Job): NodeProcess {
  const stdin = new Stdin(streams);
  const exitListeners: ((code: number) => void)[] = [];
  let isAwaiting = false;
  let timers: { due: number; callback: () => void }[] = [];

  const output = (name: string, fd: number): object =>
    only(streams, name, {
      fd,
      isTTY: undefined,
      write(data: string | Uint8Array, ...rest: unknown[]): boolean {
        streams.write(fd, toBytes(data));
        const done = rest.at(-1);
        if (typeof done === "function") process.nextTick(done as () => void);
        return true;
      },
    });
  const process = {
    argv: ["node", PROGRAM],
    cwd: () => FOLDER,
    env: {},
    platform: "linux",
    exitCode: undefined as number | undefined,
    stdin: only(streams, "process.stdin", stdin),
    stdout: output("process.stdout", 1),
    stderr: output("process.stderr", 2),
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]): void =>
      soon(() => callback(...values)),
    on(event: string, listener: (code: number) => void): void {
      if (event !== "exit") missing(streams, `the event "${event}"`);
      exitListeners.push(listener);
    },
    exit(code?: number): never {
      process.exitCode = code ?? process.exitCode;
      for (const listener of exitListeners.splice(0)) listener(process.exitCode ?? 0);
      return streams.cut({ kind: "exit", code: (process.exitCode ?? 0) & 255 });
    },
  };

  const printer =
    (fd: number) =>
    (...values: unknown[]): void =>
      streams.write(fd, toBytes(`${format(values)}\n`));
  const [log, error] = [printer(1), printer(2)];
  const setTimeout = (
    callback: (...values: unknown[]) => void,
    delay = 1,
    ...values: unknown[]
  ): object => {
    const timer = { due: now() + delay, callback: () => callback(...values) };
    timers = [...timers, timer].sort((a, b) => a.due - b.due);
    return timer;
  };

  const console = { log, info: log, debug: log, error, warn: error };
  const locals: Record<string, unknown> = {
    ...createLocals(streams, { process, console }, isModule),
    [CAUGHT]: (thrown: unknown) => checkCaught(streams, thrown),
  };
  const names = Object.keys(locals);

  return {
    globals: {
      global: globalThis,
      process: only(streams, "process", process),
      console: only(streams, "console", console),
      Buffer,
      setTimeout,
      setImmediate: (callback: () => void, ...values: unknown[]) =>
        setTimeout(callback, 0, ...values),
      clearTimeout: (timer: unknown) => void (timers = timers.filter((it) => it !== timer)),
      setInterval: () => missing(streams, "setInterval"),
      fetch: () => missing(streams, "fetch"),
    },
    code: isModule
      ? `(async function (${names}) {"use strict";${source}\n})`
      : `(function (${names}) {${source}\n})`,
    start(main) {
      const result = main.apply(locals.exports, Object.values(locals));
      if (!isModule) return undefined;
      isAwaiting = true;
      return (result as Promise<void>).then(() => void (isAwaiting = false));
    },
    turn() {
      streams.checkTime();
      if (timers[0]?.due <= now()) timers.shift()?.callback();
      // A timer may yet make the move that the judge is waiting for.
      else if (stdin.isFlowing && !(streams.isStarved && timers.length > 0)) stdin.deliver();
      else return timers.length > 0;
      return true;
    },
    finish: () => process.exit(process.exitCode ?? (isAwaiting ? UNSETTLED : 0)),
  };
}
