// Runs Python programs one after another in one Pyodide, each as if in a new process. Starting
// Python takes seconds, so its memory is copied once it is ready, and put back after every run.
// That also makes it safe to end a run by throwing straight through the interpreter.
import type { PyodideAPI } from "pyodide";
import type { Ending } from "../protocol";
import DRIVER from "./driver.py?raw";
import { type Emscripten, PythonFileSystem } from "./python-files";
import { CutShort, type Streams, TOO_DEEP } from "./streams";

const SIGXCPU = 24;
/** Python asks for signals every few microseconds, and reading the clock costs more than that. */
const POLLS_PER_LOOK = 64;

export class Python {
  private readonly system: Emscripten;
  private readonly files: PythonFileSystem;
  private readonly command: number;
  private readonly memory: readonly { at: number; bytes: Uint8Array }[];
  private readonly stack: number;
  private streams?: Streams;

  constructor(pyodide: PyodideAPI) {
    const system = (this.system = (pyodide as unknown as { _module: Emscripten })._module);
    pyodide.runPython(
      `driver = ${JSON.stringify({ TOO_DEEP })}; exec(${JSON.stringify(DRIVER)}, driver)`,
    );
    this.files = new PythonFileSystem(system);

    // Pyodide expects memory that another thread writes a signal to. A getter needs no thread.
    let polls = 0;
    const get = (): number => {
      if (++polls % POLLS_PER_LOOK !== 0 || !this.streams?.isLate) return 0;
      // A second signal would interrupt the handler of the first.
      this.streams = undefined;
      return SIGXCPU;
    };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }) as Int32Array);

    this.command = system.stringToNewUTF8('driver["run"]()');
    this.stack = system.stackSave();
    // Putting memory back is most of a short run, and two fifths of it is the stack's free part.
    this.memory = [
      [0, system._emscripten_stack_get_end()],
      [this.stack, system._sbrk(0)],
    ].map(([at, end]) => ({ at, bytes: system.HEAPU8.slice(at, end) }));
  }

  run(source: string, streams: Streams): void {
    this.streams = streams;
    this.files.open(source, streams);
    try {
      this.system._PyGILState_Ensure();
      this.system._PyRun_SimpleString(this.command);
      throw new Error("the interpreter returned without an exit code");
    } catch (thrown) {
      if (!(thrown instanceof CutShort)) streams.end(this.explain(thrown));
    }
    this.streams = undefined;
    for (const { at, bytes } of this.memory) this.system.HEAPU8.set(bytes, at);
    this.system.stackRestore(this.stack);
    this.files.clear();
  }

  private explain(thrown: unknown): Ending {
    if (!(thrown instanceof this.system.ExitStatus)) {
      // The browser's own stack has run out, or the interpreter has crashed.
      const isTooDeep = /call stack|recursion/i.test(String(thrown));
      const reason = isTooDeep ? TOO_DEEP : `the browser's Python has crashed with ${thrown}`;
      return { kind: "obstacle", reason };
    }
    return this.files.readEnding() ?? { kind: "exit", code: thrown.status };
  }
}
