import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { describeError, errorCode, UsageError } from "../errors";
import type { Dialogue, Run } from "./judging";
import { type Limits, Meter } from "./limits";
import { IS_POSIX, Pipes } from "./pipes";
import { ProcessTree } from "./process-tree";
import { supervise } from "./supervise";

const ENDING_SIGNALS: NodeJS.Signals[] = IS_POSIX
  ? ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]
  : ["SIGINT"];

function hintFor(missing: string): string {
  if (!existsSync(missing))
    return missing.includes(" ") ? "; there is no shell, so do not quote the command whole" : "";
  return missing.includes("/")
    ? "; its #! line names a missing program, or ends in CRLF"
    : `; write ./${missing}`;
}

/** Runs the user's command, one process at a time, and leaves none behind however the judge ends. */
export class Runner {
  private readonly pipes = new Pipes();
  private readonly strangers = new Set<string>();
  private running?: ProcessTree;

  constructor(private readonly command: readonly string[]) {
    process.once("exit", () => this.close());
    // The solution is in a group of its own, so a Ctrl-C at the terminal does not reach it.
    for (const signal of ENDING_SIGNALS) {
      process.once(signal, () => {
        this.close();
        process.kill(process.pid, signal);
      });
    }
  }

  async run(
    input: string | Dialogue,
    limits: Limits,
  ): Promise<Run & { milliseconds: number; peakBytes: number }> {
    const [file, ...args] = this.command;
    const text = typeof input === "string" ? input : undefined;
    const connection = this.pipes.connect(text);
    let child: ChildProcess;
    try {
      child = spawn(file, args, { stdio: connection.stdio, detached: IS_POSIX, windowsHide: true });
      if (child.pid === undefined) await once(child, "spawn");
    } catch (error) {
      const hint = errorCode(error) === "ENOENT" ? hintFor(file) : "";
      throw new UsageError(`cannot run "${file}": ${describeError(error)}${hint}`, {
        cause: error,
      });
    }
    const tree = (this.running = new ProcessTree(child.pid as number, this.strangers));
    const meter = new Meter(limits, tree, text);
    const run = await supervise({ child, streams: connection.attach(child), tree, meter }, input);
    this.running = undefined;
    if (!run.isDrained) this.pipes.abandon();
    return { ...run, peakBytes: tree.peakBytes };
  }

  /** Ends the process that is running, if there is one. */
  interrupt(): void {
    this.running?.kill();
  }

  private close(): void {
    this.interrupt();
    this.pipes.remove();
  }
}
