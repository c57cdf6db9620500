// Node's own child pipes are sockets, which a solution cannot open as /dev/stdin or /dev/stdout.
// So a batch run gets files, and on POSIX all else is a FIFO.
import { type ChildProcess, execFileSync } from "node:child_process";
import {
  chmodSync,
  closeSync,
  constants,
  fchmodSync,
  openSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { attempt, describeError, Trouble } from "../errors";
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
  /** The three streams, for a process that opens them itself. */
  readonly paths: readonly string[];
  /** Opens them for a child. */
  open(): (number | "pipe")[];
  /** Call this once the process has them. Only Windows needs the child. */
  attach(child?: ChildProcess): Streams;
}

/** One stream: where the child's end is opened, and the way to ours. */
interface Channel<Ours> {
  readonly path: string;
  readonly open: () => number | "pipe";
  readonly ours: (child?: ChildProcess) => Ours;
}
type Input = Pick<Streams, "stdin" | "releaseInput">;

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;
const NAMES = ["stdin", "stdout", "stderr"] as const;
/** A program may open its streams again as another user, and the last one may have locked them. */
const FOR_ALL = 0o666;

const byNode = <Ours>(ours: Channel<Ours>["ours"]): Channel<Ours> => ({
  path: "",
  open: () => "pipe",
  ours,
});

/** Serves one run after another. */
export class Pipes {
  private hasFifos = false;

  constructor(private readonly folder: string) {}

  /** With `input`, standard input is a file that holds it. */
  connect(input: string | undefined, isSandboxed: boolean): Connection {
    const stdin = input === undefined ? this.pipeIn() : this.fileIn(input);
    const isDialogue = input === undefined;
    const stdout = isDialogue ? this.pipeOut("stdout", isSandboxed, true) : this.fileOut();
    const stderr = this.pipeOut("stderr", isSandboxed, isDialogue);
    const channels = [stdin, stdout, stderr];
    let theirs: (number | "pipe")[] = [];
    return {
      paths: channels.map(({ path }) => path),
      open: () => (theirs = channels.map(({ open }) => open())),
      attach(child) {
        for (const fd of theirs) if (fd !== "pipe") closeSync(fd);
        return { ...stdin.ours(child), stdout: stdout.ours(child), stderr: stderr.ours(child) };
      },
    };
  }

  private fileIn(input: string): Channel<Input> {
    const { path, fd } = this.newFile("input");
    try {
      writeFileSync(fd, input);
    } finally {
      closeSync(fd);
    }
    return { path, open: () => openSync(path, "r"), ours: () => ({}) };
  }

  /** A file takes all that is written at once, where Node drops the rest of a full pipe at exit. */
  private fileOut(): Channel<Outlet> {
    const { path, fd } = this.newFile("output");
    return { path, open: () => openSync(path, "a"), ours: () => fileOutlet(fd) };
  }

  private pipeIn(): Channel<Input> {
    if (!IS_POSIX) return byNode((child) => ({ stdin: child?.stdin }));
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
    const ours = (): Input => ({
      stdin: new Socket({ fd, readable: false, writable: true }),
      releaseInput,
    });
    return { path, open: () => reader, ours };
  }

  private pipeOut(
    name: "stdout" | "stderr",
    isSandboxed: boolean,
    isUrgent: boolean,
  ): Channel<Outlet> {
    if (!IS_POSIX) return byNode((child) => streamOutlet(child?.[name] as Socket));
    const path = this.fifo(name);
    const reader = openSync(path, O_RDONLY | O_NONBLOCK);
    // All that is in a sandbox ends a moment after its program, so there the end is waited for.
    const ours = (): Outlet =>
      isSandboxed
        ? streamOutlet(new Socket({ fd: reader, readable: true, writable: false }))
        : fifoOutlet(reader, isUrgent);
    return { path, open: () => openSync(path, O_WRONLY), ours };
  }

  /** A new file each time: some file systems flush to disk when an old one is overwritten. */
  private newFile(name: string): { path: string; fd: number } {
    const path = join(this.folder, name);
    attempt(() => unlinkSync(path));
    const fd = openSync(path, "w+");
    fchmodSync(fd, FOR_ALL);
    return { path, fd };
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
    const path = join(this.folder, name);
    chmodSync(path, FOR_ALL);
    return path;
  }
}
