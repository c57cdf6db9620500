import type { JudgeFlags } from "./flags";
import { Runner } from "./processes/runner";
import { Toolbox } from "./sources/toolbox";
import type { Workspace } from "./workspace";

/** Where programs are built and run, and what the flags ask of all of them. */
export interface Workshop {
  readonly workspace: Workspace;
  readonly runner: Runner;
  readonly toolbox: Toolbox;
  readonly megabytes: number;
  readonly encoding?: string;
  /** The values of `--entry`. */
  readonly entries: readonly string[];
}

export function openWorkshop(workspace: Workspace, flags: JudgeFlags): Workshop {
  const runner = new Runner(workspace);
  const toolbox = new Toolbox(workspace, runner);
  const { memoryLimit: megabytes, encoding, entry: entries = [] } = flags;
  return { workspace, runner, toolbox, megabytes, encoding, entries };
}
