// Stands in for Node's standard input and output, and says so for the rest of Node.
import { format } from "./inspect";
import { Buffer, toBuffer } from "./node-buffer";
import { createFs } from "./node-fs";
import { missing, only, refuse } from "./node-missing";
import { createInterface, Stdin } from "./node-stdin";
import { CutShort, type Streams } from "./streams";

export interface NodeProcess {
  readonly globals: Record<string, unknown>;
  /** The arguments that a CommonJS file is called with. */
  readonly locals: Record<string, unknown>;
  /** One turn of the event loop. It gives false if the program has nothing left to wait for. */
  turn(): boolean;
  exit(): never;
}

export function createNodeProcess(streams: Streams): NodeProcess {
  const stdin = new Stdin();
  const exitListeners: ((code: number) => void)[] = [];
  let timers: { due: number; callback: () => void }[] = [];

  const output = (name: string, fd: number): object =>
    only(name, {
      fd,
      isTTY: undefined,
      write(data: string | Uint8Array, ...rest: unknown[]): boolean {
        streams.write(fd, toBuffer(data));
        const done = rest.at(-1);
        if (typeof done === "function") process.nextTick(done as () => void);
        return true;
      },
    });
  const process = {
    argv: ["node", "solution.js"],
    env: {},
    platform: "linux",
    exitCode: undefined as number | undefined,
    stdin: only("process.stdin", stdin),
    stdout: output("process.stdout", 1),
    stderr: output("process.stderr", 2),
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]): void =>
      queueMicrotask(() => callback(...values)),
    on(event: string, listener: (code: number) => void): void {
      if (event !== "exit") throw missing(`The event "${event}"`);
      exitListeners.push(listener);
    },
    exit(code?: number): never {
      process.exitCode = code ?? process.exitCode;
      for (const listener of exitListeners.splice(0)) listener(process.exitCode ?? 0);
      streams.end({ kind: "exit", code: (process.exitCode ?? 0) & 255 });
      throw new CutShort();
    },
  };

  const printer =
    (fd: number) =>
    (...values: unknown[]): void =>
      streams.write(fd, toBuffer(`${format(values)}\n`));
  const [log, error] = [printer(1), printer(2)];
  const setTimeout = (
    callback: (...values: unknown[]) => void,
    delay = 1,
    ...values: unknown[]
  ): object => {
    const timer = { due: performance.now() + delay, callback: () => callback(...values) };
    timers = [...timers, timer].sort((a, b) => a.due - b.due);
    return timer;
  };

  const modules: Record<string, object> = {
    fs: createFs(streams),
    process,
    readline: { createInterface },
  };
  const module = { exports: {} };
  const require = (id: string): object => {
    const name = id.replace(/^node:/, "");
    if (!Object.hasOwn(modules, name)) throw missing(`The module "${id}"`);
    return only(name, modules[name]);
  };
  require.main = module;

  return {
    globals: {
      global: globalThis,
      process: only("process", process),
      console: only("console", { log, info: log, debug: log, error, warn: error }),
      Buffer,
      setTimeout,
      setImmediate: (callback: () => void, ...values: unknown[]) =>
        setTimeout(callback, 0, ...values),
      clearTimeout: (timer: unknown) => void (timers = timers.filter((it) => it !== timer)),
      setInterval: refuse("setInterval"),
      fetch: refuse("fetch"),
    },
    locals: { exports: module.exports, require, module, __filename: "solution.js", __dirname: "." },
    turn() {
      streams.checkTime();
      if (timers[0]?.due <= performance.now()) timers.shift()?.callback();
      // A timer may yet make the move that the judge is waiting for.
      else if (stdin.isFlowing && !(streams.isStarved && timers.length > 0)) stdin.deliver(streams);
      else return timers.length > 0;
      return true;
    },
    exit: process.exit,
  };
}
