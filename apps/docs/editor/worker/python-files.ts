// The part of a Python process that lives outside its memory: its files and their descriptors.
import type { Ending } from "../protocol";
import type { Streams } from "./streams";

interface Device {
  read?(stream: unknown, buffer: Int8Array, offset: number, length: number): number;
  write?(stream: unknown, buffer: Int8Array, offset: number, length: number): number;
}

/** What we use of the C runtime under Pyodide, which publishes no types for it. */
export interface Emscripten {
  readonly HEAPU8: Uint8Array;
  readonly ExitStatus: new () => { status: number };
  readonly FS: {
    ignorePermissions: boolean;
    readonly streams: ({ fd: number } | null)[];
    analyzePath(path: string): { exists: boolean };
    chdir(path: string): void;
    close(stream: unknown): void;
    isDir(mode: number): boolean;
    lstat(path: string): { mode: number };
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    mkdir(path: string): void;
    open(path: string, flags: string): unknown;
    readdir(path: string): string[];
    readFile(path: string, options: { encoding: "utf8" }): string;
    registerDevice(device: number, operations: Device): void;
    rmdir(path: string): void;
    unlink(path: string): void;
    writeFile(path: string, data: string | Uint8Array): void;
  };
  _emscripten_stack_get_end(): number;
  _PyGILState_Ensure(): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(increment: number): number;
  stackRestore(pointer: number): void;
  stackSave(): number;
  stringToNewUTF8(text: string): number;
}

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const DEVICE_MAJOR = 200;
/** The driver writes this. */
const ENDING = "/run/ending";

export class PythonFileSystem {
  private readonly fs: Emscripten["FS"];
  private readonly original: Set<string>;

  constructor({ FS }: Emscripten) {
    this.fs = FS;
    // So that no file of a program's can resist being removed.
    FS.ignorePermissions = true;
    for (const path of STANDARD) FS.unlink(path);
    this.original = new Set(this.list(""));
    this.clear();
  }

  /** Sets out a new folder with the program in it, and descriptors 0, 1 and 2. */
  open(source: string, streams: Streams): void {
    const { fs } = this;
    fs.mkdir("/run");
    fs.mkdir("/work");
    fs.chdir("/work");
    fs.writeFile("solution.py", source);
    for (const [fd, path] of STANDARD.entries()) {
      // As under the command, a whole input is a real file, which has a size.
      if (fd === 0 && streams.wholeInput) fs.writeFile(path, streams.wholeInput);
      else this.createPipe(fd, streams);
      fs.open(path, fd === 0 ? "r" : "w");
    }
  }

  /** There is none after a plain exit. */
  readEnding(): Ending | undefined {
    const { fs } = this;
    const text = fs.analyzePath(ENDING).exists && fs.readFile(ENDING, { encoding: "utf8" });
    return text ? JSON.parse(text) : undefined;
  }

  /** Closes every descriptor, and removes every file that Python did not start with. */
  clear(): void {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir("/");
    for (const path of this.list("")) {
      if (this.original.has(path)) continue;
      if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
  }

  private createPipe(fd: number, streams: Streams): void {
    const device = this.fs.makedev(DEVICE_MAJOR, fd);
    this.fs.registerDevice(device, {
      read(_stream, buffer, offset, length) {
        const bytes = streams.read(length);
        buffer.set(bytes, offset);
        return bytes.length;
      },
      write(_stream, buffer, offset, length) {
        streams.write(fd, new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length));
        return length;
      },
    });
    this.fs.mkdev(STANDARD[fd], device);
  }

  /** Every path below a folder, with each folder after what it holds. */
  private list(folder: string): string[] {
    const { fs } = this;
    return fs
      .readdir(folder || "/")
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .filter((path) => path !== "/proc")
      .flatMap((path) => (fs.isDir(fs.lstat(path).mode) ? [...this.list(path), path] : path));
  }
}
