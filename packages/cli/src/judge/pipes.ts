// Node's own child pipes are sockets, which a solution cannot open as /dev/stdin or /dev/stdout.
// So on POSIX a solution gets a real file or a FIFO instead.
import { type ChildProcess, execFileSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { within } from "../errors";

export const IS_POSIX = process.platform !== "win32";

export interface Streams {
  /** Only for an interactive run. */
  readonly stdin: Writable | null;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Frees a solution that opens /dev/stdin after our end has closed, and so waits for a writer. */
  readonly releaseInput?: () => void;
}

export interface Connection {
  readonly stdio: (number | "pipe")[];
  /** Call this once the child has started. */
  attach(child: ChildProcess): Streams;
}

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;

export class Pipes {
  private readonly folder = within("cannot make a temporary folder", () =>
    mkdtempSync(join(tmpdir(), "grid-pipes-")),
  );
  private fifos?: string[];
  private generation = 0;

  /** With `input`, standard input is a file that holds it. */
  connect(input?: string): Connection {
    const file = input === undefined ? undefined : this.openInputFile(input);
    if (!IS_POSIX) {
      const attach = (child: ChildProcess): Streams => {
        if (file !== undefined) closeSync(file);
        return child as Streams;
      };
      return { stdio: [file ?? "pipe", "pipe", "pipe"], attach };
    }

    const [inPath, ...outPaths] = (this.fifos ??= this.makeFifos());
    // Opening one end of a FIFO waits for the other, so a non-blocking reader always comes first.
    const readers = outPaths.map((path) => openSync(path, O_RDONLY | O_NONBLOCK));
    const stdio = [file ?? -1, ...outPaths.map((path) => openSync(path, O_WRONLY))];
    let writer: number | undefined;
    if (file === undefined) {
      const placeholder = openSync(inPath, O_RDONLY | O_NONBLOCK);
      writer = openSync(inPath, O_WRONLY | O_NONBLOCK);
      stdio[0] = openSync(inPath, O_RDONLY);
      closeSync(placeholder);
    }
    const attach = (): Streams => {
      for (const fd of stdio) closeSync(fd);
      const [stdout, stderr] = readers.map(
        (fd) => new Socket({ fd, readable: true, writable: false }),
      );
      const stdin =
        writer === undefined ? null : new Socket({ fd: writer, readable: false, writable: true });
      const releaseInput = (): void => {
        try {
          closeSync(openSync(inPath, O_WRONLY | O_NONBLOCK));
        } catch {
          // No process is reading it any more.
        }
      };
      return { stdin, stdout, stderr, releaseInput };
    };
    return { stdio, attach };
  }

  /** The FIFOs serve run after run, unless a process that got away may still hold them. */
  abandon(): void {
    this.fifos = undefined;
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private openInputFile(input: string): number {
    const path = join(this.folder, "input");
    // A new file each time: some file systems flush to disk when an old one is overwritten.
    rmSync(path, { force: true });
    writeFileSync(path, input);
    return openSync(path, "r");
  }

  private makeFifos(): string[] {
    this.generation++;
    const paths = ["stdin", "stdout", "stderr"].map((name) =>
      join(this.folder, `${name}-${this.generation}`),
    );
    // The system's own folders come last, for a PATH that has been cut down to a compiler's.
    const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` };
    within("cannot run mkfifo", () => execFileSync("mkfifo", paths, { env, stdio: "ignore" }));
    return paths;
  }
}
