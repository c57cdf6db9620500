// Node's own child pipes are sockets, which a solution cannot open as /dev/stdin or /dev/stdout.
// So a batch run gets files, and on POSIX all else is a FIFO.
import { type ChildProcess, execFileSync } from "node:child_process";
import { chmodSync, closeSync, constants, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { describeError, Trouble } from "../errors";
import { fileOutlet, fifoOutlet, type Outlet, streamOutlet } from "./outlets";
import { IS_POSIX } from "./platform";

export interface Streams {
  /** Only for an interactive run. */
  readonly stdin?: Writable | null;
  readonly stdout: Outlet;
  readonly stderr: Outlet;
  /** Frees a solution that opens /dev/stdin after our end has closed, and so waits for a writer. */
  readonly releaseInput?: () => void;
}

export interface Connection {
  readonly stdio: (number | "pipe")[];
  /** A batch run's three streams, for a process that opens them itself. */
  readonly paths: readonly string[];
  /** Call this once the process has them. Only Windows needs the child. */
  attach(child?: ChildProcess): Streams;
}

/** The child's end of one stream, and the way to ours. */
type Channel<Ours> = readonly [theirs: number | "pipe", ours: (child?: ChildProcess) => Ours];
type Input = Pick<Streams, "stdin" | "releaseInput">;

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;
const NAMES = ["stdin", "stdout", "stderr"] as const;

/** A program may open its streams again as another user, and the last one may have locked them. */
function unlock(path: string): string {
  chmodSync(path, 0o666);
  return path;
}

/** Serves one run after another. */
export class Pipes {
  private hasFifos = false;

  constructor(private readonly folder: string) {}

  /** With `input`, standard input is a file that holds it. */
  connect(input: string | undefined, isSandboxed: boolean): Connection {
    const stdin = input === undefined ? this.pipeIn() : this.fileIn(input);
    const stdout = input === undefined ? this.pipeOut("stdout", isSandboxed) : this.fileOut();
    const stderr = this.pipeOut("stderr", isSandboxed);
    const stdio = [stdin[0], stdout[0], stderr[0]];
    const attach = (child?: ChildProcess): Streams => {
      for (const fd of stdio) if (fd !== "pipe") closeSync(fd);
      return { ...stdin[1](child), stdout: stdout[1](child), stderr: stderr[1](child) };
    };
    const paths = ["input", "output", "stderr"].map((name) => join(this.folder, name));
    return { stdio, paths, attach };
  }

  private fileIn(input: string): Channel<Input> {
    const path = this.newFile("input", input);
    return [openSync(path, "r"), () => ({})];
  }

  /** A file takes all that is written at once, where Node drops the rest of a full pipe at exit. */
  private fileOut(): Channel<Outlet> {
    const path = this.newFile("output", "");
    const reader = openSync(path, "r");
    return [openSync(path, "a"), () => fileOutlet(reader)];
  }

  private pipeIn(): Channel<Input> {
    if (!IS_POSIX) return ["pipe", (child) => ({ stdin: child?.stdin })];
    const path = this.fifo("stdin");
    // Opening one end of a FIFO waits for the other, so a non-blocking reader always comes first.
    const placeholder = openSync(path, O_RDONLY | O_NONBLOCK);
    const fd = openSync(path, O_WRONLY | O_NONBLOCK);
    const reader = openSync(path, O_RDONLY);
    closeSync(placeholder);
    const releaseInput = (): void => {
      try {
        closeSync(openSync(path, O_WRONLY | O_NONBLOCK));
      } catch {
        // No process is reading it any more.
      }
    };
    return [
      reader,
      () => ({ stdin: new Socket({ fd, readable: false, writable: true }), releaseInput }),
    ];
  }

  private pipeOut(name: "stdout" | "stderr", isSandboxed: boolean): Channel<Outlet> {
    if (!IS_POSIX) return ["pipe", (child) => streamOutlet(child?.[name] as Socket)];
    const path = this.fifo(name);
    const reader = openSync(path, O_RDONLY | O_NONBLOCK);
    // All that is in a sandbox ends a moment after its program, so there the end is waited for.
    const outlet = (): Outlet =>
      isSandboxed
        ? streamOutlet(new Socket({ fd: reader, readable: true, writable: false }))
        : fifoOutlet(reader);
    return [openSync(path, O_WRONLY), outlet];
  }

  private newFile(name: string, content: string): string {
    const path = join(this.folder, name);
    // A new file each time: some file systems flush to disk when an old one is overwritten.
    rmSync(path, { force: true });
    writeFileSync(path, content);
    return unlock(path);
  }

  private fifo(name: (typeof NAMES)[number]): string {
    if (!this.hasFifos) {
      // The system's own folders come last, for a PATH that has been cut down to a compiler's.
      const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` };
      // Detached, so that a Ctrl-C at the terminal is not taken for its failure.
      const options = { cwd: this.folder, env, stdio: "ignore", detached: true } as const;
      try {
        execFileSync("mkfifo", NAMES, options);
      } catch (error) {
        throw new Trouble(`cannot run mkfifo: ${describeError(error)}`);
      }
      this.hasFifos = true;
    }
    return unlock(join(this.folder, name));
  }
}
